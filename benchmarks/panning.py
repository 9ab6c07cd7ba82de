"""Dragging the GM's map of 100,000 hexes with the CPU slowed four times, against a map of 2,500. It needs Chromium."""

import sys
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from benchmarks.support.chromium import chromium
from benchmarks.support.country import campaign_at
from benchmarks.support.measure import within
from benchmarks.support.serving import TIMEOUT, wending

SMOOTH = 0.034
"""The seconds between frames, at 30 a second."""

_TIME_FRAMES = """() => {
    window.frameTimes = [];
    const note = (time) => { frameTimes.push(time); requestAnimationFrame(note); };
    requestAnimationFrame(note);
}"""


def frame_gaps(browser: Browser, path: Path, hexes: int) -> list[float]:
    """The seconds between frames, shortest first, over six drags into land that has not been drawn yet."""
    with campaign_at(path, "zones", hexes=hexes):
        pass
    with wending(path) as served, browser.new_page(viewport={"width": 1366, "height": 768}) as page:
        page.goto(served.links["gm"])
        page.locator(".leaflet-container canvas").first.wait_for(timeout=TIMEOUT * 1000)
        page.wait_for_timeout(2000)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.evaluate(_TIME_FRAMES)
        for _ in range(6):
            page.mouse.move(850, 550)
            page.mouse.down()
            page.mouse.move(550, 350, steps=40)
            page.mouse.up()
        times = page.evaluate("frameTimes")
    return sorted((after - before) / 1000 for before, after in pairwise(times))


def main() -> int:
    with TemporaryDirectory() as folder, chromium() as browser:
        large, small = (frame_gaps(browser, Path(folder, str(hexes)), hexes) for hexes in (100_000, 2500))
    held = [
        within("The median frame, to that of the small map", large[len(large) // 2], small[len(small) // 2], 1.25),
        within("19 frames in 20, to 30 a second", large[len(large) * 19 // 20], SMOOTH, 1),
    ]
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
