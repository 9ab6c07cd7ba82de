"""How far apart places are on a hex map."""

from collections.abc import Iterable
from math import inf

from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.mapping.atlas import hex_cell
from wending.maps.hex.map import HexMap


def hexes_to_nearest(world: World, start: Place, places: Iterable[Place]) -> float:
    """How many hexes it is to the nearest of some places, which is endless if none is on the same hex map."""
    land = world.map_as(HexMap, start.map)
    if land is None:
        return inf
    here = hex_cell(start.label)
    return min((land.grid.distance(here, hex_cell(each.label)) for each in places if each.map == land.id), default=inf)
