"""Storing a stocked map's factions, roamers and leads, and keeping them true when a place is rerolled."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import Struct, convert, json
from msgspec.structs import replace

from wending.content.generated.marks import generated_at
from wending.content.generated.results import Living, LivingChange
from wending.content.generated.subjects import hex_map_named
from wending.content.living.factions.faction import (
    FACTION,
    Faction,
    faction_with_id,
    progress_of,
)
from wending.content.living.factions.steps import ChangePlace, ChangePrices, Effect
from wending.content.living.leads.lead import LEAD, Lead, leads_of
from wending.content.living.roamers.roamer import ROAMERS, Roamer
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.engine.rules.action import action
from wending.engine.rules.command import Denied, derived_id
from wending.engine.rules.mark import OwnId
from wending.engine.rules.mark_places import relocated
from wending.engine.rules.table import Table
from wending.mapping.atlas import MapName
from wending.maps.hex.map import HexMap
from wending.merging.three_way import keep_current, merge, merge_struct
from wending.play.living.factions.checking import check_faction
from wending.play.living.factions.keeping import add_factions
from wending.play.living.leads.editing import forget_lead
from wending.play.living.leads.hearing import hearers
from wending.play.living.leads.starting import start_lead
from wending.play.living.roamers.sending import add_roamers

S = TypeVar("S", bound=Struct)


def faction_id(seat: Place) -> str:
    """The id of the faction that was generated with a seat."""
    return derived_id("generated faction", str(seat))


def has_acted(world: World, seat: Place) -> bool:
    """Whether the faction that was generated with a seat has completed a step."""
    faction = faction_with_id(world, faction_id(seat))
    return faction is not None and bool(progress_of(world, faction).done)


def keep_living(table: Table, land: HexMap, changes: Iterable[LivingChange]) -> None:
    """Add what is new, and bring the rest up to date. Whatever the GM has edited or removed stays as they left it."""
    factions = []
    for change in changes:
        before, after = (_on_the_map(table.world, land, each) for each in (change.before, change.after))
        if before.faction and after.faction:
            _revise_faction(table, before.faction, after.faction)
        elif after.faction:
            factions.append(after.faction)
        _revise_roamer(table, land, before.roamer, after.roamer)
        _revise_lead(table, before.lead, after.lead)
    add_factions(table, factions)


class DraftedFaction(Struct, frozen=True):
    """A faction as `Living` has one, with labels in place of ids."""

    faction: Faction
    map: MapName = ""


@action("add-drafted-faction", "Add a faction from a file", "flag", DraftedFaction)
def add_drafted_faction(table: Table, args: DraftedFaction) -> None:
    """Add a faction that was written before its map had any ids, as a demo's is."""
    faction = _faction_on(table.world, hex_map_named(table, args.map), args.faction)
    if faction_with_id(table.world, faction.id):
        raise Denied(f"There is a faction from {args.faction.id} already.")
    check_faction(table.world, faction, None)
    add_factions(table, [faction])
    table.tell_gm(f"A new faction: {faction.name}.")


def _on_the_map(world: World, land: HexMap, draft: Living) -> Living:
    """A draft with this map's id in its places, and with ids in place of the labels that stood for them."""
    faction, lead = draft.faction, draft.lead
    return replace(draft, faction=faction and _faction_on(world, land, faction), lead=lead and _placed(lead, land))


def _placed(value: S, land: HexMap) -> S:
    kind, plain = type(value), json.decode(json.encode(value))
    return convert(relocated(kind, plain, lambda place: replace(place, map=land.id), ""), kind)


def _faction_on(world: World, land: HexMap, draft: Faction) -> Faction:
    faction = _placed(draft, land)

    def aimed(effect: Effect) -> Effect:
        if isinstance(effect, ChangePlace | ChangePrices):
            return replace(effect, feature=_feature_at(world, Place(land.id, effect.feature)))
        return effect

    steps = tuple(replace(step, effects=tuple(map(aimed, step.effects))) for step in faction.steps)
    rival = faction_id(Place(land.id, faction.rival)) if faction.rival else ""
    return replace(faction, id=faction_id(Place(land.id, faction.id)), steps=steps, rival=rival)


def _feature_at(world: World, place: Place) -> str:
    """The id of a hex's generated place, or else of the GM's own settlement there."""
    towns = (each for each in world.features_at(place) if each.settlement and each.visibility == "obvious")
    feature = generated_at(world, place) or next(towns, None)
    return feature.id if feature else ""


def _revise_faction(table: Table, before: Faction, after: Faction) -> None:
    current = faction_with_id(table.world, before.id)
    if current is None:
        return
    done = len(progress_of(table.world, current).done)

    def steps(last: Sequence[S], new: Sequence[S], now: Sequence[S]) -> tuple[S, ...]:
        """Each step to come that is still as it was written gives way to its new wording, wherever it now stands."""
        if now == last and not done:
            return tuple(new)
        reworded = dict(zip(last, new, strict=False))
        return (*now[:done], *(reworded.get(step, step) for step in now[done:]))

    table.set_mark(FACTION, OwnId(current.id), merge_struct(before, after, current, keep_current, {"steps": steps}))


def _revise_roamer(table: Table, land: HexMap, before: Roamer | None, after: Roamer | None) -> None:
    if before is None:
        if after:
            add_roamers(table, land.id, [after])
        return
    kept = []
    for each in table.mark(ROAMERS, land):
        if (each.roamer.name, each.roamer.lair) != (before.name, before.lair) or each.died is not None:
            kept.append(each)
        elif after:
            kept.append(replace(each, roamer=merge(before, after, each.roamer, keep_current)))
        elif each.roamer != before:
            kept.append(each)
    table.set_mark(ROAMERS, land, tuple(kept))


def _revise_lead(table: Table, before: Lead | None, after: Lead | None) -> None:
    if before is None:
        if after:
            start_lead(table, replace(after, since=table.clock))
        return
    for id, lead in leads_of(table.world).items():
        if (lead.text, lead.at) != (before.text, before.at) or hearers(table, id):
            continue
        if after:
            table.set_mark(LEAD, OwnId(id), merge(before, after, lead, keep_current))
        else:
            forget_lead(table, id)


PARTS = (add_drafted_faction,)
