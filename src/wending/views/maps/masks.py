"""Which pixels of a square map's picture a viewer knows, block by block."""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise, product
from math import ceil, floor, sqrt

import numpy as np
from PIL import Image

from wending.maps.hex.grid import Cell
from wending.maps.identity_cache import Same
from wending.maps.layer import CHUNK, Layer, cells_in
from wending.maps.square.map import Point, Square, covered

BLOCK = 4
"""The number of squares along a stored block, and along a tile of level 0. Each level doubles it."""

_MARGIN = sqrt(2)
"""The least pixels from a wall to a kept pixel's centre: half its diagonal, and as much for its source pixels."""

_Part = tuple[int, Cell, tuple[Point, ...]]
"""An edition, a square, and a shape that is known of it in that edition, with no points if all of it is."""

Shapes = tuple[_Part, ...]
"""The known parts of a block's squares. One square may have several."""


def known_shapes(known: Layer[Square], corner: Cell, blocks: int) -> dict[Cell, Shapes]:
    """The known parts of each block of the tile with this `corner`. Squares just outside it may overhang it."""
    spans = (range((at * BLOCK - 1) // CHUNK, (at + blocks) * BLOCK // CHUNK + 1) for at in corner)
    found: dict[Cell, Shapes] = {}
    for x, y in product(*spans):
        if chunk := known.chunks.get((x, y)):
            for block, shapes in _of_chunk((x, y), Same(chunk)).items():
                found[block] = found.get(block, ()) + shapes
    return found


@lru_cache(512)
def _of_chunk(key: Cell, chunk: Same[tuple[Square | None, ...]]) -> dict[Cell, Shapes]:
    found: dict[Cell, Shapes] = defaultdict(tuple)
    for cell, square in cells_in(key, chunk.value):
        cells = _under(square.shape) if square.shape else [cell]
        for x, y in cells:
            found[x // BLOCK, y // BLOCK] += ((square.edition, (x, y), square.shape),)
    return found


def _under(shape: tuple[Point, ...]) -> list[Cell]:
    """The squares of the least box that holds a shape."""
    across, down = zip(*shape, strict=True)
    left, top = floor(min(across)), floor(min(down))
    return covered((left, top), ceil(max(across)) - left, ceil(max(down)) - top)


def masked(wholes: dict[int, Image.Image], shapes: Shapes) -> Image.Image:
    """The known parts of a block, from its `wholes` by edition. Where two overlap, the newer shows."""
    size = max(each.size for each in wholes.values())
    # Enlarging by the nearest pixel mixes no square with its neighbour.
    wholes = {edition: each.resize(size, Image.Resampling.NEAREST) for edition, each in wholes.items()}
    blank, pitch = Image.new("RGB", size), size[0] // BLOCK
    for edition, (x, y), shape in sorted(shapes):
        left, top = x % BLOCK * pitch, y % BLOCK * pitch
        stencil = _stencil(tuple((across - x, down - y) for across, down in shape), pitch) if shape else None
        blank.paste(wholes[edition].crop((left, top, left + pitch, top + pitch)), (left, top), stencil)
    return blank


@lru_cache(1024)
def _stencil(shape: tuple[Point, ...], pitch: int) -> Image.Image:
    """The pixels of the square from (0, 0) to (1, 1) that lie in the shape, clear of every wall that cuts it."""
    x = (np.arange(pitch) + 0.5) / pitch
    y = x[:, None]
    inside, clear = np.zeros((pitch, pitch), bool), np.ones((pitch, pitch), bool)
    for (x1, y1), (x2, y2) in pairwise((*shape, shape[0])):
        across, down = x2 - x1, y2 - y1
        if down:
            inside ^= ((y1 > y) != (y2 > y)) & (x < x1 + (y - y1) * across / down)
        on_the_border = (not across and x1 in (0, 1)) or (not down and y1 in (0, 1))
        if (across or down) and not on_the_border:
            along = np.clip(((x - x1) * across + (y - y1) * down) / (across**2 + down**2), 0, 1)
            clear &= (x - x1 - along * across) ** 2 + (y - y1 - along * down) ** 2 > (_MARGIN / pitch) ** 2
    return Image.fromarray(inside & clear)
