"""Cutting a picture into a patch for each hex."""

from collections.abc import Iterator
from hashlib import sha256
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from wending.app.pictures import webp
from wending.content.maps.draft import HexMapDraft
from wending.engine.rules.command import Denied
from wending.generation.progress import Progress, watched
from wending.importing.pictures.cutting import CutPicture, excerpt
from wending.maps.alignment import MOST_HEXES, Alignment
from wending.maps.box import Box, carried, scale_between
from wending.maps.hex.grid import APOTHEM, Cell
from wending.maps.hex.map import Hex
from wending.views.maps.patches import PAPER, REACH, SPAN, outwards
from wending.views.maps.tiles import SIDE

QUALITY = 90

TERRAIN = "plains"
"""The terrain of every hex, until the GM paints it."""

_ENLARGED = 1.5
"""How much a patch is enlarged. A hex starts part of the way through a pixel, so at its own size it would blur."""


def cut(picture: Image.Image, alignment: Alignment, pixels: Box, progress: Progress) -> CutPicture:
    """An aligned picture as a hex map. Raises `Denied` if it has too many hexes."""
    count = alignment.columns * alignment.rows
    if count > MOST_HEXES:
        raise Denied(f"That is {count:,} hexes, and a picture can have {MOST_HEXES:,} at most.")
    patches = list(watched(_patches(picture, alignment, pixels), count, progress))
    hexes = tuple((cell, Hex(TERRAIN, patch=name)) for cell, name, _ in patches)
    pieces = {name: content for _, name, content in patches}
    draft = HexMapDraft("", alignment.grid, hexes, alignment=alignment)
    return CutPicture(draft, [*pieces.items()], {"hexes": len(hexes)})


def _patches(source: Image.Image, alignment: Alignment, pixels: Box) -> Iterator[tuple[Cell, str, bytes]]:
    """Each hex, with the name and bytes of its patch. A patch uses only pixels whose centres are in its hex."""
    grid, extent = alignment.grid, alignment.extent
    wide, tall = scale_between(extent, pixels)
    side = ceil(2 * REACH * min(_ENLARGED * max(wide, tall), SIDE / SPAN))
    bleeding = _bleeding(side, grid.pointy, 1 - 0.75 / (APOTHEM * min(wide, tall)))
    for cell in alignment.cells:
        x, y = carried(grid.centre(cell), extent, pixels)
        part, within = excerpt(source, (x - REACH * wide, y - REACH * tall, x + REACH * wide, y + REACH * tall), PAPER)
        across = (np.arange(part.width, dtype=np.float32) + 0.5 - within[0]) / wide - REACH
        down = (np.arange(part.height, dtype=np.float32) + 0.5 - within[1]) / tall - REACH
        # Resizing weighs each pixel by its alpha, so those of other hexes count for nothing.
        part.putalpha(Image.fromarray(outwards(across, down[:, None], grid.pointy) < 1))
        resized = np.asarray(part.resize((side, side), Image.Resampling.BICUBIC, within))
        content = webp(Image.fromarray(resized[..., :3][bleeding]), quality=QUALITY, method=0)
        yield cell, sha256(content).hexdigest()[:20], content


def _bleeding(side: int, pointy: bool, rim: float) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The row and column that each pixel of a patch copies.

    A pixel within the `rim` copies itself, and one beyond it copies a pixel on the rim.
    """
    line = ((np.arange(side) + 0.5) / side * 2 - 1) * REACH
    inwards = rim / np.maximum(outwards(line, line[:, None], pointy), rim)
    rows, columns = (((at * inwards / REACH + 1) / 2 * side).astype(np.intp) for at in (line[:, None], line))
    return rows, columns
