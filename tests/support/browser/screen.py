"""What the GM's laptop, a phone and the TV have in common."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from math import sqrt

from playwright.sync_api import Locator, Page, expect

from tests.support.paths import ROOT
from wending.maps.hex.grid import cell_of
from wending.maps.square.map import square_of

AXE = ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js"

_SCALE_AND_ORIGIN = """overlay => {
    const origin = overlay.getBoundingClientRect(), frame = overlay.closest('.frame').getBoundingClientRect();
    return [Number(overlay.dataset.scale), origin.x - frame.x, origin.y - frame.y];
}"""
_MIDDLE = """zone => {
    const box = zone.getBoundingClientRect(), frame = zone.closest('.frame').getBoundingClientRect();
    return {x: box.x + box.width / 2 - frame.x, y: box.y + box.height / 2 - frame.y};
}"""


def centre_of(label: str) -> tuple[float, float]:
    """The centre, in map units, of a square or of a hex on a flat-topped map whose even columns sit lower."""
    if square := square_of(label):
        return square[0] + 0.5, square[1] + 0.5
    column, row = cell_of(label)
    return 1.5 * column, sqrt(3) * (row - column % 2 / 2)


class Screen:
    """A device's page, which counts its user's taps. Typing a number or a name counts as one."""

    touch = False

    def __init__(self, page: Page):
        self.page = page
        self.taps = 0
        self.clock = page.get_by_role("timer")
        self.map = page.locator(".frame")
        self.token = self.map.locator(".token.active")
        self.route = self.map.locator(".route")
        self.ping = self.map.locator(".ping")
        self.handout = page.get_by_role("article", name="Handout")
        self.place = page.get_by_role("region", name="Selected place")
        self.queue = page.get_by_role("region", name="Waiting")
        self.log = page.get_by_role("list", name="Log")
        self.lost = page.get_by_role("alert").filter(has_text="Connection lost")

    def button(self, name: str, within: Locator | None = None) -> Locator:
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def tap(self, target: Locator, **where) -> None:
        self.taps += 1
        (target.tap if self.touch else target.click)(**where)

    def press(self, name: str, within: Locator | None = None) -> None:
        self.tap(self.button(name, within))

    def type(self, target: Locator, text: str | int) -> None:
        self.taps += 1
        target.fill(str(text))

    def choose(self, menu: Locator, label: str) -> None:
        """Pick from a menu, which counts as two taps."""
        self.taps += 2
        expect(menu).to_be_enabled()
        menu.select_option(label=label)

    def fill_in(self, offer: str, **fields: str) -> None:
        """Open an offer's form, type into the fields whose labels start so, and send it."""
        self.press(offer)
        form = self.page.get_by_role("form", name=offer, exact=True)
        for label, text in fields.items():
            self.type(form.get_by_label(re.compile(f"^{label}")), text)
        self.press(offer, form)
        expect(form).to_be_hidden()

    def submit(self, form: Locator) -> None:
        self.press(form.get_attribute("aria-label"), form)
        expect(form).to_be_hidden()

    def send(self, label: str, text: str, verb: str) -> None:
        self.type(self.page.get_by_label(label), text)
        self.press(verb)

    @contextmanager
    def at_most(self, taps: int) -> Iterator[None]:
        before = self.taps
        yield
        assert 0 < self.taps - before <= taps, f"It took {self.taps - before} taps."

    def zone(self, label: str, frame: Locator | None = None) -> Locator:
        return (frame or self.map).locator(f'[data-zone="{label}"]')

    def _position(self, place: str | tuple[float, float], frame: Locator) -> dict[str, float]:
        if isinstance(place, str) and not (square_of(place) or cell_of(place)):
            return self.zone(place, frame).evaluate(_MIDDLE)
        scale, origin_x, origin_y = frame.locator("[data-scale]").evaluate(_SCALE_AND_ORIGIN)
        x, y = centre_of(place) if isinstance(place, str) else place
        return {"x": origin_x + x * scale, "y": origin_y + y * scale}

    def on_screen(self, place: str | tuple[float, float]) -> tuple[float, float]:
        """Where a place is, or a point in the map's own units."""
        within, frame = self._position(place, self.map), self.map.bounding_box()
        return frame["x"] + within["x"], frame["y"] + within["y"]

    def tap_place(self, label: str, within: Locator | None = None) -> None:
        frame = within.locator(".frame") if within else self.map
        self.tap(frame, position=self._position(label, frame))

    def pick(self, label: str) -> None:
        self.tap_place(label)
        expect(self.place.get_by_role("heading", level=2)).to_contain_text(label)

    def travel(self, to: str) -> None:
        self.pick(to)
        self.press("Go", self.place)

    def type_dice(self, *faces: int) -> None:
        """Type the dice of the roll that waits, and see them taken, so that the next roll's go in its own boxes."""
        for number, face in enumerate(faces, 1):
            self.type(self.queue.get_by_label(f"Die {number},"), face)
        self.press("Use my roll", self.queue)
        expect(self.button("Use my roll", self.queue)).to_be_hidden()

    def roll_for(self, prompt: str, *faces: int) -> None:
        """Wait until this roll is asked for, and type its dice."""
        expect(self.queue).to_contain_text(prompt)
        self.type_dice(*faces)

    def expect_group(self, at: str, time: str) -> None:
        expect(self.token).to_have_attribute("data-label", at)
        expect(self.clock).to_contain_text(time)

    def expect_figure(self, name: str, at: str) -> None:
        expect(self.map.locator("[data-figure]", has_text=name[0])).to_have_attribute("data-label", at)

    def expect_accessible(self) -> None:
        """Check that axe finds nothing serious."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations'], iframes: false, preload: false})")[
            "violations"
        ]
        serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
        faults = [
            f"{fault['id']}: {node['html']}\n{node['failureSummary']}" for fault in serious for node in fault["nodes"]
        ]
        assert not faults, "\n".join(faults)
