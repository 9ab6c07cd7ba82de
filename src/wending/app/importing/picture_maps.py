"""Any picture as a map."""

from hashlib import sha256

from msgspec import Struct, json
from msgspec.structs import replace
from PIL import Image

from wending.app.files import command
from wending.app.importing.hex_cutting import cut_into_patches
from wending.app.pictures import cut_into_blocks, upright
from wending.content.maps.draft import HexMapDraft, SquareMapDraft
from wending.engine.rules.command import Command, Denied
from wending.maps.alignment import MOST_HEXES, Alignment
from wending.maps.box import Box
from wending.maps.hex.map import Hex
from wending.maps.square.map import Square
from wending.views.maps.patches import PAPER

FEWEST_PIXELS = 8
"""Across a hex or a square."""

MOST_STRETCH = 2
"""How many times wider than tall, or taller than wide, a cell may be drawn."""

TERRAIN = "plains"
"""Of every hex, until the GM paints it."""


class PictureMap(Struct, frozen=True):
    """`pieces` are stored with the command that takes the `draft`."""

    draft: HexMapDraft | SquareMapDraft
    pieces: list[tuple[str, bytes]]

    def adding(self, name: str, horizon: int | None, start: str = "", entrance: str = "") -> Command:
        draft = replace(self.draft, name=name.strip()[:100] or "Map", horizon=horizon)
        return command("add-map", {"draft": draft, "start": start, "entrance": entrance})

    def replacing(self, map: str) -> Command:
        return command("repicture", {"draft": self.draft, "map": map})


def cut(content: bytes, filename: str, alignment: Alignment) -> PictureMap:
    """Raises `Denied` if the grid cannot be this picture's."""
    picture = upright(content, filename)
    pixels = _pixels_under(alignment, picture)
    if alignment.shape == "square":
        hash = sha256(json.encode(alignment) + content).hexdigest()
        squares = tuple((cell, Square()) for cell in alignment.cells)
        floor = SquareMapDraft("", squares, dark=False, picture=hash, alignment=alignment)
        return PictureMap(floor, cut_into_blocks(picture, hash, alignment.extent, pixels, PAPER))
    if (count := alignment.columns * alignment.rows) > MOST_HEXES:
        raise Denied(f"That is {count:,} hexes, and a picture can have {MOST_HEXES:,} at most.")
    patches = list(cut_into_patches(picture, alignment, pixels))
    hexes = tuple((cell, Hex(TERRAIN, patch=name)) for cell, name, _ in patches)
    pieces = {name: content for _, name, content in patches}
    return PictureMap(HexMapDraft("", alignment.grid, hexes, alignment=alignment), [*pieces.items()])


def _pixels_under(alignment: Alignment, picture: Image.Image) -> Box:
    left, top, right, bottom = alignment.box
    pixels = left * picture.width, top * picture.height, right * picture.width, bottom * picture.height
    if right <= left or bottom <= top:
        raise Denied("The grid must run from its top left to its bottom right.")
    wide, tall = (pixels[2] - pixels[0]) / alignment.columns, (pixels[3] - pixels[1]) / alignment.rows
    grid = f"With {alignment.columns} columns and {alignment.rows} rows, each cell is {wide:.0f} by {tall:.0f} pixels"
    if min(wide, tall) < FEWEST_PIXELS:
        raise Denied(f"{grid}. It takes at least {FEWEST_PIXELS} each way.")
    if max(wide / tall, tall / wide) > MOST_STRETCH:
        raise Denied(f"{grid}, which is far out of shape. Check both numbers.")
    if max(right - left, bottom - top) > 1.5:
        raise Denied("The grid is much larger than the picture.")
    return pixels
