"""What each kind of effect does to the world when the GM applies its step."""

from msgspec.structs import replace

from wending.content.living.factions.effect_words import effect_in_words
from wending.content.living.factions.faction import FACTION, Faction, factions_of
from wending.content.living.factions.influence import ENCOUNTER_CHANGES, TAKINGS, EncounterChange, Taking
from wending.content.living.factions.steps import (
    AddPlace,
    ChangeEncounters,
    ChangePlace,
    ChangePrices,
    Effect,
    SendRoamer,
    StartRumour,
    TakeHexes,
)
from wending.content.living.leads.lead import Lead
from wending.content.living.roamers.roamer import Roamer
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature, Place
from wending.engine.rules.mark import OwnId
from wending.engine.rules.table import Table
from wending.play.groups.out_of_order import Change, record_change
from wending.play.living.factions.changed_places import CHANGED
from wending.play.living.leads.starting import start_lead
from wending.play.living.roamers.sending import send_out
from wending.procedures.supplies.price_levels import set_level


def carry_out(table: Table, faction: Faction, effect: Effect, at: int) -> None:
    """Have an effect act as of the moment `at`. It tells nobody: players learn of it when they come upon it."""
    match effect:
        case StartRumour():
            source = effect.at or faction.seat or _where_the_party_is(table)
            start_lead(table, Lead(effect.text, effect.truth, at=effect.at, source=source, since=at))
        case TakeHexes():
            _take(table, faction, effect.hexes, at)
        case ChangePlace():
            feature = table.world.features[effect.feature]
            _warn_those_behind(table, faction, effect, feature.place, at)
            table.record(FeatureSet(_changed(feature, effect)))
            table.set_mark(CHANGED, feature, True)
        case AddPlace():
            _warn_those_behind(table, faction, effect, effect.at, at)
            id = table.numbered_id("feature", effect.name)
            notes = f"The work of {faction.name}."
            table.record(FeatureSet(Feature(id, effect.at, effect.name, effect.icon, text=effect.text, gm_text=notes)))
        case ChangeEncounters():
            change = EncounterChange(table.numbered_id("encounters", faction.id), at, faction.id, effect)
            table.set_mark(ENCOUNTER_CHANGES, table.world, (*table.mark(ENCOUNTER_CHANGES, table.world), change))
        case ChangePrices():
            set_level(table, table.world.features[effect.feature], effect.percent, at)
        case SendRoamer():
            route = tuple(each.label for each in effect.route)
            send_out(table, effect.route[0].map, Roamer(effect.name, route=route, notes=f"Sent by {faction.name}."), at)


def _where_the_party_is(table: Table) -> Place | None:
    """Where a rumour starts that has no other source, so that it is heard at all."""
    return table.group.outside if table.group_id else None


def _changed(feature: Feature, effect: ChangePlace) -> Feature:
    if effect.ruined:
        razed = feature.settlement or feature.razed
        feature = replace(feature, icon="ruin", settlement=False, razed=razed, text="It lies in ruins.")
    if effect.name.strip():
        feature = replace(feature, name=effect.name.strip(), razed=False)
    return replace(feature, text=effect.text.strip() or feature.text)


def _warn_those_behind(table: Table, faction: Faction, effect: Effect, place: Place, at: int) -> None:
    record_change(table, place, Change(faction.id, faction.name, at, effect_in_words(table.world, effect)))


def _take(table: Table, taker: Faction, hexes: tuple[Place, ...], at: int) -> None:
    """Move hexes into a faction's territory, and keep who held each, for a group that is behind."""
    factions = {each.id: each for each in factions_of(table.world)}
    taker = factions.pop(taker.id)
    holders = {place: each.id for each in factions.values() for place in each.territory}
    gained = [each for each in dict.fromkeys(hexes) if each not in taker.territory]
    table.set_mark(FACTION, OwnId(taker.id), replace(taker, territory=(*taker.territory, *gained)))
    for loser in factions.values():
        kept = tuple(each for each in loser.territory if each not in hexes)
        table.set_mark(FACTION, OwnId(loser.id), replace(loser, territory=kept))
    takings = list(table.mark(TAKINGS, table.world))
    for holder in sorted({holders.get(each, "") for each in gained}):
        takings.append(Taking(at, tuple(each for each in gained if holders.get(each, "") == holder), taker.id, holder))
    table.set_mark(TAKINGS, table.world, tuple(takings))


PARTS = (TAKINGS, ENCOUNTER_CHANGES)
