"""At the end of an evening, the offer of what has moved into each cleared place."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.content.living.memories import MEMORIES, Memory
from wending.content.living.roamers.cleared import CLEARED, clearing_of
from wending.engine.model.calendar import day_of
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature
from wending.engine.model.roll_table import TableRow
from wending.engine.model.world import AnyMap
from wending.engine.rules.action import action
from wending.engine.rules.arguments import LONGEST_LINE, about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Widget
from wending.mapping.atlas import MapName, map_named, place_named
from wending.play.groups.gm_records import read_record
from wending.play.living.memory.newcomers import Newcomer, Source, newcomers
from wending.play.living.memory.vacancies import Vacancy, fill, vacancies
from wending.play.living.roamers.clearing import can_be_cleared, clear_place
from wending.play.living.roamers.sending import reroute
from wending.procedures.encounters.draws import Draw
from wending.procedures.encounters.fought_rooms import FIGHT_IS_RECENT, FOUGHT_ROOMS
from wending.procedures.encounters.slaying import roamer_named


class Restock(Struct, frozen=True):
    at: Annotated[str, line("Place")]
    source: Annotated[Source | Literal["nothing"], about("What moves in")] = "table"
    map: MapName = ""


@action("restock", "Move in", "lair", Restock)
def restock(table: Table, args: Restock) -> None:
    """Settle what has moved into a cleared place. It is a secret until the GM reveals it."""
    place = place_named(map_named(table, args.map), args.at)
    vacancy = next((each for each in vacancies(table) if each.place == place), None)
    if vacancy is None:
        raise Denied(f"No cleared place at {place.label} waits to be restocked.")
    if args.source == "nothing":
        table.tell_gm(f"{_title(vacancy)} stays empty.")
        fill(table, vacancy, "")
    elif newcomer := next((each for each in newcomers(table, vacancy) if each.source == args.source), None):
        fill(table, vacancy, _move_in(table, vacancy, newcomer))
    else:
        raise Denied(f"No {args.source} near {place.label} has anything to move in.")


def _move_in(table: Table, vacancy: Vacancy, newcomer: Newcomer) -> str:
    """Key a newcomer's lair, and give the feature's id. A roamer ranges from there from now on."""
    place = vacancy.place
    if newcomer.source == "roamer":
        map, roaming = roamer_named(table, newcomer.id)
        reroute(table, map, roaming, replace(roaming.roamer, lair=place.label))
        what = f"The lair of {newcomer.what}"
    else:
        what = Draw(table, "restock").of(TableRow(1, 1, newcomer.what))
    notes = f"Moved in after {vacancy.name} was cleared out, on day {day_of(vacancy.since)}."
    lair = Feature(table.new_id("lair"), place, "A lair", "lair", "secret", gm_name=what[:LONGEST_LINE], gm_text=notes)
    table.record(FeatureSet(lair))
    table.tell_gm(f"Now in {vacancy.name}: {what}." if vacancy.is_a_room else f"Now at {place.label}: {what}.")
    return lair.id


@display("restock")
def restock_cards(scene: Scene, _: str) -> Iterator[Widget]:
    for vacancy in vacancies(scene):
        offered = newcomers(scene, vacancy)
        # A room is on the list of places touched in any case, so its card is only for something to offer.
        if offered or not vacancy.is_a_room:
            yield _offer_card(scene, vacancy, offered)
    for land in scene.world.maps.values():
        if land.overland:
            yield from _fought_over(scene, land)


def _title(vacancy: Vacancy) -> str:
    return vacancy.name if vacancy.is_a_room else f"{vacancy.name} ({vacancy.place.label})"


def _offer_card(scene: Scene, vacancy: Vacancy, offered: list[Newcomer]) -> Card:
    which = {"at": vacancy.place.label, "map": vacancy.place.map}
    offers = [offer(scene, restock, which | {"source": each.source}, title=each.what) for each in offered]
    leave = "Leave it as it is" if vacancy.is_a_room else "Leave it empty"
    offers.append(offer(scene, restock, which | {"source": "nothing"}, title=leave, icon="stop"))
    lines = [f"- **{each.what}**: {each.known_from}" for each in offered]
    return Card(
        f"restock/{vacancy.place}",
        _title(vacancy),
        "lair",
        f"{'a fight on' if vacancy.is_a_room else 'empty since'} day {day_of(vacancy.since)}",
        secret="\n".join(["What has moved in?", *lines]) if lines else "No roamer, faction or table is near.",
        offers=tuple(offers),
    )


def _fought_over(scene: Scene, land: AnyMap) -> Iterator[Card]:
    """The lairs where there has lately been a fight, and that the GM has not said are empty."""
    for feature in scene.world.features_on(land.id):
        if feature.role != "lair" or not can_be_cleared(scene, feature) or clearing_of(scene.world, feature):
            continue
        fights = [each for each in read_record(scene, MEMORIES, feature.place) if each.kind == "fought"]
        if fights and scene.clock - fights[-1].clock <= FIGHT_IS_RECENT and not _is_newer(scene, feature, fights[-1]):
            yield Card(
                feature.id,
                f"{feature.true_name} ({feature.place.label})",
                feature.icon,
                f"a fight on day {day_of(fights[-1].clock)}",
                offers=(offer(scene, clear_place, {"feature": feature.id}),),
            )


def _is_newer(scene: Scene, feature: Feature, fight: Memory) -> bool:
    """Whether a feature is for what moved in after a fight."""
    cleared = scene.mark(CLEARED, scene.world.maps[feature.place.map])
    return any(each.moved_in == feature.id and each.since >= fight.clock for each in cleared)


PARTS = (FOUGHT_ROOMS, restock, restock_cards)
