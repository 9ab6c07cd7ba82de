"""A hex map's picture in tiles, each made only of the hexes that its viewer has.

The picture is cut into a patch for each hex when it is brought in, and no patch holds a pixel of another hex. A tile
is those patches laid where the viewer's own map has them. So it needs no mask, and knows nothing of the true map.
"""

from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from wending.maps.box import Box
from wending.maps.hex.grid import APOTHEM, Cell, HexGrid
from wending.maps.hex.map import HexMap
from wending.maps.square.map import covered

SPAN = 2
"""Map units along a tile of level 0. Each level doubles it."""

REACH = 9 / 8
"""Map units from a patch's middle to its sides. The room round the hex holds its own colours, bled outwards."""

PAPER = (243, 234, 214)

_CACHED_PIXELS = 8_000_000
"""How many pixels of patches are kept, at each level."""


class Patchwork:
    """Lays hexes' patches into tiles that are `side` pixels square."""

    def __init__(self, stored: Callable[[str], bytes], side: int, levels: int) -> None:
        self._stored, self._side = stored, side
        self._scaled = [
            lru_cache(_CACHED_PIXELS // self._patch_side(level) ** 2)(self._patch) for level in range(levels)
        ]

    def pixels(self, land: HexMap, level: int, x: int, y: int) -> Image.Image:
        """One tile, which is blank paper wherever `land` has no patch."""
        tile, span, side = Image.new("RGB", (self._side, self._side), PAPER), SPAN << level, self._patch_side(level)
        laid = []
        for cell in _cells_near(land.grid, (x * span, y * span, (x + 1) * span, (y + 1) * span)):
            if (found := land.hexes.get(cell)) and found.patch:
                left, top = (round((at - REACH) * self._side / span) for at in land.grid.centre(cell))
                corner = left - x * self._side, top - y * self._side
                if all(-side < at < self._side for at in corner):
                    laid.append((self._scaled[level](found.patch, side), corner))
        # Patches are laid on whole pixels, so they go down enlarged first, to fill the gaps between them.
        for spare, (patch, corner) in product((1.5, 0), laid):
            tile.paste(patch, corner, _stencil(land.grid.pointy, side, spare))
        return tile

    def _patch_side(self, level: int) -> int:
        return round(2 * REACH * self._side / (SPAN << level))

    def _patch(self, name: str, side: int) -> Image.Image:
        whole = Image.open(BytesIO(self._stored(name)), formats=("WEBP",))
        return whole.convert("RGB").resize((side, side), Image.Resampling.BICUBIC)


def _cells_near(grid: HexGrid, box: Box) -> list[Cell]:
    (x, y), (next_x, next_y) = grid.centre((0, 0)), grid.centre((2, 2))
    wide, tall = (next_x - x) / 2, (next_y - y) / 2
    left, top, right, bottom = box
    return covered(
        (int(left // wide) - 1, int(top // tall) - 1), int((right - left) / wide) + 5, int((bottom - top) / tall) + 5
    )


@lru_cache(32)
def _stencil(pointy: bool, side: int, spare: float) -> Image.Image:
    """The mask of a hex, with so many pixels to `spare` round it."""
    line = np.arange(side) + 0.5 - side / 2
    return Image.fromarray(outwards(line, line[:, None], pointy) < side / 2 / REACH + spare)


def outwards(across: NDArray[np.floating], down: NDArray[np.floating], pointy: bool) -> NDArray[np.floating]:
    """For each point, given from a hex's centre, the size of the hex whose outline it is on."""
    to_corner, to_side = (abs(down), abs(across)) if pointy else (abs(across), abs(down))
    return np.asarray(np.maximum(to_side / APOTHEM, to_corner + to_side / (2 * APOTHEM)))
