"""Takes the manual's screenshots, most of them from the demos. It needs the `test` extra and Chromium.

python -m scripts.screenshots [NAME ...]
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, ViewportSize

from benchmarks.support.chromium import chromium
from benchmarks.support.serving import wending
from wending.app import files
from wending.app.books import installed_books
from wending.app.club.expeditions import Particulars, post
from wending.app.club.posting import DAY, Poster
from wending.app.club.sign_ups import sign_up
from wending.app.dice_roller import DiceRoller
from wending.dice.notation import faces_of
from wending.engine.model.feature import Place
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import named
from wending.journal.club import Author
from wending.maps.hex.grid import HexGrid, cell_of
from wending.views.club.goals import GoalPick

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "screens"
LAPTOP, PHONE, TV = (1440, 900), (360, 640), (1280, 720)
SETTLE_MS = 2000
"""How long to wait for the map, which is drawn a tile at a time."""

REGION_SEED = "502370"
KEY = """0506 Drowned weir: the eel traps are always full
Read aloud: Black stakes stand in a row across the river.
0604 Hollow oak: a pedlar hides his takings here
0807 Sunken road: cart tracks, going in and not out
2219 The far tower: lights, on clear nights"""


@dataclass(frozen=True)
class Demo:
    """A book's demo or an empty campaign, which is first played a little, and then served."""

    browser: Browser
    file: Path

    def begin(self, book: str) -> None:
        books = installed_books()
        demo = books[book].demo
        assert demo
        files.create(self.file, books, demo.title, [book], demo=True)

    def begin_empty(self, preset: str) -> None:
        files.create(self.file, installed_books(), "Thursday nights", [preset])

    def do(self, action: str, *faces: int, group: str = "", **args: Any) -> None:
        """Do an action with these faces. Any further dice show their highest face, so that nothing is met."""
        left = list(faces)
        roller = DiceRoller(lambda _, sides: left.pop(0) if left else max(faces_of(sides)), unattended=True)
        with files.opened(self.file, installed_books(), writing=True) as campaign:
            acting = named(campaign.state.world.groups.values(), group, "group").id if group else None
            campaign.act(files.command(action, args, None, acting), roller=roller)

    @contextmanager
    def screen(self, link: str, size: tuple[int, int]) -> Iterator[Page]:
        viewport = ViewportSize(width=size[0], height=size[1])
        with wending(self.file) as served, self.browser.new_page(viewport=viewport, reduced_motion="reduce") as page:
            page.goto(served.links[link])
            yield page


