"""Fresh water on a hex map: rivers, and lakes as against the sea."""

from wending.engine.model.feature import Place
from wending.engine.rules.scene import Scene
from wending.mapping.atlas import hex_cell
from wending.mapping.hex.sight import cells_in_sight
from wending.maps.hex.grid import Cell
from wending.maps.hex.map import HexMap

_OPEN_WATER = 3
"""Water is the sea if this many of its hexes are at the edge of the map."""


def has_river(scene: Scene, place: Place) -> bool:
    """Whether a place is a hex with a river through it or along a side."""
    found = scene.world.hex_at(place)
    return found is not None and "river" in {*(way.kind for way in found.ways), *(edge.kind for edge in found.edges)}


def is_by_a_lake(scene: Scene, place: Place) -> bool:
    """Whether a place is a hex of a lake, or one that has a lake next to it and in sight."""
    land = scene.world.map_as(HexMap, place.map)
    if land is None:
        return False
    cell = hex_cell(place.label)
    beside = set(land.grid.within(cell, 1)).intersection(cells_in_sight(scene, land, cell))
    return any(_is_water(scene, land, each) and not _is_sea(scene, land, each) for each in beside)


def _is_water(scene: Scene, land: HexMap, cell: Cell) -> bool:
    found = land.hexes.get(cell)
    return found is not None and scene.world.terrain(found.terrain).going == "water"


def _is_sea(scene: Scene, land: HexMap, start: Cell) -> bool:
    """Whether some water runs off the map. A player's map ends at the fog, so they count only on a lake they know."""
    found, waiting, at_the_edge = {start}, [start], 0
    while waiting and at_the_edge < _OPEN_WATER:
        around = list(land.grid.within(waiting.pop(), 1))
        at_the_edge += any(land.hexes.get(each) is None for each in around)
        more = [each for each in around if each not in found and _is_water(scene, land, each)]
        found.update(more)
        waiting += more
    return at_the_edge >= _OPEN_WATER
