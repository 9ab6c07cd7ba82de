"""Starting a map with nothing on it, renaming one, and removing one."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec import Struct

from wending.engine.model.events import Event, MapGone
from wending.engine.model.map_events import map_events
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
from wending.mapping.handlers import HANDLERS
from wending.mapping.references import Marks, removing, require_vacant
from wending.maps.kind import MapKind
from wending.prep.maps.new_map import AddMap, add_map


class BlankMap(Struct, frozen=True):
    kind: Annotated[MapKind, about("Made of")]
    name: Annotated[str, line("Name")] = ""


@action("blank-map", "Start a new map", "add", BlankMap)
def blank_map(table: Table, args: BlankMap) -> None:
    add_map.rule(table, AddMap(HANDLERS[args.kind].blank(args.name)))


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
    if map in world.maps:
        yield map_events(world.maps[map]).named(name)


@action("remove-map", "Remove this map", "remove", WhichMap)
def remove_map(table: Table, args: WhichMap) -> None:
    """Remove a map, all that is on it, and all that anyone knows of it. Its picture stays in the file, for Undo."""
    land = map_named(table, args.map)
    require_vacant(table.world, lambda place: place.map == land.id, land.name)
    table.record(*_unmapping(table.parts(Mark), land.id, table.world))
    table.teach(sorted(table.state.minds), partial(_unmapping, table.parts(Mark), land.id))
    table.tell_gm(f"Removed the map {land.name}.")


def _unmapping(marks: Marks, map: str, world: World) -> Iterator[Event]:
    yield from removing(marks, lambda place: place.map == map, world)
    if map in world.maps:
        yield MapGone(map)


@display("editor")
def this_map(scene: Scene, map: str) -> Iterator[Widget]:
    name, which = scene.world.maps[map].name, {"map": map}
    offers = offer(scene, rename_map, which, values={"name": name}), offer(scene, remove_map, which)
    yield Card("map", name, "compass", offers=offers)


PARTS = (blank_map, rename_map, remove_map, this_map)
