"""A GM builds a procedure of their own in the form, and travels by it."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server, run
from tests.support.server.served import Caller

JUNGLE = "\n".join(f"0{column}0{row} jungle" for column in range(1, 6) for row in range(1, 8))


@pytest.fixture(scope="module")
def jungle_file(tmp_path_factory):
    home = tmp_path_factory.mktemp("jungle")
    file, land = home / "Jungle.wending", home / "jungle.txt"
    land.write_text(JUNGLE, encoding="utf-8")
    run(home, "new", file, "--rules", "own")
    run(home, "import", file, land, "--start", "0302")
    run(home, "act", file, "add-character", "name=Isk")
    return file


@pytest.fixture
def jungle(tmp_path, jungle_file):
    server = Server(tmp_path, shutil.copy(jungle_file, tmp_path))
    yield server
    server.kill()


class Form:
    """Your game. Its parts are found by their attributes, since a search by role is slow on so long a page."""

    def __init__(self, gm):
        self.gm, self.page = gm, gm.page
        self.aside = self.page.locator('aside[aria-label="In play"]')
        self.status = self.aside.get_by_role("status")
        gm.turn_to("Rules")

    def box(self, title):
        return self.page.locator(f'[id^="game-"][role="group"][aria-label="{title}"]').last

    def blank(self, title, label):
        return self.box(title).locator(f'[aria-label="{label}"]')

    def type(self, title, label, text):
        self.blank(title, label).fill(text)

    def choose(self, title, label, option):
        self.blank(title, label).select_option(label=option)

    def add(self, title, menu, option, nth=0):
        self.blank(title, menu).nth(nth).click()
        self.box(title).get_by_role("group", name=menu).locator("button", has_text=option).click()

    def rename(self, title, sort, name):
        self.type(title, f"Name of the {sort}", name)
        expect(self.box(name)).to_be_visible()

    def tick(self, title, label, option):
        self.box(title).locator(f'button[aria-label^="{label}: "]').click()
        self.box(title).get_by_role("checkbox", name=option).click()
        self.page.keyboard.press("Escape")

    def day(self, ground):
        return self.aside.get_by_role("row", name=re.compile(f"^{ground}")).get_by_role("cell")

    def save(self):
        self.gm.press("Save", self.aside)
        expect(self.status).to_have_text("These are the rules in play.")


def add_a_roll_for_the_pace(form, name, pace, effect):
    form.add("Rolls", "Add a roll", "Something else")
    form.rename("New roll", "roll", name)
    form.type(name, "Dice", "1d4")
    form.type(name, "Chance", "2")
    form.add(name, "Add an effect", effect)
    form.blank(name, f"{name}: more").click()
    form.choose(name, "Before or after the step", "before the step")
    form.tick(name, "Only while", f"Pace is {pace}")


def test_a_gm_builds_a_jungle_trek_and_travels_by_it(room, jungle):
    gm = room.laptop(jungle.links["gm"])
    form, page = Form(gm), gm.page
    gm.choose(page.locator('[aria-label="Start again from a preset"]'), "Fifth edition (2014)")
    expect(form.day("jungle")).to_have_text(["2", "39%", "70%"])

    # Keystrokes are faster than replies, and none is lost.
    name = page.locator('[aria-label="Name of your game"]')
    name.clear()
    name.press_sequentially("Under the Green Roof")
    expect(name).to_be_focused()

    # A hex of ten miles a day, or two by canoe.
    form.type("Travel", "Miles across a hex", "10")
    form.type("Travel", "Unit of travel", "hexes")
    form.type("Travel", "A day's travel", "1")
    form.choose("Travel", "Cost of a hex: where", "in any terrain")
    form.type("Travel", "Cost of a hex", "1")
    form.type("Travel", "Cost of a search", "1")
    form.choose("Travel", "An unfinished hex", "is not begun until the next")
    form.blank("Road", "Remove Road").click()
    expect(form.box("Road")).to_be_hidden()
    for left in (1, 0):
        form.box("Pace").locator(".sentence", has_text="a day's travel").first.get_by_label("Remove this").click()
        expect(form.box("Pace").get_by_text("a day's travel")).to_have_count(left)
    form.add("Switches", "Add a switch", "Boats")
    add_a_roll_for_the_pace(form, "Hurrying", "fast", "Gain time")
    add_a_roll_for_the_pace(form, "Dawdling", "slow", "Lose time")

    # Getting lost, encounters, foraging and water.
    form.choose("Navigation", "DC: where", "in any terrain")
    form.type("Navigation", "DC", "15")
    form.choose("Navigation", "Which way", "in any direction")
    form.type("Encounter", "DC", "61")
    expect(form.box("Encounter")).to_contain_text("1d20 comes to between 1 and 20, so it never reaches 61.")
    expect(gm.button("Save", form.aside)).to_be_disabled()
    form.type("Encounter", "DC", "16")
    form.choose("Foraging", "DC: where", "in any terrain")
    form.type("Foraging", "DC", "10")
    form.type("Water", "A person's use", "2")
    form.blank("Water", "Name of the supply").press("End")
    page.keyboard.type("skins")
    expect(form.blank("Foraging", "Supply").last).to_have_value("Waterskins")
    expect(form.day("jungle")).to_have_text(["1", "58%", "70%"])
    expect(form.aside.get_by_role("list", name="A sample day")).to_contain_text("8 h, 1 hex")

    page.reload()
    gm.turn_to("Rules")
    expect(name).to_have_value("Under the Green Roof")
    expect(form.status).to_contain_text("Not saved")
    form.save()

    # The navigator makes the DC, and the first roll for an encounter is just short of it.
    gm.turn_to("Run")
    gm.flip("Real dice", on=True)
    gm.travel("0303")
    gm.press("Accept", gm.queue)
    gm.roll_for("Navigation", 15)
    gm.roll_for("Encounter", 15)
    gm.roll_for("Encounter", 3)
    gm.expect_group("0303", "16:00")

    # The sum says whose number it was, and leads back to it.
    gm.tap(gm.log.get_by_text("To 0303"))
    cited = gm.log.get_by_role("list", name="The sum").get_by_role("listitem").filter(has_text="house rule")
    gm.tap(cited.get_by_role("link", name="game.travel").first)
    expect(page.get_by_role("heading", name="Travel game.travel")).to_be_focused()


def test_two_gms_a_file_and_undo(room, jungle, tmp_path):
    first, second = Form(room.laptop(jungle.links["gm"])), Caller(jungle.links)
    allowance = first.blank("Travel", "A day's travel")
    first.type("Travel", "A day's travel", "4")
    expect(first.status).to_contain_text("Not saved")
    with first.page.expect_download() as saved:
        first.gm.press("Save to a file")
    saved.value.save_as(file := tmp_path / saved.value.suggested_filename)

    theirs = second.ask("procedure/page", "gm", edit={"id": "travel/allowance", "value": "5"})
    second.ask("procedure/save", "gm", draft=theirs["draft"])
    second.stop()
    expect(first.aside.get_by_role("alert")).to_contain_text("have changed since you began")
    expect(first.gm.button("Save mine anyway")).to_be_enabled()
    first.gm.expect_accessible()
    first.gm.press("Discard")
    expect(allowance).to_have_value("5")
    first.gm.press("Undo")
    expect(allowance).to_have_value("3")

    first.page.get_by_label("Load from a file").set_input_files(file)
    expect(first.day("plains")).to_have_text(["4", "31%", "0%"])
    first.gm.press("Take back the last edit")
    expect(allowance).to_have_value("3")


def test_while_one_thing_is_being_added_the_buttons_wait_and_no_press_is_lost(room, jungle):
    form, held = Form(room.laptop(jungle.links["gm"])), []
    expect(form.status).to_be_visible()

    def hold(route):
        held.append(route)

    form.page.route("**/api/procedure/page", hold, times=1)
    form.add("Switches", "Add a switch", "Boats")
    form.blank("Rolls", "Add a roll").click()
    another = form.box("Rolls").locator("button", has_text="Something else")
    expect(another).to_be_disabled()
    expect(form.page.locator('[id^="game-"] button[aria-label^="Remove"]').first).to_be_disabled()
    held[0].continue_()
    another.click()
    expect(form.box("New roll")).to_be_visible()
