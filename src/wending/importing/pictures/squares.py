"""Cutting a picture into blocks of squares: one that the GM has aligned, or one that came in a battle map's file."""

from hashlib import sha256
from math import ceil, floor

from msgspec import json
from PIL import Image

from wending.app.pictures import MOST_MAP_PIXELS, Colour, data_uri, opened, shrunk, webp
from wending.content.maps.draft import SquareMapDraft
from wending.formats.imported import Picture
from wending.generation.progress import Progress, unwatched, watched
from wending.importing.pictures.cutting import CutPicture, excerpt
from wending.maps.alignment import Alignment
from wending.maps.box import Box, carried, scale_between
from wending.maps.square.map import Square, covered
from wending.views.maps.patches import PAPER
from wending.views.maps.tiles import BLOCK, SIDE, PictureLayout, block_name

PREVIEW_SIDE = 1280

SQUARES_SEEN = 3
"""The horizon of a picture under squares, unless the GM says otherwise, since nothing in a picture stops sight."""


def cut(picture: Image.Image, alignment: Alignment, pixels: Box, content: bytes, progress: Progress) -> CutPicture:
    """An aligned picture as a lit map that is all floor. It is stored under a hash of its file's `content`."""
    hash = sha256(json.encode(alignment) + content).hexdigest()
    squares = tuple((cell, Square()) for cell in alignment.cells)
    return CutPicture(
        SquareMapDraft("", squares, dark=False, picture=hash, alignment=alignment),
        _blocks(picture, hash, alignment.extent, pixels, PAPER, progress),
        {"width": alignment.columns, "height": alignment.rows},
    )


def cut_up(picture: Picture) -> list[tuple[str, bytes]]:
    """The named pieces to store of a battle map's picture."""
    with opened(picture.content, MOST_MAP_PIXELS, "The map’s picture") as source:
        return _blocks(source, picture.hash, (0, 0, picture.width, picture.height), (0, 0, *source.size), "black")


def reduced(picture: Picture) -> str:
    """A small copy of a battle map's picture, as a data URI."""
    with opened(picture.content, MOST_MAP_PIXELS, "The map’s picture") as source:
        return data_uri(shrunk(source, PREVIEW_SIDE, "black"))


def _blocks(
    source: Image.Image, hash: str, squares: Box, pixels: Box, colour: Colour, progress: Progress = unwatched
) -> list[tuple[str, bytes]]:
    """Cut a picture into the named blocks from which `views.maps.tiles` draws squares.

    - `squares`: the squares that the picture covers.
    - `pixels`: the part of the picture that covers them.
    - `colour`: what shows through transparent pixels.

    The picture is never enlarged, and each stored pixel is the plain mean of those whose centres it covers. So no
    colour crosses from one square to the next, or further than a pixel within one.
    """
    (wide, tall), (left, top) = scale_between(squares, pixels), carried((0, 0), squares, pixels)
    pitch = max(1, floor(min(wide, tall, SIDE / BLOCK)))
    layout = PictureLayout(ceil(squares[2] / BLOCK), ceil(squares[3] / BLOCK), pitch)
    stored = [(hash, json.encode(layout))]
    for x, y in watched(covered((0, 0), layout.across, layout.down), layout.across * layout.down, progress):
        west, north = left + x * BLOCK * wide, top + y * BLOCK * tall
        part, within = excerpt(source, (west, north, west + BLOCK * wide, north + BLOCK * tall), colour)
        block = part.resize((BLOCK * pitch, BLOCK * pitch), Image.Resampling.BOX, within)
        stored.append((block_name(hash, (x, y)), webp(block, lossless=True, quality=0, method=1)))
    return stored
