"""A Universal VTT file: a red room and a blue one, 5 by 6 squares each, with a door between 4,2 and 5,2."""

import json
from base64 import b64encode
from io import BytesIO

from PIL import Image, ImageDraw

from tests.support.files.dungeons import spots

RED, BLUE = (170, 90, 70), (70, 100, 170)
_PITCH = 32


def cellar() -> dict[str, str | bytes]:
    """The cellar, as a file input takes it. One of its walls lies outside the picture."""
    picture, png = Image.new("RGB", (10 * _PITCH, 6 * _PITCH), RED), BytesIO()
    ImageDraw.Draw(picture).rectangle((5 * _PITCH, 0, *picture.size), BLUE)
    picture.save(png, "PNG")
    content = {
        "resolution": {"map_size": {"x": 10, "y": 6}, "pixels_per_grid": _PITCH},
        "line_of_sight": [
            spots((5, 2), (5, 0), (0, 0), (0, 6), (5, 6), (5, 3)),
            spots((5, 0), (10, 0), (10, 6), (5, 6)),
            spots((20, 0), (20, 6)),
        ],
        "portals": [{"bounds": spots((5, 2), (5, 3)), "closed": True}],
        "image": b64encode(png.getvalue()).decode(),
    }
    return {"name": "Cellar.dd2vtt", "mimeType": "application/octet-stream", "buffer": json.dumps(content).encode()}


def rooms_in(tiles: list[bytes]) -> set[tuple[int, int, int]]:
    """The rooms' colours that show in these tiles, allowing for compression."""
    shown = {colour for tile in tiles for _, colour in Image.open(BytesIO(tile)).convert("RGB").getcolors(256 * 256)}
    return {
        room
        for room in (RED, BLUE)
        if any(all(abs(a - b) < 12 for a, b in zip(room, colour, strict=True)) for colour in shown)
    }
