"""Pictures that the GM shows."""

import struct
from hashlib import sha256
from io import BytesIO

from PIL import Image, ImageOps

from wending.engine.command import Denied

MOST_PIXELS = 64_000_000
LONGEST_SIDE = 2560


def fit_to_show(content: bytes) -> tuple[str, bytes]:
    """The picture's hash and bytes, as a WebP of its visible pixels alone, with no metadata."""
    try:
        with Image.open(BytesIO(content), formats=("PNG", "JPEG", "WEBP", "GIF")) as source:
            if source.width * source.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            upright = ImageOps.exif_transpose(source).convert("RGBA")
    except Image.DecompressionBombError:
        raise Denied(f"That picture has more than {MOST_PIXELS // 1_000_000} million pixels.") from None
    except (OSError, ValueError, SyntaxError, TypeError, struct.error):  # The last two are from damaged EXIF.
        raise Denied("That is not a whole PNG, JPEG, WebP or GIF picture.") from None
    flat = Image.new("RGB", upright.size, "white")
    flat.paste(upright, mask=upright)
    flat.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    flat.save(shown := BytesIO(), "WEBP", quality=85)
    return sha256(shown.getvalue()).hexdigest(), shown.getvalue()
