"""The digest of factions' steps on the GM's screen, and what reaches a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server
from tests.support.games.factions import add_faction, complete_a_step, hex_at
from wending.content.living.factions.steps import ChangeEncounters, ChangePlace, StartRumour, TakeHexes


@pytest.fixture
def lane(tmp_path, game):
    game.do("new-place", name="Oxley", at="0102", icon="village", settlement=True, text="Geese on the green.")
    game.do("place", to="0102")
    game.do("place", to="0101")
    burning = ChangePlace(game.feature("Oxley").id, "Black rafters.", ruined=True)
    add_faction(game, burning, StartRumour("Smoke has been seen over Oxley."))
    add_faction(
        game, TakeHexes((hex_at(game, "0105"),)), ChangeEncounters(met="2d4 monks with staves"), name="The Abbey"
    )
    complete_a_step(game)
    complete_a_step(game, "The Abbey")
    game.close()
    server = Server(tmp_path, game.path)
    yield server
    server.kill()


def test_the_gm_changes_a_step_and_a_player_finds_only_what_it_did(room, lane):
    gm, phone = room.laptop(lane.links["gm"]), room.phone(lane.links["join"])
    phone.sit("Ash")
    digest = gm.page.get_by_role("article", name="Factions have moved")
    expect(digest).to_contain_text("2 steps")
    gm.press("Change and apply", digest)
    form = gm.page.get_by_role("form", name="Change and apply", exact=True)
    gm.type(form.get_by_role("textbox", name="What they find"), "Ash and one goose.")
    met = form.get_by_role("textbox", name="What is met")
    assert met.evaluate("field => field.scrollWidth <= field.clientWidth")
    gm.expect_accessible()
    gm.submit(form)
    expect(digest).to_be_hidden()

    gm.travel("0102")
    expect(phone.page.get_by_role("main")).to_contain_text("Ash and one goose.")
    expect(phone.page.get_by_role("main")).not_to_contain_text("Red Hand")

    gm.open("More actions")
    gm.fill_in("Set their standing with a faction")
    phone.turn_to("Me")
    expect(phone.page.get_by_role("article", name="Standing")).to_contain_text("The Red Hand")
