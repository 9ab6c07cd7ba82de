"""Run with a full table: all of it fits, what waits is in sight, and the GM's acts take few taps."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server, run

ALWAYS_IN_REACH = ("Undo", "Freeze", "Add time", "Roll", "New place", "Fight", "View as", "Invite")
EIGHT = ("Isk", "Oda", "Wren", "Pell", "Hawise", "Corm", "Tamsin Reedcutter", "Odo")
_CUT_OFF = """column => [column, ...column.querySelectorAll('.scroll')]
    .filter(each => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
    .map(each => each.className)"""


@pytest.fixture
def serve(tmp_path, heath_map):
    """Gives a function that serves the heath to eight characters under some rules, after some acts."""
    servers = []

    def start(rules, *acts):
        file = tmp_path / "Eight.wending"
        run(tmp_path, "new", file, "--rules", rules)
        run(tmp_path, "import", file, heath_map)
        for words in (*(("add-character", f"name={name}") for name in EIGHT), *acts):
            run(tmp_path, "act", file, *words)
        servers.append(Server(tmp_path, file))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


def expect_to_fit(gm):
    for name in (*ALWAYS_IN_REACH, "Camp", "Packs", "More actions"):
        expect(gm.button(name).first).to_be_in_viewport(ratio=0.99)
    assert gm.party.evaluate(_CUT_OFF) == gm.tools.evaluate(_CUT_OFF) == []
    assert gm.tools.bounding_box()["height"] < 2 * 44


def test_eight_fit_and_what_waits_is_in_sight_on_every_tab(room, serve):
    reminder = ("remind", "text=The ferry leaves", "day=1", "time=08:30")
    server = serve("5e", ("place", "to=0202"), reminder, ("add-time", "hours=1"), ("encounter", "what=3 wolves"))
    gm = room.laptop(server.links["gm"], has_touch=True)
    gm.touch = True
    waiting = gm.page.get_by_role("navigation", name="For you")
    for width, height in ((1280, 800), (1024, 768)):
        gm.page.set_viewport_size({"width": width, "height": height})
        expect(gm.button("Morale", gm.afoot)).to_be_in_viewport(ratio=0.99)
        expect(waiting.get_by_role("button", name="Reminder")).to_be_in_viewport(ratio=0.99)
        expect_to_fit(gm)
    gm.expect_accessible()

    gm.turn_to("World")
    expect(waiting.get_by_role("button", name="3 wolves")).to_be_in_viewport(ratio=0.99)
    gm.tap(waiting.get_by_role("button", name="Reminder"))
    expect(gm.afoot.get_by_text("The ferry leaves")).to_be_in_viewport()


def test_a_request_is_drawn_and_editing_is_put_away(room, heath):
    gm, phone = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    phone.sit("Isk")
    expect(gm.token).to_be_attached()
    expect(gm.route).to_have_count(0)
    phone.turn_to("Map")
    phone.pick("0402")
    phone.press("Propose to go", phone.place)
    expect(gm.route).to_be_attached()
    expect(gm.queue).to_contain_text("until")
    gm.press("Ignore", gm.queue)
    expect(gm.route).to_have_count(0)

    expect(gm.button("Add a note")).to_have_count(0)
    gm.start_editing()
    expect(gm.button("Add a note")).to_be_visible()
    gm.flip("Grid", on=False)
    gm.page.reload()
    expect(gm.button("Grid")).to_have_attribute("aria-pressed", "false")


def test_a_delve_in_few_taps_with_darkness_on_every_screen(room, serve):
    crypt = ("zone-map", "name=Crypt", "text=Stair - Hall", "start=true")
    server = serve(
        "zones", ("set", "name=site_encounter_dice", "value=0"), crypt, ("edit-zone", "at=Hall", "light=dark")
    )
    gm, tv = room.laptop(server.links["gm"], color_scheme="dark"), room.tv(server.links["screen"])
    with gm.at_most(2):
        gm.travel("Hall")
    for screen in (gm, tv):
        expect(screen.page.get_by_role("alert", name="Darkness")).to_be_in_viewport(ratio=0.99)
    expect_to_fit(gm)
    gm.expect_accessible()
    with gm.at_most(1):
        gm.press("Light another")
    expect(tv.page.get_by_role("alert", name="Darkness")).to_have_count(0)

    with gm.at_most(2):
        gm.tap(gm.party.get_by_role("radio", name="Cautious"))
    expect(gm.status).to_contain_text("Cautious")
    with gm.at_most(2):
        gm.press("Search", gm.tools)
    expect(gm.status).to_contain_text("Turn 2")
    with gm.at_most(3):
        sheet = gm.open_sheet("Oda")
        gm.press("Lower Torches", sheet)
    expect(gm.log.get_by_role("listitem").first).to_contain_text(re.compile("Oda.*[Tt]orch"))
    with gm.at_most(3):
        sheet = gm.open_sheet("Wren")
        gm.type(sheet.get_by_label("Add a condition"), "Poisoned")
        gm.page.keyboard.press("Enter")
    expect(gm.party.get_by_role("button", name="Wren")).to_contain_text("Poisoned")


def test_a_player_sets_the_pace_and_a_fight_bars_buttons_quietly(room, serve):
    server = serve("5e", ("place", "to=0202"), ("lead", "who=Isk"))
    gm, isk = room.laptop(server.links["gm"]), room.phone(server.links["join"])
    isk.sit("Isk")
    isk.turn_to("Map")
    with isk.at_most(2):
        isk.turn_to("Now")
        isk.tap(isk.page.get_by_role("radio", name="Slow"))
    expect(gm.party.get_by_role("radio", name="Slow")).to_be_checked()

    gm.press("Fight", gm.tools)
    search = gm.button("Search the hex", gm.tools)
    expect(search).to_be_disabled()
    expect(gm.button("Overrule")).to_have_count(0)
    with gm.at_most(2):
        gm.tap(search, force=True)
        expect(gm.tools).to_contain_text("A fight is being played")
        gm.press("Overrule", gm.tools)
    expect(gm.button("Overrule", gm.tools)).to_have_count(0)
