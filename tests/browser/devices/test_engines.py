"""One short game in each engine that people's phones, laptops and TVs have."""

import json
import re
import time
from urllib.parse import urlsplit

import msgspec
import pytest
from playwright.sync_api import expect

from tests.support.browser import engines
from tests.support.browser.engines import eventually
from tests.support.browser.screen import centre_of
from tests.support.browser.server import HOST
from tests.support.server.served import Caller
from wending.content.maps.square_text import read_plan

TOO_OLD = re.compile(r"^This browser is too old for Wending, which needs Safari 15.4, Chrome 87 .* newer.$")
CELLAR = read_plan("......\n..~~..\n..~~..\n......", name="Cellar", dark=False)

_PRESS = """(name => {
    const isReady = each => !each.matches(':disabled, [aria-disabled="true"]');
    const named = each => each.textContent.trim() === name && each.offsetWidth && isReady(each);
    const button = [...document.querySelectorAll('button')].find(named);
    if (!button) return false;
    button.scrollIntoView({block: 'nearest'});
    const {x, y, width, height} = button.getBoundingClientRect();
    const uncovered = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (uncovered) button.click();
    return uncovered;
})"""
_ON_SCREEN = """((x, y) => {
    const overlay = document.querySelector('.frame [data-scale]'), scale = Number(overlay?.dataset.scale);
    const origin = overlay?.getBoundingClientRect();
    return origin ? [origin.x + x * scale, origin.y + y * scale] : null;
})"""
_CHOSEN = """(label => document.querySelector('[aria-label="Selected place"] h2')?.textContent.includes(label))"""
_GATHER_ERRORS = """(() => {
    window.errors = [];
    addEventListener('error', ({error}) => error && errors.push(`${error}\\n${error.stack}`));
    addEventListener('unhandledrejection', ({reason}) => errors.push(`${reason}\\n${reason.stack}`));
})"""
_PAINT = """((x, y) => {
    for (const canvas of document.querySelectorAll('.frame .leaflet-tile canvas')) {
        const box = canvas.getBoundingClientRect(), dots = canvas.width / box.width;
        if (x < box.left || x >= box.right || y < box.top || y >= box.bottom) continue;
        return [...canvas.getContext('2d').getImageData((x - box.x) * dots, (y - box.y) * dots, 1, 1).data].slice(0, 3);
    }
})"""


class Device:
    """A person at a browser, who waits for what they want to appear."""

    def __init__(self, browser):
        self.browser = browser

    def __enter__(self):
        return self

    def __exit__(self, kind, failure, _):
        if failure:
            failure.add_note(
                self.browser.evaluate("`The page, ${innerWidth} wide, reads:\\n${document.body.innerText}`")
            )

    def call(self, function, *arguments):
        return self.browser.evaluate(f"{function}(...{json.dumps(arguments)})")

    def open(self, link):
        self.browser.open(link.replace(HOST, "127.0.0.1"))
        self.arrive_at(urlsplit(link).path)

    def arrive_at(self, path):
        eventually(lambda: self.browser.evaluate("location.pathname") == path, path)
        self.call(_GATHER_ERRORS)

    def expect_no_errors(self):
        assert self.browser.evaluate("window.errors") == []

    def reads(self, words):
        return words in (self.browser.evaluate("document.body?.innerText") or "")

    def expect_text(self, words):
        eventually(lambda: self.reads(words), repr(words))

    def expect_element(self, selector):
        eventually(lambda: self.call("(each => !!document.querySelector(each))", selector), selector)

    def press(self, name):
        eventually(lambda: self.call(_PRESS, name), f"the button {name}")

    def turn_to(self, tab):
        """WebKit's window cannot be made narrow, and a wide one shows all of a player's tabs at once."""
        if self.browser.evaluate("innerWidth") < 900:
            self.press(tab)

    def tap_place(self, label):
        """Again if need be, since the map may still have been gliding into place."""

        def is_chosen():
            if not (chosen := self.call(_CHOSEN, label)) and (where := self.call(_ON_SCREEN, *centre_of(label))):
                self.browser.click(*map(round, where))
                time.sleep(0.5)  # Any sooner, another click would count as a double tap.
            return chosen

        eventually(is_chosen, f"{label} to be chosen")

    def expect_paint(self, point, looks_right):
        """`looks_right` takes the red, green and blue of the map at a point, in the map's own units."""

        def is_painted():
            where = self.call(_ON_SCREEN, *point)
            colour = where and self.call(_PAINT, *where)
            return colour and looks_right(*colour)

        eventually(is_painted, f"{looks_right.__name__} at {point}")


def water(red, green, blue):
    return blue > red


def ink(red, green, blue):
    return 0 < max(red, green, blue) < 110


@pytest.mark.parametrize("engine", [engines.chromium, engines.chromium_87, engines.firefox, engines.webkit])
def test_a_short_game(engine, heath, tmp_path_factory):
    gm = Caller(heath.links)
    gm.act("lead", who="Isk")
    gm.act("paint-land", at=["0203"], terrain="water")
    with engine(tmp_path_factory.mktemp("engine")) as browser, Device(browser) as device:
        device.open(heath.links["join"])
        device.press("Isk")
        device.arrive_at("/play")
        device.turn_to("Map")
        device.expect_paint(centre_of("0203"), water)
        device.tap_place("0302")
        device.press("Go")
        device.expect_element(".token[data-label='0302']")

        gm.act("roll", who=["Isk"])
        assert gm.view("gm")["now"]["waiting"]
        device.turn_to("Now")
        device.press("Roll 1d20")
        eventually(lambda: not gm.view("gm")["now"]["waiting"], "the roll to arrive")

        heath.kill()
        device.expect_text("Connection lost")
        heath.start()
        gm.act("add-map", draft=msgspec.to_builtins(CELLAR), start="1,1")
        eventually(lambda: not device.reads("Connection lost"), "the connection to come back")

        device.turn_to("Map")
        device.expect_paint((2.8, 1.9), water)
        device.expect_paint((2.5, 0), ink)
        device.tap_place("1,3")
        device.press("Move")
        device.expect_element("[data-figure][data-label='1,3']")
        device.expect_no_errors()

        for screen in ("screen", "gm"):
            device.open(heath.links[screen])
            device.expect_paint((2.8, 1.9), water)
            device.expect_no_errors()
    gm.stop()


def test_an_older_browser_is_told_so(room, heath):
    """It is made to look old by failing the style sheet's test of it, and the script's."""

    def without_support(route):
        route.fulfill(
            response=(sheet := route.fetch(url=route.request.url.replace(HOST, "127.0.0.1"))),
            body=sheet.text().replace("(inset:0)", "(unheard-of:0)"),
        )

    tv = room.tv("about:blank")
    tv.page.add_init_script("CSS.supports = () => false")
    tv.page.route("**/index-*.css", without_support)
    tv.page.goto(heath.links["screen"])
    expect(tv.page.locator("body")).to_have_text(TOO_OLD, use_inner_text=True)


def test_the_page_starts_even_if_its_style_sheet_has_not_come(room, heath):
    tv = room.tv("about:blank")
    tv.page.route("**/index-*.css", lambda route: route.fulfill(content_type="text/css", body=""))
    tv.page.goto(heath.links["screen"])
    expect(tv.clock).to_contain_text("08:00")
