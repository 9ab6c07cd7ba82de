"""The server's peak memory: with 8 players who all know 100,000 hexes, and while it imports a huge picture."""

import sys
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from benchmarks.support.country import NAMES, campaign_at, side_of
from benchmarks.support.measure import peak_megabytes, under
from benchmarks.support.serving import wending
from wending.maps.hex.grid import label_of

HEXES = 100_000
PIXELS, SQUARES = 16_000, 100


def at_play(path: Path) -> float:
    """The GM and the players connect, and each previews a long route."""
    with campaign_at(path, "zones", hexes=HEXES, known=HEXES, players=len(NAMES)):
        pass
    with wending(path) as served, peak_megabytes(served.pid) as peak:
        for key in (*served.seats(), served.key("gm")):
            served.watch(key)
            served.post("preview", key, action="travel", args={"to": label_of((side_of(HEXES) // 10,) * 2)})
    return peak.result()


def huge_picture() -> bytes:
    """A JPEG in full colour, of flagstones in shades of grey."""
    content, stones = BytesIO(), Image.effect_noise((PIXELS // 20,) * 2, 40).convert("RGB")
    stones.resize((PIXELS, PIXELS), Image.Resampling.NEAREST).save(content, "JPEG")
    return content.getvalue()


def importing(path: Path) -> float:
    """The picture is studied and then imported, as the browser does it."""
    with campaign_at(path, "5e", hexes=100):
        pass
    upload = {"filename": "huge.jpg", "content": b64encode(huge_picture()).decode()}
    alignment = {"shape": "square", "columns": SQUARES, "rows": SQUARES, "first": (0, 0)}
    with wending(path) as served, peak_megabytes(served.pid) as peak:
        served.post("import/picture/study", served.key("gm"), **upload)
        served.post("import/picture", served.key("gm"), **upload, alignment=alignment, name="Huge")
    return peak.result()


def main() -> int:
    with TemporaryDirectory() as folder:
        held = [
            under(f"{HEXES:,} hexes and 8 players", at_play(Path(folder, "play")), 300),
            under(f"A picture of {PIXELS:,} pixels each way", importing(Path(folder, "picture")), 600),
        ]
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
