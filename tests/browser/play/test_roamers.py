"""A roamer from its making to what moves into its lair, without typing a hex."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server
from tests.support.games.roaming import on_plains


@pytest.fixture
def plains(tmp_path, new_game):
    game = on_plains(new_game, start="0303", **{"zones.encounter_dice": 0})
    game.do("table", name="Wilds", text="bandits", anywhere=True)
    game.close()
    server = Server(tmp_path, game.path)
    yield server
    server.kill()


def test_a_roamer_is_made_tracked_slain_and_replaced(room, plains):
    gm = room.laptop(plains.links["gm"])
    gm.turn_to("World")
    gm.press("New roamer")
    form = gm.page.get_by_role("form", name="New roamer")
    gm.type(form.get_by_label("What roams"), "the Grey Wyrm")
    gm.type(form.get_by_role("spinbutton", name="Speed"), 1)
    pickers = form.get_by_role("group", name="Pick on Plains")
    gm.tap_place("0304", pickers.first)
    gm.press("More", form)
    gm.tap_place("0305", pickers.nth(1))
    expect(form.get_by_role("checkbox", name="0305")).to_be_checked()
    gm.expect_accessible()
    gm.submit(form)

    gm.turn_to("Run")
    token = gm.page.locator("[data-roamer]")
    expect(token).to_have_attribute("data-roamer", "0304")
    adding = gm.use("Add time")
    gm.type(adding.get_by_role("spinbutton", name="Hours"), 24)
    gm.submit(adding)
    expect(token).to_have_attribute("data-roamer", "0305")
    gm.travel("0304")
    expect(gm.log).to_contain_text("Signs: tracks, fresh, leading south.")
    gm.travel("0305")
    gm.press("Dead for good")
    expect(token).to_be_hidden()

    evening = gm.open("End the evening")
    expect(evening).to_contain_text("The lair of the Grey Wyrm (0304)")
    gm.expect_accessible()
    gm.press("bandits", evening)
    expect(evening.get_by_role("region", name="Cleared places")).to_be_hidden()
    expect(gm.map).to_contain_text("bandits")
