"""Starting a map with nothing on it, renaming one, and removing one."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal

from msgspec import Struct

from wending.engine.model.events import Event, HexMapSet, MapGone, SquareMapSet, ZoneMapSet
from wending.engine.model.map_draft import HexMapDraft, MapDraft, SquareMapDraft, ZoneMapDraft
from wending.engine.model.world import World
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Widget
from wending.mapping.atlas import map_named
from wending.mapping.references import Marks, removing, require_vacant
from wending.maps.hex.grid import HexGrid
from wending.maps.hex.map import Hex, HexMap
from wending.maps.square.map import SquareMap, covered
from wending.maps.zone.map import ZoneMap
from wending.prep.maps.new_map import AddMap, add_map

COLUMNS, ROWS = 10, 8


class BlankMap(Struct, frozen=True):
    kind: Annotated[Literal["hex", "square", "zone"], about("Made of")]
    name: Annotated[str, line("Name")] = ""


@action("blank-map", "Start a new map", "add", BlankMap)
def blank_map(table: Table, args: BlankMap) -> None:
    """Hexes start as a stretch of plains. Squares start as solid rock, lit throughout."""
    plains = tuple((cell, Hex("plains")) for cell in covered((1, 1), COLUMNS, ROWS))
    drafts: dict[str, MapDraft] = {
        "hex": HexMapDraft(args.name or "The wilds", HexGrid(), plains),
        "square": SquareMapDraft(args.name or "The dungeon", (), dark=False),
        "zone": ZoneMapDraft(args.name or "The site", (), ()),
    }
    add_map.rule(table, AddMap(drafts[args.kind]))


class WhichMap(Struct, frozen=True):
    map: Annotated[str, line("Map", blank=False)]


class RenameMap(WhichMap, frozen=True):
    name: Annotated[str, line("Name", "players see it", blank=False)]


@action("rename-map", "Rename this map", "edit", RenameMap)
def rename_map(table: Table, args: RenameMap) -> None:
    land, name = map_named(table, args.map), args.name.strip()
    for other in table.world.maps.values():
        if other is not land and other.name.casefold() == name.casefold():
            raise Denied(f"There is already a map called {other.name}.")
    table.record(*_renaming(land.id, name, table.world))
    table.teach(sorted(table.state.minds), partial(_renaming, land.id, name))
    table.tell_gm(f"{land.name} is now called {name}.")


def _renaming(map: str, name: str, world: World) -> Iterator[Event]:
    match world.maps.get(map):
        case HexMap() as hexes:
            yield HexMapSet(map, name, hexes.book, hexes.grid)
        case SquareMap() as floor:
            yield SquareMapSet(map, name, floor.book, floor.dark, floor.pictured, floor.picture)
        case ZoneMap() as zones:
            yield ZoneMapSet(map, name, zones.book)


@action("remove-map", "Remove this map", "remove", WhichMap)
def remove_map(table: Table, args: WhichMap) -> None:
    """With all that is on it, and all that anyone knows of it. Its picture stays in the file, for Undo."""
    land = map_named(table, args.map)
    require_vacant(table.world, lambda place: place.map == land.id, land.name)
    table.record(*_unmapping(table.parts(Mark), land.id, table.world))
    table.teach(sorted(table.state.minds), partial(_unmapping, table.parts(Mark), land.id))
    table.tell_gm(f"Removed the map {land.name}.")


def _unmapping(marks: Marks, map: str, world: World) -> Iterator[Event]:
    yield from removing(marks, lambda place: place.map == map, world)
    yield from [MapGone(map)] if map in world.maps else []


@display("editor")
def this_map(scene: Scene, map: str) -> Iterator[Widget]:
    name, which = scene.world.maps[map].name, {"map": map}
    offers = offer(scene, rename_map, which, values={"name": name}), offer(scene, remove_map, which)
    yield Card("map", name, "compass", offers=offers)


PARTS = (blank_map, rename_map, remove_map, this_map)
