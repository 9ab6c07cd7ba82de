"""A whole game night: from town, up a river, and home again."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server, run
from tests.support.paths import FILES

PREPARED = (
    ("add-character", "name=Isk", "rations=9"),
    ("add-character", "name=Oda", "rations=9"),
    ("set", "name=meals_a_day", "value=1"),
    ("set", "name=encounter_dice", "value=0"),
    ("place", "to=0102"),
    ("table", "name=Banks", "anywhere=true", "text=1-3 Two otters\n4-6 1d4 river pirates | They want the boat."),
    ("table", "name=Rumours", "text=1-6 The weir is haunted"),
)


@pytest.fixture
def river(tmp_path):
    """Isk and Oda in Weirfoot, at 08:00. Only the reckless meet anything."""
    file = tmp_path / "River.wending"
    run(tmp_path, "new", file, "--rules", "zones")
    run(tmp_path, "import", file, FILES / "river.txt")
    for words in PREPARED:
        run(tmp_path, "act", file, *words)
    server = Server(tmp_path, file)
    yield server
    server.kill()


def test_an_evening(room, river):
    gm, isk = room.laptop(river.links["gm"]), room.phone(river.links["join"])
    isk.sit("Isk")
    hire_a_porter(gm)
    row_upriver(gm, isk)
    meet_pirates(gm, isk)
    roll_a_rumour(gm)
    camp(gm, isk)
    take_loot(gm, isk)
    go_home_and_sell(gm, isk)
    stay_a_week(gm, isk)


def hire_a_porter(gm):
    with gm.at_most(3):
        gm.fill_in("Add a follower or animal", Name="Tam")
    expect(gm.party.get_by_role("button", name="Tam")).to_contain_text("Wage")


def row_upriver(gm, isk):
    gm.start_editing()
    gm.press("Give them a boat")
    expect(gm.status).to_contain_text("Rowing boat")
    gm.pick("1002")
    expect(gm.place).to_contain_text("until day 3")
    expect(gm.place).to_contain_text("Camps at 0502, 0902")
    expect(gm.place).to_contain_text("Rations needed 6")
    with gm.at_most(1):
        gm.press("Go")
    gm.expect_group("1002", "Day 3")
    expect(isk.clock).to_contain_text("Day 3")


def meet_pirates(gm, isk):
    gm.flip("Real dice", on=True)
    gm.pick("1102")
    gm.tap(gm.place.get_by_role("radio", name="Reckless"))
    gm.press("Go")
    for prompt, face in (("Encounter roll", 1), ("Banks", 5), ("How many", 3)):
        gm.roll_for(prompt, face)
    card = gm.page.get_by_role("article", name="3 river pirates")
    expect(card).to_contain_text("They want the boat.")
    reaction = gm.queue.get_by_role("group", name="Reaction")
    for number in (1, 2):
        gm.type(reaction.get_by_label(f"Die {number},"), 4)
    gm.press("Use my roll", reaction)
    expect(reaction).to_be_hidden()
    gm.press("Roll all", gm.queue)
    expect(card).to_contain_text("wary")
    gm.flip("Real dice", on=False)

    isk.show("Journal")
    expect(isk.log).to_contain_text("To 1102")
    expect(isk.log).not_to_contain_text("pirates")
    gm.press("Done", card)
    expect(card).to_be_hidden()


def roll_a_rumour(gm):
    tables = gm.party.get_by_role("combobox", name="Roll a table")
    for times in (1, 2):
        with gm.at_most(2):
            gm.choose(tables, "Rumours")
        expect(gm.log.get_by_text("The weir is haunted")).to_have_count(times)


def camp(gm, isk):
    def watch():
        return gm.page.get_by_role("group", name="Tam").get_by_role("combobox", name="Watch")

    sheet = gm.open("Camp")
    gm.choose(watch(), "First")
    expect(gm.token.locator(".shield")).to_be_in_viewport(ratio=1)
    gm.press("Make camp", sheet)
    expect(gm.clock).to_contain_text("Day 4")
    expect(sheet).to_be_hidden()
    with gm.at_most(3):
        gm.open("Camp")
        expect(watch()).to_have_value("first")
        gm.press("Make camp", sheet)
    expect(isk.clock).to_contain_text("Day 5")


def take_loot(gm, isk):
    gm.open("Packs")
    gm.fill_in("Add loot", Loot="340 gp, silver idol | It is cursed.")
    isk.show("Packs")
    isk.tap(isk.page.get_by_role("article", name="silver idol").locator("summary"))
    expect(isk.page.get_by_role("article", name="340 gp")).to_be_visible()
    expect(isk.page.get_by_role("main")).not_to_contain_text("cursed")
    isk.expect_to_fit()


def go_home_and_sell(gm, isk):
    gm.press("Zoom out")
    with gm.at_most(2):
        gm.travel("0102")
    gm.expect_group("0102", "Day 6")
    idol = gm.open("Packs").get_by_role("article", name="silver idol")
    gm.tap(idol.locator("summary"))
    expect(idol).to_contain_text("It is cursed.")
    gm.fill_in("Sell", Price="50 gp")
    expect(gm.log).to_contain_text("silver idol for 50 gp")
    expect(isk.page.get_by_role("article", name="silver idol")).to_have_count(0)
    gm.press("Close")


def stay_a_week(gm, isk):
    gm.fill_in("Stay at the inn", Days="7")
    gm.expect_group("0102", "Day 13")
    isk.turn_to("Now")
    expect(isk.clock).to_contain_text("Day 13")
    expect(gm.log.get_by_text("The bill is")).to_have_count(7)
