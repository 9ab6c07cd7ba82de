"""Finding a map or a place by its name."""

from typing import Annotated

from wending.engine.model.feature import Place
from wending.engine.model.world import AnyMap
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene, named
from wending.engine.rules.table import Table
from wending.maps.hex.grid import Cell, cell_of
from wending.maps.kind import MapFacts

MapName = Annotated[str, line("Map", minor=True)]

LEVEL: Mark[int, AnyMap] = Mark("common.level", int, 0, on=AnyMap)
"""Which level of its dungeon a map is, from 1 at the top. It is 0 for a map that came alone."""

LONGEST_STROKE = 5_000


def map_named(scene: Scene, name: str) -> AnyMap:
    """The map with this name or id. With no name, it is the group's map, or else the newest."""
    if name:
        return named(scene.world.maps.values(), name, "map")
    return scene.land if scene.group.place else newest_map(scene)


def newest_map(scene: Scene) -> AnyMap:
    if not scene.world.maps:
        raise Denied("The campaign has no map yet. Import one first.")
    return likeliest_maps(scene)[0]


def likeliest_maps(scene: Scene) -> list[AnyMap]:
    """The maps from the newest to the oldest, but with all the lower levels of dungeons last."""
    newest_first = [*scene.world.maps.values()][::-1]
    return sorted(newest_first, key=lambda land: scene.mark(LEVEL, land) > 1)


def label_named(land: MapFacts, text: str) -> str:
    """The label that `text` spells, whether or not the map has that place. Text that is no label is refused."""
    label = land.label(text)
    if label is None:
        raise Denied(f"“{text}” is not a {land.kind} of {land.name}. Name one {land.naming}.")
    return label


def place_named(land: MapFacts, text: str) -> Place:
    """The place that `text` names, which the map must have."""
    label = label_named(land, text)
    if land.ground(label) is None:
        raise Denied(f"There is no {land.kind} {text} on {land.name}.")
    return Place(land.id, label)


def hex_cell(label: str) -> Cell:
    """The cell of a label that is known to be a hex's."""
    cell = cell_of(label)
    if cell is None:
        raise ValueError(f"{label} is not a hex")
    return cell


def terrain_named(scene: Scene, name: str) -> str:
    types = scene.world.terrain_types()
    if name not in types:
        raise Denied(f"There is no terrain “{name}”. There are: {', '.join(types)}.")
    return name


def put_group(table: Table, place: Place) -> None:
    table.tell_group(f"{table.group.name} is at {place.label}.")
    table.move_group(place)


def check_stroke(length: int) -> None:
    """Refuse a stroke of an editor's tool that covers no places, or too many."""
    if not 0 < length <= LONGEST_STROKE:
        raise Denied(f"One stroke covers from 1 to {LONGEST_STROKE:,} places.")
