"""Mastery's demo: out to the barrow and home with real dice, and then by one thumb."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server
from wending.app import files
from wending.app.books import installed_books

QUIET_ROAD, QUIET_NIGHT = "The half day's encounter die", "The night's encounter die"
IDLE = {
    "travelling": ("Sorrel", "Dagna"),
    "camping": ("Sorrel", "Dagna"),
    "exploring": ("Sorrel", "Dagna", "Osric"),
}


@pytest.fixture
def wolds(tmp_path):
    """Serves the demo, after some acts of the GM's."""
    file, books, servers = tmp_path / "Wolds.wending", installed_books(), []

    def serve(*acts):
        files.create(file, books, "Wolds", ["mastery"], demo=True)
        with files.opened(file, books, writing=True) as campaign:
            campaign.act(*(files.command(*act) for act in acts))
        servers.append(Server(tmp_path, file))
        return servers[0].links

    yield serve
    for server in servers:
        server.kill()


def roll_high(screen, *prompts):
    """Every die shows its top face."""
    for prompt in prompts:
        question = screen.queue.get_by_role("group", name=prompt)
        # The next question may be in the same words.
        asked = screen.page.locator(f"#{question.get_attribute('aria-labelledby')}")
        for die in question.get_by_role("spinbutton").all():
            screen.type(die, die.get_attribute("max"))
        screen.press("Use my roll", question)
        expect(asked).to_be_hidden()


def pick_role(phone, phase, role):
    with phone.at_most(2):
        phone.choose(phone.page.get_by_role("combobox", name=f"{phase} role"), role)


def test_from_town_to_the_award_of_experience(room, wolds):
    """Most roles are given up, which leaves fewer dice to type."""
    links = wolds(*(("role", {"who": who, "phase": phase, "role": "none"}) for phase in IDLE for who in IDLE[phase]))
    gm, fitch = room.laptop(links["gm"]), room.phone(links["join"])
    fitch.sit("Fitch")
    pick_role(fitch, "Travelling", "Watchman")
    expect(gm.party.get_by_role("button", name="Fitch")).to_contain_text("Watchman")
    gm.flip("Real dice", on=True)
    take_the_road(gm)
    rob_the_barrow(gm, fitch)
    go_home(gm)

    bank = gm.page.get_by_role("article", name="68 experience banked")
    gm.tap(bank.get_by_role("heading"))
    expect(bank).to_contain_text("(The war chest): 25")
    fitch.show("Sheet")
    sheet = fitch.page.get_by_role("region", name="Me")
    expect(sheet).to_contain_text("Experience 0")
    gm.press("Award it", bank)
    expect(sheet).to_contain_text("Experience 68")


def take_the_road(gm):
    for stop, time in (("0304", "10:05"), ("0504", "14:15")):
        gm.travel("0504")
        roll_high(gm, QUIET_ROAD)
        gm.expect_group(stop, time)
    with gm.at_most(3):
        sheet = gm.open("Camp")
        expect(sheet.get_by_role("group", name="Sorrel")).to_contain_text("Good Night's Rest: 1d4")
        expect(sheet.get_by_role("group", name="Dagna")).to_contain_text("Wilderness Rest: 1d3")
        gm.press("Make camp", sheet)
    roll_high(gm, "Osric: Trade", QUIET_NIGHT, "Osric's magan")
    gm.expect_group("0504", "Day 2")
    gm.expect_health("Dagna", "24/24")
    gm.travel("0704")
    roll_high(gm, QUIET_ROAD, QUIET_ROAD)
    gm.expect_group("0704", "10:10")


def explore(gm, zone, find):
    gm.travel(zone)
    expect(gm.token).to_have_attribute("data-label", zone)
    gm.press("Explore", gm.tools)
    roll_high(gm, "Fitch: Danger Sense", "Fitch: Secret Doors")
    expect(gm.log).to_contain_text(find)


def rob_the_barrow(gm, fitch):
    gm.press("Go in")
    expect(gm.token).to_have_attribute("data-label", "Porch")
    explore(gm, "Guardroom", "Found: The guards’ dice money")
    expect(fitch.page.get_by_role("article", name="A shape")).to_be_visible()
    fitch.press("Light a torch")
    expect(fitch.page.get_by_role("article", name="Sergeant Ulf")).to_be_visible()
    explore(gm, "Long Passage", "Found: A tilting flagstone")
    fitch.press("Disarm")
    roll_high(fitch, "Breaching")
    explore(gm, "Bedchamber", "A secret way")
    explore(gm, "Roost", "Found: The war chest")
    expect(fitch.page.get_by_role("main")).not_to_contain_text("banked")
    gm.travel("Porch")
    gm.press("Go through", gm.page.get_by_role("region", name="Here"))
    expect(gm.token).to_have_attribute("data-label", "0704")


def go_home(gm):
    """The journey camps by itself when the day's hours are done."""
    gm.travel("0204")
    roll_high(gm, QUIET_NIGHT, QUIET_ROAD, QUIET_ROAD)
    gm.expect_group("0204", "Day 3")


def swipe(phone, across):
    frame, touch = phone.map.bounding_box(), phone.page.context.new_cdp_session(phone.page)
    x, y = frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] * 0.75
    for step, kind in enumerate(("touchStart", *["touchMove"] * 4)):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x + across * step / 4, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_small_phone_is_played_by_touch_with_no_sideways_scroll(room, wolds):
    sorrel = room.phone(wolds(("place", {"to": "0704"}), ("lead", {"who": "Sorrel"}))["join"])
    expect(sorrel.button("Sorrel")).to_be_visible()
    sorrel.expect_to_fit()
    sorrel.sit("Sorrel")

    pick_role(sorrel, "Camping", "Forager (Active, clashes)")
    expect(sorrel.page.get_by_text("on the road and in camp adds Exhausted")).to_be_in_viewport()
    expect(sorrel.page.get_by_role("combobox", name="Camping role")).to_be_in_viewport(ratio=1)
    sorrel.expect_to_fit()
    sorrel.expect_accessible()

    sorrel.turn_to("Map")
    before = sorrel.token.bounding_box()["x"]
    swipe(sorrel, 80)
    sorrel.page.wait_for_function(
        "x => document.querySelector('.token').getBoundingClientRect().x > x", arg=before + 30
    )
    sorrel.expect_to_fit()

    sorrel.turn_to("Now")
    sorrel.press("Go in")
    sorrel.turn_to("Map")
    with sorrel.at_most(2):
        sorrel.travel("Way 1 from Porch")
    sorrel.expect_group("Guardroom", "08:01")
    sorrel.expect_to_fit()

    with sorrel.at_most(2):
        sorrel.turn_to("Now")
        sorrel.press("Explore")
    expect(sorrel.clock).to_contain_text("08:11")
    sorrel.expect_to_fit()

    sorrel.show("Journal")
    for words in ("Sorrel, camping: Forager", "The party explores Guardroom"):
        expect(sorrel.log).to_contain_text(words)
    sorrel.expect_to_fit()
