"""Finding a map or a place by its name."""

from typing import Annotated

from wending.engine.model.feature import Place
from wending.engine.model.world import AnyMap
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene, named
from wending.engine.rules.table import Table
from wending.maps.hex.grid import Cell, cell_of

MapName = Annotated[str, line("Map", minor=True)]

LONGEST_STROKE = 5_000


def map_named(scene: Scene, name: str) -> AnyMap:
    """With no name, the group's map, or else the newest."""
    if name:
        return named(scene.world.maps.values(), name, "map")
    return scene.land if scene.group.place else newest_map(scene)


def newest_map(scene: Scene) -> AnyMap:
    if not scene.world.maps:
        raise Denied("The campaign has no map yet. Import one first.")
    return [*scene.world.maps.values()][-1]


def label_named(land: AnyMap, text: str) -> str:
    """Any place of this map's kind, whether or not the map has it."""
    label = land.label(text)
    if label is None:
        raise Denied(f"“{text}” is not a {land.kind} of {land.name}. Name one {land.naming}.")
    return label


def place_named(land: AnyMap, text: str) -> Place:
    label = label_named(land, text)
    if land.ground(label) is None:
        raise Denied(f"There is no {land.kind} {text} on {land.name}.")
    return Place(land.id, label)


def hex_cell(label: str) -> Cell:
    """For a label that is known to be a hex's."""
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
    if not 0 < length <= LONGEST_STROKE:
        raise Denied(f"One stroke covers from 1 to {LONGEST_STROKE:,} places.")
