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


ASTRAY: Mark[Astray | None] = Mark("common.astray", Astray | None, None)


def note_misplaced(
    table: Table, group: Group, land: HexMap, fogs: Mapping[Cell, Fog], drawn: Mapping[Cell, Cell]
) -> None:
    """Remember hexes that a lost group is about to draw in the wrong place."""
    astray, known = table.mark(ASTRAY, group.id) or Astray(land.id), table.state.knows(group.id).map_as(HexMap, land.id)
    before: dict[str, Fog] = {label_of(cell): (known and known.fog.get(cell)) or "unknown" for cell in drawn.values()}
    seen = {label_of(cell): clearer(fog, astray.seen.get(label_of(cell))) for cell, fog in fogs.items()}
    table.set_mark(ASTRAY, group.id, Astray(land.id, before | astray.before, astray.seen | seen))


def knows_the_place(scene: Scene, place: Place) -> bool:
    """Whether a lost group that came here would recognise it: a road, or somewhere that it had been."""
    found, astray = scene.world.hex_at(place), scene.mark(ASTRAY, scene.group.id)
    known = scene.known.map_as(HexMap, place.map)
    fog = known.fog_at(place.label) if known else "unknown"
    been = (astray.before.get(place.label, fog) if astray else fog) in ("visited", "mapped")
    return been or bool(found and any(way.kind in ("road", "path") for way in found.ways))


def find_the_way(table: Table) -> None:
    """Its plan was made from the wrong place, so that ends. Perception then mends the map."""
    if table.group.believes:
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
