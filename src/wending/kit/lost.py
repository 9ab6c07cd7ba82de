"""A lost group: its map is wrong in the way that it believes, until it finds its way and the map is mended."""

from collections.abc import Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.arguments import NoArguments
from wending.engine.character import Group
from wending.engine.command import Denied
from wending.engine.events import GroupSet
from wending.engine.feature import Place
from wending.engine.offers import offer
from wending.engine.rulebook import action, display
from wending.engine.scene import Scene
from wending.engine.setting import Mark
from wending.engine.sharing import Sharing
from wending.engine.table import Table
from wending.engine.widgets import Card, Readout, Widget
from wending.kit.itinerary import set_plan
from wending.maps.grid import Cell, label_of
from wending.maps.hexes import Fog, HexMap, clearer


class Astray(Struct, frozen=True):
    """For mending a map: how well each hex that was drawn over was known `before`, and what was truly `seen`."""

    map: str
    before: dict[str, Fog] = {}
    seen: dict[str, Fog] = {}


def _both_astray(ours: Astray | None, theirs: Astray | None) -> Astray | None:
    if ours and theirs:
        return Astray(ours.map, theirs.before | ours.before, theirs.seen | ours.seen)
    return ours or theirs


ASTRAY: Mark[Astray | None] = Mark("common.astray", Astray | None, None, shared=Sharing(True, _both_astray))
"""On a group, and on its players' characters, since one who is left behind keeps the wrong map."""


def note_misplaced(
    table: Table, group: Group, land: HexMap, fogs: Mapping[Cell, Fog], drawn: Mapping[Cell, Cell]
) -> None:
    """Remember hexes that a lost group is about to draw in the wrong place."""
    astray, known = table.mark(ASTRAY, group.id) or Astray(land.id), table.state.knows(group.id).map_as(HexMap, land.id)
    before: dict[str, Fog] = {label_of(cell): (known and known.fog.get(cell)) or "unknown" for cell in drawn.values()}
    seen = {label_of(cell): clearer(fog, astray.seen.get(label_of(cell))) for cell, fog in fogs.items()}
    for mind in table.world.minds(group):
        table.set_mark(ASTRAY, mind, Astray(land.id, before | astray.before, astray.seen | seen))


def come_to(table: Table, place: Place, label: str, *, sure: bool) -> None:
    """Move the group to a place that it takes for `label`. If it is `sure` of its way, it is not lost for long.

    Two wrong turns that cancel out leave it lost, since the map between them is still wrong.
    """
    lost = bool(table.group.believes) or label != place.label
    recognised = lost and (_recognises(table, place) or _belies_the_map(table, place, label))
    table.move_group(place, believes=label if lost else "")
    if sure or recognised:
        find_the_way(table)


def _recognises(scene: Scene, place: Place) -> bool:
    """A road, or a hex where it had been before it strayed."""
    found, astray = scene.world.hex_at(place), scene.mark(ASTRAY, scene.group.id)
    road = found is not None and any(way.kind in ("road", "path") for way in found.ways)
    known = scene.known.map_as(HexMap, place.map)
    fog = known.fog_at(place.label) if known else "unknown"
    been = (astray.before.get(place.label, fog) if astray else fog) in ("visited", "mapped")
    return road or been


def _belies_the_map(scene: Scene, place: Place, label: str) -> bool:
    """Whether a feature that it knows is here when its map has it elsewhere, or is not here when its map says so."""
    here, expected = scene.world.features_at(place), scene.known.features_at(Place(place.map, label))
    known = {each.id for each in here if each.icon != "pin" and each.id in scene.known.features}
    return known != {each.id for each in expected if each.icon != "pin" and each.id in scene.world.features}


def find_the_way(table: Table) -> None:
    """Its plan was made from the wrong place, so that ends. Perception then mends the map, and says so."""
    if table.group.believes:
        table.set_mark(ASTRAY, table.group.id, table.mark(ASTRAY, table.group.id) or Astray(table.land.id))
        table.record(GroupSet(replace(table.group, believes="")))
        set_plan(table, None)
        table.interrupt("The group will find that it has been lost.")


@action("find-way", "They find their way", "reveal", NoArguments, holds="group")
def tell_them(table: Table, _: NoArguments) -> None:
    if not table.group.believes:
        raise Denied(f"{table.group.name} is not lost.")
    find_the_way(table)


@display("status")
def lost_card(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.group.believes:
        readouts = Readout("flag", "They are at", scene.place.label), Readout("hide", "They believe", scene.where)
        yield Card("lost", "Lost", "tracks", "they do not know", readouts=readouts, offers=(offer(scene, tell_them),))


PARTS = (ASTRAY, tell_them, lost_card)
