"""What the story reads off a hex map: bearings, the way that was followed, and the land in sight."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.maps.hex.grid import cell_of, label_of
from wending.maps.hex.map import HexMap
from wending.maps.terrain import Look

_SEEN_FROM_AFAR: tuple[Look, ...] = (
    "mountains",
    "water",
    "deep forest",
    "jungle",
    "desert",
    "swamp",
    "forest",
    "hills",
)


def bearing(world: World, start: Place, end: Place) -> str:
    """The point of the compass from one hex to another. It is blank if they are the same, or on different maps."""
    land, here, there = world.map_as(HexMap, start.map), cell_of(start.label), cell_of(end.label)
    if land is None or here is None or there is None or start.map != end.map or here == there:
        return ""
    return land.grid.bearing(here, there)


def way_followed(world: World, hexes: Sequence[Place]) -> str:
    """The kind of way, "road" or "path", that most of these steps kept to, or else blank."""
    land = world.map_as(HexMap, hexes[0].map)
    if land is None:
        return ""
    ways = []
    for start, end in pairwise(hexes):
        here, there = cell_of(start.label), cell_of(end.label)
        side = land.grid.side_towards(here, there) if here and there else None
        if here and side is not None and (way := land.step(here, side).way):
            ways.append(way)
    return ways[0] if len(ways) * 2 > len(hexes) - 1 else ""


def land_in_sight(world: World, place: Place) -> Iterator[tuple[str, str]]:
    """The bolder kinds of terrain that are known to lie next to a hex, the boldest first, each with its bearing."""
    land, cell = world.map_as(HexMap, place.map), cell_of(place.label)
    if land is None or cell is None:
        return
    around = [Place(place.map, label_of(land.grid.neighbour(cell, side))) for side in range(6)]
    terrains = world.terrain_types()
    for look in _SEEN_FROM_AFAR:
        for each in around:
            if (terrain := terrains.get(world.ground_at(each) or "")) and terrain.look == look:
                yield terrain.name, bearing(world, place, each)
