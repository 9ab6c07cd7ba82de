"""A club's week, on phones in two time zones."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server, run

TOKYO = {"timezone_id": "Asia/Tokyo", "locale": "en-GB"}
LAGOS = {"timezone_id": "Africa/Lagos", "locale": "en-GB"}
"""Two zones whose clocks never change: nine hours ahead of UTC, and one."""


@pytest.fixture
def club(tmp_path, heath_file):
    """Isk, Oda and Wren wait at home in the Village, at 0202 of the heath. None has seen the Tower, at 0402."""
    file = shutil.copy(heath_file, tmp_path)
    for words in ("add-character name=Wren", "home feature=Village", "disband"):
        run(tmp_path, "act", file, *words.split())
    server = Server(tmp_path, file)
    yield server
    server.kill()


def at_the_board(room, club, name, zone):
    phone = room.phone(club.links["join"], **zone)
    phone.tap(phone.page.get_by_role("button", name=name))
    phone.turn_to("Board")
    return phone


def card(screen, title="To the east"):
    return screen.page.get_by_role("article", name=title, exact=True)


def start_a_post(phone, title, goal):
    phone.press("Post an expedition")
    form = phone.page.get_by_role("form", name="A new expedition")
    phone.type(form.get_by_label("Title"), title)
    phone.press("Zoom out", form)
    phone.tap_place(goal, form)
    expect(form.get_by_role("group", name="Goal")).to_contain_text(f"({goal})")
    return form


def test_an_expedition_fills_sets_out_and_comes_home_and_the_next_is_planned_from_its_map(room, club):
    gm = room.laptop(club.links["gm"], **LAGOS)
    isk, oda, wren = (at_the_board(room, club, *each) for each in (("Isk", TOKYO), ("Oda", LAGOS), ("Wren", LAGOS)))

    form = start_a_post(isk, "To the east", "0402")
    day = datetime.now(UTC) + timedelta(days=7)
    isk.type(form.get_by_label("When"), f"{day:%Y-%m-%d}T03:30")
    isk.type(form.get_by_label("Seats", exact=True), 1)
    isk.type(form.get_by_label("Details"), "Bring <b>rope</b>.")
    isk.expect_to_fit()
    isk.expect_accessible()
    isk.press("Post", form)
    expect(card(isk)).to_contain_text(f"{day.day} {day:%b}")
    expect(card(isk)).to_contain_text("3:30")
    expect(card(oda).locator("time b")).to_have_text(str((day - timedelta(days=1)).day))
    expect(card(oda)).to_contain_text("19:30")
    expect(card(oda)).to_contain_text("Bring <b>rope</b>.")
    expect(card(oda)).not_to_contain_text("Tower")

    gm.turn_to("Club")
    expect(card(gm)).to_contain_text("1 seat free")
    isk.press("Sign up Isk")
    expect(card(gm).get_by_role("list", name="Going")).to_contain_text("Isk")
    oda.press("Put Oda on the waiting list")
    expect(card(wren).get_by_role("list", name="Waiting")).to_have_text("Oda")
    wren.press("Put Wren on the waiting list")
    expect(card(wren)).to_contain_text("number 2 on the waiting list")
    isk.press("Drop out")
    expect(oda.page.get_by_role("region", name="Alerts")).to_contain_text("Oda now has a seat")
    oda.expect_to_fit()
    oda.expect_accessible()
    with oda.page.expect_download() as download:
        oda.press("Calendar")
    assert f"DTSTART:{day - timedelta(days=1):%Y%m%d}T183000Z" in download.value.path().read_text()

    gm.expect_accessible()
    with gm.at_most(1):
        gm.press("Form the group")
    expect(gm.party).to_contain_text("Oda")
    expect(card(isk)).to_contain_text("Out now")
    gm.tap(gm.page.get_by_role("button", name="Undo").first)
    expect(card(wren)).to_contain_text("number 1 on the waiting list")
    gm.turn_to("Club")
    gm.press("Form the group")
    expect(gm.party).to_contain_text("Oda")
    gm.travel("0402")
    expect(gm.token).to_have_attribute("data-label", "0402")

    oda.turn_to("Board")
    oda.press("Reports", card(oda))
    oda.press("Write a report")
    oda.type(oda.page.get_by_label("Title"), "A tower")
    oda.type(oda.page.get_by_label("What happened"), "The [[Tower]] is **not** empty.")
    club.kill()
    club.start()
    oda.page.reload()
    oda.turn_to("Board")
    oda.press("Post")
    expect(card(oda, "A tower").get_by_role("link", name="Tower")).to_be_visible()
    isk.press("Reports 1", card(isk))
    expect(card(isk, "A tower")).to_contain_text("The Tower is not empty.")
    expect(card(isk, "A tower").get_by_role("link")).to_have_count(0)

    gm.travel("0202")
    expect(card(isk)).to_contain_text("Back home")
    isk.press("Recap", card(isk))
    expect(card(isk).get_by_role("region", name="Recap")).to_contain_text("Tower")
    isk.press("Reports 1", card(isk))
    isk.tap(card(isk, "A tower").get_by_role("link", name="Tower"))
    expect(isk.place).to_contain_text("Tower")

    isk.press("Post an expedition here")
    isk.type(isk.page.get_by_label("Title"), "Back to the tower")
    isk.press("Post", isk.page.get_by_role("form", name="A new expedition"))
    gm.press("Disband")
    gm.turn_to("Club")
    expect(card(gm, "Back to the tower")).to_contain_text("Tower (0402)")
    gm.press("Reports", gm.page.get_by_role("navigation", name="Sections"))
    gm.press("Hide from players")
    expect(oda.page.get_by_role("region", name="Home")).to_be_visible()
    oda.turn_to("Board")
    oda.press("Reports 1", card(oda))
    expect(card(oda, "A tower")).to_contain_text("Hidden by the GM")
    expect(wren.button("Reports", card(wren))).to_be_visible()

    gm.press("Write a report")
    gm.type(gm.page.get_by_label("Title"), "Town news")
    gm.page.get_by_label("Expedition").select_option(label="To the east")
    gm.type(gm.page.get_by_label("What happened"), "The bridge is down.")
    gm.press("Post")
    expect(card(oda, "Town news")).to_contain_text("By the GM")


def test_a_player_whose_only_character_has_died_reads_the_board_and_writes_a_report(room, club):
    gm, isk = room.laptop(club.links["gm"]), at_the_board(room, club, "Isk", LAGOS)
    isk.press("Post", start_a_post(isk, "To the east", "0402"))
    isk.press("Sign up Isk", card(isk))
    gm.open("Club")
    gm.press("Form the group", card(gm))
    gm.press("Leave, dismiss or mark dead", gm.open_sheet("Isk"))
    form = gm.page.get_by_role("form", name="Leave, dismiss or mark dead")
    gm.tap(form.get_by_role("radio", name="Dead"))
    gm.submit(form)

    isk.press("Open the board")
    isk.press("Reports", card(isk))
    isk.press("Write a report")
    isk.type(isk.page.get_by_label("Title"), "Last words")
    isk.type(isk.page.get_by_label("What happened"), "Mind the well at 0202.")
    isk.press("Post")
    expect(card(isk, "Last words")).to_contain_text("By Isk")
    isk.expect_to_fit()
    isk.expect_accessible()
    isk.press("Back")
    isk.expect_to_be("Isk has fallen")
