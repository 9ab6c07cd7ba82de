"""Hex maps for tests of routes."""

from itertools import product

from wending.maps.hex.grid import HexGrid
from wending.maps.hex.map import Hex, HexMap
from wending.maps.layer import Layer

GRIDS = [HexGrid(pointy, shoved) for pointy in (False, True) for shoved in ("odd", "even")]
HOURS = {"plains": 4, "forest": 8, "swamp": 20, "water": None, None: 6}


def price(step):
    """The hours that a step takes, or None if it is barred."""
    if step.obstacle == "cliff" or HOURS[step.entering] is None:
        return None
    return 1 if step.way or step.stream == "down" else HOURS[step.entering] + 5 * bool(step.obstacle)


def land_of(hexes, grid=GRIDS[1]):
    return HexMap("m", "Test", "test", grid, Layer().put(hexes.items()))


def plains(columns, rows):
    return dict.fromkeys(product(range(columns), range(rows)), Hex("plains"))
