"""B/X at the table: a group spends turns in a square dungeon, is slowed by a hoard and earns its experience."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server

CRYPT = """
    ###############
    #.......#.....#
    #.......+.....#
    #.......#.....#
    ###############
"""


@pytest.fixture
def crypt(tmp_path, new_game):
    """Isk leads Oda at the crypt's way in, one hex from a village. Behind a locked door is a chest of 1,000 gp."""
    game = new_game("0101 plains\n0102 plains", "0102", party=("Isk", "Oda"), rules=("bx",))
    game.do("new-place", name="Fernby", at="0101", icon="village", settlement=True)
    game.do("reveal", feature="Fernby")
    game.add_plan(CRYPT, "1,2", name="The crypt", dark=True, entrance="0102")
    game.do("lock", feature="Door")
    game.do("object", at="11,2", map="The crypt", holds="1000 gp")
    game.do("lead", who="Isk")
    game.do("light", who="Isk")
    game.do("enter", feature="Entrance")
    game.close()
    server = Server(tmp_path, game.path)
    yield server
    server.kill()


def march(gm, to):
    gm.pick(to)
    gm.press("Move the group", gm.place)


def test_a_group_spends_turns_is_slowed_by_a_hoard_and_earns_experience(room, crypt):
    gm, isk = room.laptop(crypt.links["gm"]), room.phone(crypt.links["join"])
    isk.sit("Isk")
    isk.turn_to("Map")
    gm.flip("Real dice", on=True)
    expect(gm.status).to_contain_text("Turn 1, rest in 5")

    march(gm, "7,2")
    with isk.at_most(2):
        isk.use("Around me", "Search here")
    gm.roll_for("Isk: Search", 4)
    expect(gm.log).to_contain_text("Nothing turns up.")
    isk.use("Door", "Open")
    with isk.at_most(2):
        isk.use("Door", "Force it")
    isk.roll_for("Force", 2)
    with gm.at_most(1):
        gm.press("Next turn")
    gm.roll_for("Wandering monsters", 5)
    expect(gm.status).to_contain_text("Turn 3, rest in 3")

    march(gm, "10,2")
    isk.use("Chest", "Open")
    expect(isk.at_hand).to_contain_text("speed 120 → 90")
    isk.expect_to_fit()
    with isk.at_most(1):
        expect(isk.button("Take", isk.at_hand)).to_be_in_viewport(ratio=1)
        isk.press("Take", isk.at_hand)
    expect(gm.party.get_by_role("button", name="Oda")).to_contain_text("speed 90")

    gm.pick("1,2")
    expect(gm.place).to_contain_text("45 ft, 5 min")
    gm.press("Move the group", gm.place)
    gm.expect_figure("Isk", "1,2")
    gm.press("Go through")
    expect(gm.token).to_have_attribute("data-label", "0102")
    gm.travel("0101")
    gm.roll_for("Getting lost", 6)
    gm.roll_for("Encounter", 6)
    card = gm.page.get_by_role("article", name="Experience for 1,000 gp")
    expect(card).to_be_visible()
    gm.press("Apply", card)
    expect(gm.log).to_contain_text("Experience: Isk 500, Oda 500.")
