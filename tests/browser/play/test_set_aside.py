"""The GM undoes a homecoming after a player has shopped, and neither of them loses anything."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server
from tests.support.games.between_games import between_games


@pytest.fixture
def club(tmp_path, new_game):
    """Birch has come home and bought a rope."""
    game = between_games(new_game)
    game.send("buy", by="Birch", name="rope")
    game.close()
    server = Server(tmp_path, game.path)
    yield server
    server.kill()


def test_shopping_is_set_aside_with_the_homecoming_and_comes_back_with_it(room, club):
    gm, birch = room.laptop(club.links["gm"]), room.phone(club.links["join"])
    birch.tap(birch.page.get_by_role("button", name="Birch"))
    waiting = gm.page.get_by_role("region", name="Waiting")
    gm.press("Undo")
    expect(waiting).to_contain_text("Birch buys rope")
    expect(birch.page.get_by_role("region", name="Waiting")).to_contain_text("set aside")
    gm.expect_accessible()
    gm.press("Redo")
    expect(waiting).to_be_empty()
    expect(gm.log.get_by_role("listitem").first).to_contain_text("Birch buys rope")
    expect(birch.page.locator("body")).not_to_contain_text("set aside")
    birch.turn_to("Me")
    birch.press("Undo")
    expect(gm.log.get_by_role("listitem").first).to_contain_text("Birch takes back")
