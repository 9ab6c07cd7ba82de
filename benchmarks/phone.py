"""What a phone fetches between the join link and its map, in the zones demo. It needs Chromium, as the tests do."""

import sys
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Request

from benchmarks.support.chromium import chromium
from benchmarks.support.serving import wending
from wending.app import files
from wending.app.books import installed_books

MOST_KILOBYTES = 400


def main() -> int:
    requests: list[Request] = []
    frames: list[bytes] = []

    def note(request: Request) -> None:
        requests.append(request)

    def keep(frame: str | bytes) -> None:
        frames.append(frame.encode() if isinstance(frame, str) else frame)

    with TemporaryDirectory() as folder:
        path = Path(folder, "phone")
        files.create(path, installed_books(), "Demo", ["zones"], demo=True)
        with wending(path) as served, chromium() as browser:
            name = served.post("lobby", served.key("join"))["characters"][0]["name"]
            page = browser.new_page(viewport={"width": 390, "height": 844}, is_mobile=True, has_touch=True)
            page.on("requestfinished", note)
            page.on("websocket", lambda socket: socket.on("framereceived", keep))
            page.goto(served.links["join"])
            page.get_by_role("button", name=name).click()
            page.get_by_role("navigation").get_by_text("Map", exact=True).click()
            page.locator(".leaflet-container canvas").first.wait_for()
            page.evaluate("document.fonts.ready")
            page.wait_for_load_state("networkidle")
            sizes = [request.sizes() for request in requests]
    fetched = sum(each["responseHeadersSize"] + each["responseBodySize"] for each in sizes) / 1e3
    # The browser does not tell a frame's size on the wire, where it is deflated.
    pushed = len(zlib.compress(b"".join(frames))) / 1e3
    held = fetched + pushed < MOST_KILOBYTES
    print(
        f"A phone's first load: {fetched + pushed:.0f} kB (under {MOST_KILOBYTES}{'' if held else ': MISSED'}), "
        f"{fetched:.0f} in {len(sizes)} requests and {pushed:.0f} on the socket"
    )
    return int(not held)


if __name__ == "__main__":
    sys.exit(main())
