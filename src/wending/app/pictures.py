"""Opening the pictures that a GM brings, and saving them again with nothing but their pixels."""

import struct
import warnings
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from io import BytesIO
from math import ceil

import numpy as np
from PIL import Image, ImageOps

from wending.app.picture_paging import decoded
from wending.engine.rules.command import Denied
from wending.formats.pictures import PICTURE_FORMATS

MOST_PIXELS = 64_000_000
MOST_MAP_PIXELS = 270_000_000
"""The most pixels in a map's picture: enough for 16,384 each way, the most that map makers export."""

LONGEST_SIDE = 2560
_BAND = 32

Colour = str | tuple[int, int, int]

Image.MAX_IMAGE_PIXELS = MOST_MAP_PIXELS
warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # Such a picture is refused, in plainer words.


@contextmanager
def opened(content: bytes, most: int, what: str) -> Iterator[Image.Image]:
    """Open a picture of at `most` so many pixels. Raises `Denied`, with a reason that calls it `what`."""
    try:
        with Image.open(BytesIO(content), formats=PICTURE_FORMATS) as source:
            if source.width * source.height > most:
                raise Image.DecompressionBombError
            with decoded(_in_eight_bits(source)) as picture:
                yield picture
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


@contextmanager
def upright(content: bytes, name: str) -> Iterator[Image.Image]:
    """Open a map's picture, turned as the camera says that it should be."""
    with opened(content, MOST_MAP_PIXELS, name) as source:
        ImageOps.exif_transpose(source, in_place=True)
        yield source


def flattened(picture: Image.Image, colour: Colour) -> Image.Image:
    """A picture's visible pixels on a plain colour, with no metadata."""
    flat, layer = Image.new("RGB", picture.size, colour), picture.convert("RGBA")
    flat.paste(layer, mask=layer)
    return flat


def webp(picture: Image.Image, **options: int) -> bytes:
    content = BytesIO()
    picture.save(content, "WEBP", **options)
    return content.getvalue()


def fit_to_show(content: bytes) -> tuple[str, bytes]:
    """Shrink a handout's picture to fit a screen, and give its hash and its bytes as a WebP."""
    with opened(content, MOST_PIXELS, "That") as source:
        flat = flattened(ImageOps.exif_transpose(source), "white")
    flat.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    shown = webp(flat, quality=85)
    return sha256(shown).hexdigest(), shown


def shrunk(picture: Image.Image, longest: int, colour: Colour) -> Image.Image:
    """A small and `flattened` copy of a picture. It is made a band at a time, since the picture may be huge."""
    factor = max(1, max(picture.size) // longest)
    small, tall = Image.new("RGB", (ceil(picture.width / factor), ceil(picture.height / factor))), _BAND * factor
    for top in range(0, picture.height, tall):
        band = picture.crop((0, top, picture.width, min(top + tall, picture.height)))
        small.paste(flattened(band, colour).reduce(factor), (0, top // factor))
    small.thumbnail((longest, longest))
    return small


def data_uri(picture: Image.Image) -> str:
    return f"data:image/webp;base64,{b64encode(webp(picture, method=0)).decode()}"
