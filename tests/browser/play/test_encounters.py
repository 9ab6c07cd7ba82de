"""Running an encounter from its card, and keeping creatures in Prep."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server, run


@pytest.fixture
def wilds(tmp_path, heath_file):
    """The heath, where every encounter is with three wolves."""
    file = shutil.copy(heath_file, tmp_path)
    run(tmp_path, "act", file, "table", "name=Wilds", "text=1 3 wolves", "anywhere=true")
    server = Server(tmp_path, file)
    yield server
    server.kill()


def test_a_creature_is_taken_from_the_bestiary_and_another_is_written_on_the_card(room, wilds):
    gm = room.laptop(wilds.links["gm"])
    gm.turn_to("Prep")
    gm.press("Creatures")
    gm.press("Browse the bestiary")
    gm.type(gm.page.get_by_label("Find a creature"), "toll ogre")
    bestiary = gm.page.get_by_role("region", name="The bestiary")
    gm.tap(bestiary.get_by_text("Toll ogre"))
    gm.press("Add to the campaign", bestiary)
    expect(bestiary).to_contain_text("no more")
    expect(gm.page.get_by_role("article", name="Toll ogre")).to_contain_text("HD 5")
    gm.expect_accessible()

    gm.turn_to("Run")
    gm.press("Roll an encounter")
    card = gm.page.get_by_role("region", name="Afoot")
    expect(card).to_contain_text("Reaction")
    gm.press("Write a stat line", card)
    gm.type(card.get_by_label(re.compile("^Stat line")), "HD 3, bite 1d8")
    gm.submit(card.get_by_role("form"))
    expect(card).to_contain_text("HD 3, bite 1d8")
    with gm.at_most(1):
        gm.press("Morale", card)
    expect(card).to_contain_text("against 7")
    expect(gm.button("Signs only", card)).to_be_hidden()
    gm.press("More", card)
    expect(gm.button("Signs only", card)).to_be_visible()
    gm.expect_accessible()
