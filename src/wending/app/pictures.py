"""Pictures that the GM brings: to show, or to lie under a map."""

import struct
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from io import BytesIO
from math import ceil, floor

from msgspec import json
from PIL import Image, ImageOps

from wending.engine.command import Denied
from wending.formats.imported import Picture
from wending.maps.squares import covered
from wending.views.tiles import BLOCK, SIDE, Sheet, block_name

MOST_PIXELS = 64_000_000
MOST_MAP_PIXELS = 270_000_000
"""Enough for 16,384 each way, the most that map makers export."""

LONGEST_SIDE = 2560
PREVIEW_SIDE = 1280

Image.MAX_IMAGE_PIXELS = MOST_MAP_PIXELS


@contextmanager
def _opened(content: bytes, most: int, what: str) -> Iterator[Image.Image]:
    try:
        with Image.open(BytesIO(content), formats=("PNG", "JPEG", "WEBP", "GIF")) as source:
            if source.width * source.height > most:
                raise Image.DecompressionBombError
            yield source
    except Image.DecompressionBombError:
        raise Denied(f"{what} has more than {most // 1_000_000} million pixels.") from None
    except (OSError, ValueError, SyntaxError, TypeError, struct.error):  # The last two are from damaged EXIF.
        raise Denied(f"{what} is not a whole PNG, JPEG, WebP or GIF picture.") from None


def _flat(picture: Image.Image, colour: str) -> Image.Image:
    """Its visible pixels alone, with no metadata."""
    flat, layer = Image.new("RGB", picture.size, colour), picture.convert("RGBA")
    flat.paste(layer, mask=layer)
    return flat


def _webp(picture: Image.Image, **options: int) -> bytes:
    picture.save(content := BytesIO(), "WEBP", **options)
    return content.getvalue()


def fit_to_show(content: bytes) -> tuple[str, bytes]:
    """The picture's hash and bytes, as a WebP."""
    with _opened(content, MOST_PIXELS, "That") as source:
        flat = _flat(ImageOps.exif_transpose(source), "white")
    flat.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    shown = _webp(flat, quality=85)
    return sha256(shown).hexdigest(), shown


def reduced(picture: Picture) -> str:
    """A small copy of a map's picture, as a data URI."""
    with _opened(picture.content, MOST_MAP_PIXELS, "The map’s picture") as source:
        source.thumbnail((PREVIEW_SIDE, PREVIEW_SIDE))
        return f"data:image/webp;base64,{b64encode(_webp(_flat(source, 'black'), method=0)).decode()}"


def cut_up(picture: Picture) -> list[tuple[str, bytes]]:
    """What to store, by name, for `views.tiles` to draw from.

    It is never enlarged, and each stored pixel is the plain mean of those whose centres it covers. So no colour crosses
    from one square to the next, or further than a pixel within one.
    """
    with _opened(picture.content, MOST_MAP_PIXELS, "The map’s picture") as source:
        wide, tall = source.width / picture.width, source.height / picture.height
        pitch = max(1, floor(min(wide, tall, SIDE / BLOCK)))
        sheet = Sheet(ceil(picture.width / BLOCK), ceil(picture.height / BLOCK), pitch)
        stored = [(picture.hash, json.encode(sheet))]
        for x, y in covered((0, 0), sheet.across, sheet.down):
            block = _block(source, x * BLOCK * wide, y * BLOCK * tall, BLOCK * wide, BLOCK * tall, BLOCK * pitch)
            stored.append((block_name(picture.hash, (x, y)), _webp(block, lossless=True, quality=0, method=1)))
    return stored


def _block(source: Image.Image, left: float, top: float, width: float, height: float, side: int) -> Image.Image:
    part = _flat(source.crop((floor(left), floor(top), ceil(left + width) + 1, ceil(top + height) + 1)), "black")
    return part.resize((side, side), Image.Resampling.BOX, (left % 1, top % 1, left % 1 + width, top % 1 + height))
