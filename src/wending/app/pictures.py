"""Pictures that the GM brings: to show, or to lie under a map."""

import struct
import warnings
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from io import BytesIO
from math import ceil, floor

import numpy as np
from msgspec import json
from PIL import Image, ImageOps

from wending.engine.rules.command import Denied
from wending.formats.imported import Picture
from wending.formats.pictures import PICTURE_FORMATS
from wending.maps.box import Box, carried, scale_between
from wending.maps.square.map import covered
from wending.views.maps.patches import PAPER
from wending.views.maps.tiles import BLOCK, SIDE, Sheet, block_name

MOST_PIXELS = 64_000_000
MOST_MAP_PIXELS = 270_000_000
"""Enough for 16,384 each way, the most that map makers export."""

LONGEST_SIDE = 2560
PREVIEW_SIDE = 1280

Colour = str | tuple[int, int, int]

Image.MAX_IMAGE_PIXELS = MOST_MAP_PIXELS
warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # Such a picture is refused, in plainer words.


@contextmanager
def _opened(content: bytes, most: int, what: str) -> Iterator[Image.Image]:
    try:
        with Image.open(BytesIO(content), formats=PICTURE_FORMATS) as source:
            if source.width * source.height > most:
                raise Image.DecompressionBombError
            yield _in_eight_bits(source)
    except Image.DecompressionBombError:
        raise Denied(f"{what} has more than {most // 1_000_000} million pixels.") from None
    except (OSError, ValueError, SyntaxError, TypeError, struct.error):  # The last two are from damaged EXIF.
        raise Denied(f"{what} is not a whole picture of a kind that Wending reads, such as PNG or JPEG.") from None


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """The picture in a mode that converts and resizes truly. Pillow would clip deep greys to white, not scale them."""
    if picture.mode in ("1", "L", "LA", "P", "RGB", "RGBA"):
        return picture
    if not picture.mode.startswith(("I", "F")):
        return picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    deep = np.nan_to_num(np.asarray(picture))
    whites = (2**16 - 1,) if picture.mode.startswith("I;16") else (1, 2**8 - 1, 2**16 - 1)
    white = next((each for each in whites if deep.max() <= each), float(deep.max()))
    grey = Image.fromarray((deep * np.float32(255 / white)).round().clip(0, 255).astype(np.uint8))
    if "transparency" in picture.info:
        grey.putalpha(Image.fromarray(deep != picture.info["transparency"]))
    grey.getexif().update(picture.getexif())
    return grey


def upright(content: bytes, name: str) -> Image.Image:
    """A map's picture, turned as the camera says that it should be."""
    with _opened(content, MOST_MAP_PIXELS, name) as source:
        ImageOps.exif_transpose(source, in_place=True)
        return source


def flattened(picture: Image.Image, colour: Colour) -> Image.Image:
    """Its visible pixels alone, with no metadata."""
    flat, layer = Image.new("RGB", picture.size, colour), picture.convert("RGBA")
    flat.paste(layer, mask=layer)
    return flat


def webp(picture: Image.Image, **options: int) -> bytes:
    picture.save(content := BytesIO(), "WEBP", **options)
    return content.getvalue()


def fit_to_show(content: bytes) -> tuple[str, bytes]:
    """The picture's hash and bytes, as a WebP."""
    with _opened(content, MOST_PIXELS, "That") as source:
        flat = flattened(ImageOps.exif_transpose(source), "white")
    flat.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    shown = webp(flat, quality=85)
    return sha256(shown).hexdigest(), shown


def data_uri(picture: Image.Image, longest: int, colour: Colour) -> str:
    """Of a small copy. The picture itself is shrunk."""
    picture.thumbnail((longest, longest))
    return f"data:image/webp;base64,{b64encode(webp(flattened(picture, colour), method=0)).decode()}"


def reduced(picture: Picture) -> str:
    with _opened(picture.content, MOST_MAP_PIXELS, "The map’s picture") as source:
        return data_uri(source, PREVIEW_SIDE, "black")


def cut_up(picture: Picture) -> list[tuple[str, bytes]]:
    with _opened(picture.content, MOST_MAP_PIXELS, "The map’s picture") as source:
        squares = (0, 0, picture.width, picture.height)
        return cut_into_blocks(source, picture.hash, squares, (0, 0, *source.size), "black")


def cut_into_blocks(
    source: Image.Image, hash: str, squares: Box, pixels: Box, colour: Colour
) -> list[tuple[str, bytes]]:
    """What to store, by name, for `views.tiles` to draw these `squares` from these `pixels`, over a `colour`.

    It is never enlarged, and each stored pixel is the plain mean of those whose centres it covers. So no colour crosses
    from one square to the next, or further than a pixel within one.
    """
    (wide, tall), (left, top) = scale_between(squares, pixels), carried((0, 0), squares, pixels)
    pitch = max(1, floor(min(wide, tall, SIDE / BLOCK)))
    sheet = Sheet(ceil(squares[2] / BLOCK), ceil(squares[3] / BLOCK), pitch)
    stored = [(hash, json.encode(sheet))]
    for x, y in covered((0, 0), sheet.across, sheet.down):
        west, north = left + x * BLOCK * wide, top + y * BLOCK * tall
        part, within = excerpt(source, (west, north, west + BLOCK * wide, north + BLOCK * tall), colour)
        block = part.resize((BLOCK * pitch, BLOCK * pitch), Image.Resampling.BOX, within)
        stored.append((block_name(hash, (x, y)), webp(block, lossless=True, quality=0, method=1)))
    return stored


def excerpt(source: Image.Image, box: Box, colour: Colour) -> tuple[Image.Image, Box]:
    """The whole pixels round a box, with blank paper beyond the picture, and where the box lies in them."""
    left, top, right, bottom = floor(box[0]), floor(box[1]), ceil(box[2]) + 1, ceil(box[3]) + 1
    part, inside = Image.new("RGB", (right - left, bottom - top), PAPER), (max(left, 0), max(top, 0))
    ends = max(inside[0], min(right, source.width)), max(inside[1], min(bottom, source.height))
    part.paste(flattened(source.crop((*inside, *ends)), colour), (inside[0] - left, inside[1] - top))
    return part, (box[0] - left, box[1] - top, box[2] - left, box[3] - top)
