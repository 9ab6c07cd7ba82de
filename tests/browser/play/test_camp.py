"""The Camp screen while its rolls are open, and a stay that is interrupted."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server


@pytest.fixture
def moor(tmp_path, new_game):
    game = new_game(rules=("sythian",), party=("Isk", "Oda", "Wren"), encounter_dc=21)
    for member in game.scene.members:
        game.do("edit-character", who=member.name, crafting=2, speed=30, perception=1)
    game.close()
    server = Server(tmp_path, game.path)
    yield server
    server.kill()


def test_the_form_is_true_before_during_and_after_its_rolls(room, moor):
    gm = room.laptop(moor.links["gm"])
    camp = gm.open("Camp")
    isk = camp.get_by_role("group", name="Isk")
    expect(camp).to_contain_text("Watches take 12 h")
    gm.tap(isk.get_by_role("switch", name="Watches"))
    expect(camp).to_contain_text("Watches take 16 h")
    isk.get_by_role("combobox", name="Job").select_option("fortify")
    gm.press("Make camp", camp)
    expect(camp).to_contain_text("waits for a roll")
    expect(isk.get_by_role("combobox", name="Job")).to_have_value("fortify")

    adding = gm.use("Add time")
    gm.press("Add time", adding)
    expect(adding).to_contain_text("That must wait")
    gm.tap(gm.queue.get_by_role("button", name="Roll").first)
    expect(gm.log).to_contain_text("camps rough")
    expect(adding).not_to_contain_text("That must wait")


def test_an_interrupted_stay_comes_into_view_and_is_carried_on(room, vale):
    gm = room.laptop(vale.links["gm"])
    gm.press("Stay at the inn")
    form = gm.page.get_by_role("form", name="Stay at the inn")
    gm.type(form.get_by_role("spinbutton", name="Days"), 4)
    gm.press("Stay at the inn", form)
    expect(gm.button("Carry on")).to_be_in_viewport()
    gm.press("Carry on")
    expect(gm.status).to_contain_text("Day 5")


def test_a_narrow_panel_keeps_the_headline_readable(room, moor):
    gm = room.laptop(moor.links["gm"])
    camp = gm.open("Camp")
    gm.page.set_viewport_size({"width": 360, "height": 640})
    headline = camp.get_by_text("until day 2").first
    assert headline.bounding_box()["width"] > 100
