"""A player's phone, worked by touch."""

from playwright.sync_api import expect

from tests.browser.screen import Screen

_TOO_SMALL = """[...document.querySelectorAll('button, a, input, select, textarea, summary')]
    .filter(each => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map(each => each.outerHTML)"""
_TOO_WIDE = """[document.documentElement, ...document.querySelectorAll('.scroll')]
    .filter(each => each.scrollWidth > Math.min(each.clientWidth, 360))
    .map(each => each.className)"""


class Phone(Screen):
    touch = True

    def sit(self, name: str) -> None:
        self.press(name)
        self.expect_to_be(name)

    def expect_to_be(self, name: str) -> None:
        expect(self.page.get_by_role("heading", level=1)).to_have_text(name)

    def turn_to(self, tab: str) -> None:
        self.press(tab, self.page.get_by_role("navigation", name="Tabs"))

    def show(self, part: str) -> None:
        """Sheet, Packs or Journal."""
        self.turn_to("Me")
        self.tap(self.page.get_by_role("radio", name=part))

    def expect_to_fit(self) -> None:
        """Nothing scrolls sideways, and every target is large enough for a thumb."""
        wide, small = self.page.evaluate(_TOO_WIDE), self.page.evaluate(_TOO_SMALL)
        assert not wide, wide
        assert not small, small
