"""Whether the land in sight fits the map that a lost group holds against it."""

from collections.abc import Iterable

from wending.engine.model.feature import Place
from wending.engine.rules.scene import Scene
from wending.mapping.atlas import hex_cell
from wending.mapping.hex.sight import as_seen
from wending.maps.hex.grid import SIDES, Cell, label_of, opposite
from wending.maps.hex.map import Hex, HexMap


def any_pictured(land: HexMap, cells: Iterable[Cell]) -> bool:
    """Whether any of these hexes has a part of a picture, which may have its true number printed on it."""
    return any(found and found.patch for found in map(land.hexes.get, cells))


def contradicts_the_map(scene: Scene, cells: Iterable[Cell]) -> bool:
    """Whether any of these true hexes does not fit the group's map, at the spot where the group takes it to be."""
    land, theirs = scene.land_as(HexMap), scene.known.map_as(HexMap, scene.place.map)
    if theirs is None:
        return False
    for cell in cells:
        spot = hex_cell(scene.world.reckoned(scene.group, Place(land.id, label_of(cell))).label)
        if not _fits(land.hexes.get(cell), theirs, spot):
            return True
    return False


def _fits(true: Hex | None, theirs: HexMap, spot: Cell) -> bool:
    """Whether a hex is what their map has there. On blank paper, its lines must join those of the hexes around."""
    if drawn := theirs.hexes.get(spot):
        return true is not None and as_seen(true) == drawn
    if true is None:
        return True
    for side in SIDES:
        beside = theirs.hexes.get(theirs.grid.neighbour(spot, side))
        if beside and _lines_at(true, side) != _lines_at(beside, opposite(side)):
            return False
    return True


def _lines_at(found: Hex, side: int) -> tuple[set[str], set[str]]:
    """The kinds of way that cross one side of a hex, and of edge that run along it."""
    ways: set[str] = {way.kind for way in found.ways if way.side == side}
    return ways, {edge.kind for edge in found.edges if edge.side == side}
