"""A map's picture in tiles, each made only of what its viewer knows.

A picture is stored in lossless blocks of squares. Known pixels are pasted from a block onto a blank one before it is
scaled or compressed, so that no other pixel has any part in the bytes that are sent. Each square is taken from
the edition of the picture in which its viewer last saw it.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from io import BytesIO
from math import ceil

from msgspec import Struct, json
from PIL import Image, ImageDraw

from wending.maps.hex.grid import Cell
from wending.maps.hex.map import HexMap
from wending.maps.layer import Layer
from wending.maps.square.map import Square, covered
from wending.views.maps.masks import BLOCK as BLOCK
from wending.views.maps.masks import Shapes, known_shapes, masked
from wending.views.maps.patches import PAPER, SPAN, Patchwork

SIDE = 256
"""The pixels along a tile."""

TOP_LEVEL = 4
QUALITY = 75

_CACHED_TILES = 32
"""The size of each level's cache of blocks, as the number of tiles that they would fill."""

_BEYOND = Image.new("RGB", (SIDE, SIDE), PAPER)
"""The block under squares that were added beyond the picture."""

_INK = (60, 50, 40)


class PictureLayout(Struct, frozen=True):
    """A stored picture's size in blocks, and its pixels to a square, which are kept under its hash."""

    across: int
    down: int
    pitch: int


class Mosaic(Struct, frozen=True):
    """One viewer's picture of one map. `tile` takes a level, x and y; at level 0 it is `span` map units each way."""

    span: int
    tile: Callable[[int, int, int], Image.Image]

    def webp(self, level: int, x: int, y: int) -> bytes:
        return _webp(self.tile(level, x, y))


def _webp(tile: Image.Image) -> bytes:
    content = BytesIO()
    tile.save(content, "WEBP", quality=QUALITY, method=0)
    return content.getvalue()


def block_name(picture: str, block: Cell) -> str:
    return f"{picture}/{block[0]},{block[1]}"


class Tiles:
    """Makes and caches a campaign's tiles, for any thread. `stored` gives what the campaign keeps under a name."""

    def __init__(self, stored: Callable[[str], bytes]) -> None:
        self._stored = stored
        self._scaled = [lru_cache(_CACHED_TILES * 4**level)(self._block) for level in range(TOP_LEVEL + 1)]
        self._patchwork = Patchwork(stored, SIDE, TOP_LEVEL + 1)

    def of_patches(self, land: HexMap) -> Mosaic:
        """The picture that is made of the patches of these hexes."""
        return Mosaic(SPAN, partial(self._patchwork.pixels, land))

    def of_blocks(self, picture: str, earlier: Sequence[str], known: Layer[Square] | None) -> Mosaic:
        """A square map's picture, masked as `pixels` does."""
        return Mosaic(BLOCK, partial(self.pixels, picture, known, earlier=earlier))

    def webp(self, picture: str, known: Layer[Square] | None, level: int, x: int, y: int) -> bytes:
        return _webp(self.pixels(picture, known, level, x, y))

    def pixels(
        self, picture: str, known: Layer[Square] | None, level: int, x: int, y: int, earlier: Sequence[str] = ()
    ) -> Image.Image:
        """A tile, black wherever it is not `known`. With None, for the GM, nothing is masked.

        `earlier` has the pictures that this one replaced, by edition. One that is empty stands for no picture.
        """
        tile, blocks, side = Image.new("RGB", (SIDE, SIDE)), 2**level, SIDE // 2**level
        corner = x * blocks, y * blocks
        masks = None if known is None else known_shapes(known, corner, blocks)
        for block in covered(corner, blocks, blocks):
            shapes = None if masks is None else masks.get(block, ())
            if shapes != ():
                shown = self._scaled[level]((*earlier, picture), block, shapes, side)
                tile.paste(shown, (block[0] % blocks * side, block[1] % blocks * side))
        if known is not None and "" in earlier:
            _draw_bare_walls(tile, known, earlier, corner, blocks)
        return tile

    def _block(self, pictures: tuple[str, ...], block: Cell, shapes: Shapes | None, side: int) -> Image.Image:
        if shapes is None:
            shown = self._whole(pictures[-1], block)
        else:
            newest = len(pictures) - 1
            editions = {edition for edition, _, _ in shapes}
            shown = masked({each: self._whole(pictures[min(each, newest)], block) for each in editions}, shapes)
        return shown.resize((side, side), Image.Resampling.BICUBIC if side > shown.width else Image.Resampling.BOX)

    def _whole(self, picture: str, block: Cell) -> Image.Image:
        layout = json.decode(self._stored(picture), type=PictureLayout) if picture else None
        if layout is None or not (0 <= block[0] < layout.across and 0 <= block[1] < layout.down):
            return _BEYOND
        return Image.open(BytesIO(self._stored(block_name(picture, block))), formats=("WEBP",)).convert("RGB")


def _draw_bare_walls(
    tile: Image.Image, known: Layer[Square], earlier: Sequence[str], corner: Cell, blocks: int
) -> None:
    """Draw the walls of the squares that were last seen before the map had any picture, and so are blank paper."""
    painter, (left, top), pitch = ImageDraw.Draw(tile), (at * BLOCK for at in corner), SIDE / (blocks * BLOCK)
    for cell in covered((left, top), blocks * BLOCK, blocks * BLOCK):
        square = known.get(cell)
        if square and square.edition < len(earlier) and not earlier[square.edition]:
            for wall in square.walls:
                ends = [((x - left) * pitch, (y - top) * pitch) for x, y in wall.ends]
                painter.line(ends, _INK, ceil(pitch / 6))
