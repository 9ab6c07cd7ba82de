"""The GM's laptop."""

from playwright.sync_api import Locator, Page, expect

from tests.support.browser.screen import Screen


class Gm(Screen):
    def __init__(self, page: Page):
        super().__init__(page)
        self.party = page.get_by_role("region", name="The group")
        self.status = page.get_by_role("region", name="Status")
        self.tools = page.get_by_role("region", name="Tools")
        self.afoot = page.get_by_role("region", name="Afoot")

    def turn_to(self, tab: str) -> None:
        self.tap(self.page.get_by_role("navigation", name="Tabs").get_by_role("button", name=tab))

    def open(self, drawer: str) -> Locator:
        self.press(drawer)
        return self.page.get_by_role("region", name=drawer, exact=True)

    def open_sheet(self, name: str) -> Locator:
        self.tap(self.party.get_by_role("button", name=name))
        return self.page.get_by_role("region", name=name, exact=True)

    def use(self, tool: str) -> Locator:
        self.press(tool, self.tools)
        return self.page.get_by_role("form", name=tool, exact=True)

    def flip(self, switch: str, *, on: bool) -> None:
        self.press(switch)
        expect(self.button(switch)).to_have_attribute("aria-pressed", str(on).lower())

    def start_editing(self) -> None:
        """Have the place's panel show what edits it, unless it does already."""
        if self.button("Edit this place").get_attribute("aria-pressed") != "true":
            self.flip("Edit this place", on=True)

    def drop(self, what: str, at: str) -> Locator:
        self.pick(at)
        self.start_editing()
        self.press(what, self.place.get_by_role("article", name="Drop here"))
        return self.place.get_by_role("form", name=what, exact=True)

    def expect_health(self, name: str, text: str) -> None:
        expect(self.party.get_by_role("button", name=name)).to_contain_text(f"Health {text}")

    def add_an_hour(self) -> None:
        form = self.use("Add time")
        self.press("Add time", form)
        expect(form).to_be_hidden()

    def call_roll(self, who: str, *, blind: bool = False) -> None:
        form = self.use("Roll")
        self.tap(form.get_by_role("checkbox", name=who))
        if blind:
            self.tap(form.get_by_role("switch", name="Blind"))
        self.press("Roll", form)
        expect(form).to_be_hidden()

    def hand_the_lead(self, name: str) -> None:
        sheet = self.open_sheet(name)
        self.press("Hand the lead", sheet)
        expect(self.party.get_by_role("button", name=name)).to_contain_text("leader")
        self.press("Close", sheet)
