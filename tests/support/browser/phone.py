"""A player's phone, worked by touch."""

from playwright.sync_api import Locator, expect

from tests.support.browser.screen import Screen

_TOO_SMALL = """[...document.querySelectorAll('button, a, input, select, textarea, summary')]
    .filter(each => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map(each => each.outerHTML)"""
_TOO_WIDE = """[document.documentElement, ...document.querySelectorAll('.scroll')]
    .filter(each => each.scrollWidth > Math.min(each.clientWidth, 360))
    .map(each => each.className)"""
# Chromium does not keep a body that the page has read as a blob, so the request is made again.
_TILE = """async ([Authorization, body]) => {
    const headers = {Authorization, 'Content-Type': 'application/json'};
    return [...new Uint8Array(await (await fetch('/api/tile', {method: 'POST', headers, body})).arrayBuffer())];
}"""


class Phone(Screen):
    touch = True

    @property
    def at_hand(self) -> Locator:
        return self.page.get_by_role("region", name="At hand")

    def use(self, thing: str, offer: str) -> None:
        """From the Map tab, in a site."""
        self.tap(self.at_hand.get_by_role("group", name="Within reach").get_by_role("button", name=thing))
        expect(self.button(offer, self.at_hand)).to_be_in_viewport(ratio=1)
        self.press(offer, self.at_hand)

    def sit(self, name: str) -> None:
        self.press(name)
        self.expect_to_be(name)

    def expect_to_be(self, name: str) -> None:
        expect(self.page.get_by_role("heading", level=1)).to_have_text(name)

    def turn_to(self, tab: str) -> None:
        self.press(tab, self.page.get_by_role("navigation", name="Tabs"))

    def open_map_for_tiles(self) -> list[bytes]:
        """Turn to the Map tab, and give the tiles of its picture that the phone is sent."""
        asked = []
        self.page.on(
            "request", lambda sent: asked.append((sent.url, sent.headers.get("authorization"), sent.post_data))
        )
        with self.page.expect_response("**/api/tile"):
            self.turn_to("Map")
        tiles = [[key, body] for url, key, body in asked if url.endswith("/api/tile")]
        return [bytes(self.page.evaluate(_TILE, tile)) for tile in tiles]

    def show(self, part: str) -> None:
        """Turn to a tab: Sheet, Packs or Journal."""
        self.turn_to("Me")
        self.tap(self.page.get_by_role("radio", name=part))

    def expect_to_fit(self) -> None:
        """Check that nothing scrolls sideways, and that every target is large enough for a thumb."""
        wide, small = self.page.evaluate(_TOO_WIDE), self.page.evaluate(_TOO_SMALL)
        assert not wide, wide
        assert not small, small