def picture(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    page.wait_for_timeout(SETTLE_MS)
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def press(within: Page | Locator, name: str) -> None:
    within.get_by_role("button", name=name, exact=True).click()


def tap_hex(page: Page, label: str) -> None:
    overlay, cell = page.locator(".frame [data-scale]"), cell_of(label)
    scale, origin = float(overlay.get_attribute("data-scale") or 0), overlay.bounding_box()
    assert cell
    assert origin
    x, y = HexGrid().centre(cell)
    page.mouse.click(origin["x"] + x * scale, origin["y"] + y * scale)


def laptop(demo: Demo) -> Image.Image:
    demo.begin("zones")
    demo.do("travel", to="0507")
    with demo.screen("gm", LAPTOP) as page:
        tap_hex(page, "1008")
        page.locator(".route").wait_for(state="attached")
        return picture(page)


def phone(demo: Demo) -> Image.Image:
    """The phone's three tabs, side by side."""
    demo.begin("zones")
    demo.do("travel", to="0606")
    tabs = []
    with demo.screen("join", PHONE) as page:
        press(page, "Ilse")
        for tab in ("Now", "Map", "Me"):
            press(page.get_by_role("navigation", name="Tabs"), tab)
            tabs.append(picture(page))
    gap, (width, height) = 16, tabs[0].size
    row = Image.new("RGBA", (len(tabs) * (width + gap) - gap, height))
    for number, tab_picture in enumerate(tabs):
        row.paste(tab_picture, (number * (width + gap), 0))
    return row


def tv(demo: Demo) -> Image.Image:
    demo.begin("grid")
    demo.do("travel", to="8,7")
    demo.do("open", who="Brannoch", feature="Oak door")
    demo.do("travel", to="12,7")
    with demo.screen("screen", TV) as page:
        page.locator(".frame").wait_for()
        return picture(page)


def prep(demo: Demo) -> Image.Image:
    demo.begin("zones")
    with demo.screen("gm", (LAPTOP[0], 680)) as page:
        press(page, "Prep")
        press(page.get_by_role("navigation", name="Sections"), "Key")
        press(page, "Paste or import a key")
        page.get_by_role("textbox", name="Key").fill(KEY)
        page.get_by_text("Hollow oak").last.wait_for()
        return picture(page)


def amending(demo: Demo) -> Image.Image:
    demo.begin("mastery")
    demo.do("place", to="Porch")
    demo.do("fall", 3, 3, 9, 6, who="Fitch", height_ft=20)
    demo.do("travel", to="Guardroom")
    with demo.screen("gm", LAPTOP) as page:
        fall = page.get_by_role("list", name="Log").get_by_role("listitem").filter(has_text="Fitch falls").last
        fall.get_by_role("button", name="Amend entry").click()
        page.get_by_role("radio", name="Soft").click()
        page.get_by_role("table", name="After recalculating").wait_for()
        return picture(page)


def world(demo: Demo) -> Image.Image:
    demo.begin("zones")
    demo.do("home", feature="Aldersedge")
    demo.do("split-group", who="Pell,Yarrow", name="The Herons")
    for group, stops in {"The party": "1008 1408 1008 0710 0405", "The Herons": "0603 0703 0505"}.items():
        for to in stops.split():
            demo.do("travel", group=group, to=to)
    with demo.screen("gm", (LAPTOP[0], 420)) as page:
        press(page, "World")
        page.get_by_role("row", name="The Herons").wait_for()
        return picture(page)


def board(demo: Demo) -> Image.Image:
    """The GM's Club tab, with one expedition that is full and one that has seats."""
    demo.begin("zones")
    demo.do("home", feature="Aldersedge")
    for to in ("0707", "0405"):
        demo.do("travel", to=to)
    demo.do("disband")
    evening = int(datetime.now().replace(hour=19, minute=0, second=0).timestamp())
    with files.opened(demo.file, installed_books(), writing=True) as campaign:
        world = campaign.state.world
        players = [Author(each.id, each.name) for each in world.characters.values() if each.kind == "player"]
        gm, land = Poster(evening), next(iter(world.maps))
        player = Poster(evening, players[0], (players[0].character,))
        for poster, title, goal, details, days, seats, going in (
            (gm, "Over the river", "0707", "Meet at the inn. Bring **rope**, and food for four days.", 3, 3, players),
            (player, "What lies north", "0402", "Nobody has mapped it.", 9, 4, players[:2]),
        ):
            pick, starts = GoalPick(Place(land, goal)), evening + days * DAY
            post(
                campaign,
                poster,
                title,
                Particulars(title=title, goal=pick, details=details, starts=starts, seats=seats),
            )
            for each in going:
                sign_up(campaign, gm, poster.id_for(title), each.character)
    with demo.screen("gm", (LAPTOP[0], 640)) as page:
        press(page, "Club")
        page.get_by_role("article", name="Over the river").wait_for()
        return picture(page)


def factions(demo: Demo) -> Image.Image:
    """World, in the fourth week of a generated region."""
    demo.begin_empty("cairn")
    demo.do("generate-region", seed=REGION_SEED)
    demo.do("add-time", days=24)
    with suppress(Denied):  # The factions' dice may have completed none.
        demo.do("apply-steps")
    with demo.screen("gm", (LAPTOP[0], 640)) as page:
        press(page, "World")
        page.get_by_role("radio", name="Weeks").click()
        page.get_by_role("rowheader").last.get_by_role("button").first.click()
        return picture(page)


def game(demo: Demo) -> Image.Image:
    """The form of Your game."""
    demo.begin_empty("5e")
    with demo.screen("gm", LAPTOP) as page:
        press(page, "Rules")
        page.get_by_text("Sample day").wait_for()
        return picture(page)


def region(demo: Demo) -> Image.Image:
    demo.begin_empty("cairn")
    with demo.screen("gm", LAPTOP) as page:
        press(page, "Make me a region")
        page.get_by_text("Name and seed").click()
        page.get_by_label("Seed").fill(REGION_SEED)
        page.keyboard.press("Enter")
        page.get_by_text(f"(seed {REGION_SEED})").wait_for()
        page.get_by_text("Name and seed").click()
        return picture(page)


SHOTS: dict[str, Callable[[Demo], Image.Image]] = {
    each.__name__: each for each in (laptop, phone, tv, prep, amending, world, factions, board, game, region)
}

if __name__ == "__main__":
    with chromium() as browser:
        for name in sys.argv[1:] or SHOTS:
            with TemporaryDirectory() as home:
                os.environ["WENDING_HOME"] = home
                shot = SHOTS[name](Demo(browser, Path(home, "Demo.wending")))
            shot.save(FOLDER / f"{name}.webp", quality=85, method=6)
