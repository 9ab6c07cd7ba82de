"""At the end of an evening, the offer of what has moved into each cleared place."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.content.living.memories import MEMORIES, Memory
from wending.content.living.roamers.cleared import CLEARED, Cleared, clearing_of
from wending.engine.model.calendar import DAY
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature, Place
from wending.engine.model.roll_table import TableRow
from wending.engine.rules.action import action
from wending.engine.rules.arguments import LONGEST_LINE, about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Widget
from wending.mapping.atlas import MapName, label_named, map_named
from wending.maps.hex.map import HexMap
from wending.play.groups.gm_records import read_record
from wending.play.living.memory.newcomers import Newcomer, Source, newcomers
from wending.play.living.roamers.clearing import can_be_cleared, clear_place
from wending.procedures.encounters.draws import Draw
from wending.procedures.encounters.slaying import keep_roamer, roamer_named

FIGHT_IS_RECENT = 14 * DAY
"""How long after a fight at a keyed place the GM is still asked whether it was cleared out."""


class Restock(Struct, frozen=True):
    at: Annotated[str, line("Hex")]
    source: Annotated[Source | Literal["nothing"], about("What moves in")] = "table"
    map: MapName = ""


@action("restock", "Move in", "lair", Restock)
def restock(table: Table, args: Restock) -> None:
    """Settle what has moved into a cleared place. It is a secret until the GM reveals it."""
    land = map_named(table, args.map)
    label = label_named(land, args.at)
    every = table.mark(CLEARED, land)
    cleared = next((each for each in every if each.at == label and not each.restocked), None)
    if cleared is None or not isinstance(land, HexMap):
        raise Denied(f"No cleared place at {label} waits to be restocked.")
    moved_in = ""
    if args.source == "nothing":
        table.tell_gm(f"{cleared.name} ({label}) stays empty.")
    elif newcomer := next((each for each in newcomers(table, land, cleared) if each.source == args.source), None):
        moved_in = _move_in(table, Place(land.id, label), cleared, newcomer)
    else:
        raise Denied(f"No {args.source} near {label} has anything to move in.")
    settled = replace(cleared, restocked=True, moved_in=moved_in)
    table.set_mark(CLEARED, land, tuple(settled if each == cleared else each for each in every))


def _move_in(table: Table, place: Place, cleared: Cleared, newcomer: Newcomer) -> str:
    """Key a newcomer's lair, and give the feature's id. A roamer ranges from there from now on."""
    if newcomer.source == "roamer":
        map, roaming = roamer_named(table, newcomer.id)
        keep_roamer(table, map, replace(roaming, roamer=replace(roaming.roamer, lair=place.label)))
        what = f"The lair of {newcomer.what}"
    else:
        what = Draw(table, "restock").of(TableRow(1, 1, newcomer.what))
    notes = f"Moved in after {cleared.name} was cleared out, on day {cleared.since // DAY + 1}."
    lair = Feature(table.new_id("lair"), place, "A lair", "lair", "secret", gm_name=what[:LONGEST_LINE], gm_text=notes)
    table.record(FeatureSet(lair))
    table.tell_gm(f"Now at {place.label}: {what}.")
    return lair.id


@display("restock")
def restock_cards(scene: Scene, _: str) -> Iterator[Widget]:
    for land in scene.world.maps.values():
        if isinstance(land, HexMap):
            waiting = (each for each in scene.mark(CLEARED, land) if not each.restocked and land.ground(each.at))
            yield from (_offer_card(scene, land, each) for each in waiting)
            yield from _fought_over(scene, land)


def _offer_card(scene: Scene, land: HexMap, cleared: Cleared) -> Card:
    which, offered = {"at": cleared.at, "map": land.id}, newcomers(scene, land, cleared)
    offers = [offer(scene, restock, which | {"source": each.source}, title=each.what) for each in offered]
    offers.append(offer(scene, restock, which | {"source": "nothing"}, title="Leave it empty", icon="stop"))
    lines = [f"- **{each.what}**: {each.known_from}" for each in offered]
    return Card(
        f"restock/{land.id}/{cleared.at}",
        f"{cleared.name} ({cleared.at})",
        "lair",
        f"empty since day {cleared.since // DAY + 1}",
        secret="\n".join(["What has moved in?", *lines]) if lines else "No roamer, faction or table is near.",
        offers=tuple(offers),
    )


def _fought_over(scene: Scene, land: HexMap) -> Iterator[Card]:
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
                f"a fight on day {fights[-1].clock // DAY + 1}",
                offers=(offer(scene, clear_place, {"feature": feature.id}),),
            )


def _is_newer(scene: Scene, feature: Feature, fight: Memory) -> bool:
    """Whether a feature is for what moved in after a fight."""
    cleared = scene.mark(CLEARED, scene.world.maps[feature.place.map])
    return any(each.moved_in == feature.id and each.since >= fight.clock for each in cleared)


PARTS = (restock, restock_cards)
