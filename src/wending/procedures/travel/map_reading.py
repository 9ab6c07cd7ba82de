"""Whether the land in sight fits the map that a lost group holds against it."""

from collections.abc import Iterable

from wending.engine.model.feature import Place
from wending.engine.rules.scene import Scene
from wending.mapping.atlas import hex_cell
from wending.mapping.hex.astray import ASTRAY, Astray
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


def gives_itself_away(scene: Scene, place: Place, label: str) -> bool:
    """Whether a group that comes to this place, taking it for `label`, can tell where it really is."""
    return _is_recognised(scene, place) or _belies_the_map(scene, place, label)


def _is_recognised(scene: Scene, place: Place) -> bool:
    """Whether the place has a road, or the group had been there before it strayed."""
    astray, known = scene.mark(ASTRAY, scene.group) or Astray(place.map), scene.known.map_as(HexMap, place.map)
    return _has_a_road(scene.world.hex_at(place)) or astray.fog_before(known, place.label) in ("visited", "mapped")


def _belies_the_map(scene: Scene, place: Place, label: str) -> bool:
    """Whether a feature or a road is not here when the group's map says so, or a feature that it has elsewhere is."""
    if _has_a_road(scene.known.hex_at(Place(place.map, label))) and not _has_a_road(scene.world.hex_at(place)):
        return True
    here, expected = scene.world.features_at(place), scene.known.features_at(Place(place.map, label))
    known = {each.id for each in here if not each.is_note and each.id in scene.known.features}
    return known != {each.id for each in expected if not each.is_note and each.id in scene.world.features}


def _has_a_road(found: Hex | None) -> bool:
    return found is not None and any(way.kind in ("road", "path") for way in found.ways)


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
