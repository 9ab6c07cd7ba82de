"""The server's peak memory, with the GM and 8 players connected, who all know 100,000 hexes."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.support.country import NAMES, campaign_at, side_of
from benchmarks.support.measure import peak_megabytes
from benchmarks.support.serving import wending
from wending.maps.hex.grid import label_of

HEXES = 100_000
MOST_MEGABYTES = 400


def main() -> int:
    with TemporaryDirectory() as folder:
        with campaign_at(path := Path(folder, "memory"), "zones", hexes=HEXES, known=HEXES, players=len(NAMES)):
            pass
        with wending(path) as served, peak_megabytes(served.pid) as peak:
            for key in (*served.seats(), served.key("gm")):
                served.watch(key)
                served.post("preview", key, action="travel", args={"to": label_of((side_of(HEXES) // 10,) * 2)})
    held = peak.result() < MOST_MEGABYTES
    print(f"The server's peak memory: {peak.result():.0f} MB (under {MOST_MEGABYTES}{'' if held else ': MISSED'})")
    return int(not held)


if __name__ == "__main__":
    sys.exit(main())
