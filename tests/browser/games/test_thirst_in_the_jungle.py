"""Fifth edition at the table: a group gets lost in a jungle, forages, runs out of water and gains exhaustion."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server

JUNGLE = "\n".join(f"0{column}0{row} jungle" for column in range(1, 8) for row in range(1, 8))


@pytest.fixture
def jungle(tmp_path, new_game):
    """Isk and Oda at 0403, with empty waterskins and blank sheets."""
    game = new_game(JUNGLE, "0403", party=(), rules=("5e",))
    for name in ("Isk", "Oda"):
        game.do("add-character", name=name, water=0)
    game.close()
    server = Server(tmp_path, game.path)
    yield server
    server.kill()


def fill_in(phone, stat, value):
    phone.type(phone.queue.get_by_role("spinbutton", name=stat), value)
    phone.press("Accept", phone.queue)


def test_a_group_gets_lost_forages_runs_dry_and_is_exhausted(room, jungle):
    gm, isk, oda = room.laptop(jungle.links["gm"]), room.phone(jungle.links["join"]), room.phone(jungle.links["join"])
    isk.sit("Isk")
    oda.sit("Oda")
    with isk.at_most(2):
        isk.press("Navigator")
    oda.press("Forager")
    gm.flip("Real dice", on=True)

    gm.travel("0404")
    fill_in(isk, "Survival", 3)
    isk.roll_for("Navigation (Survival +3)", 4)
    gm.roll_for("The way that they stray", 1)
    fill_in(oda, "Survival", 2)
    oda.roll_for("Foraging (Survival +2)", 15)
    gm.roll_for("Rations found", 3)
    fill_in(oda, "Wisdom", 1)
    gm.roll_for("Water found", 1)
    expect(gm.token).to_have_attribute("data-label", "0504")
    expect(gm.status).to_contain_text("Water 1 day")
    expect(oda.page.get_by_text("2 gallons of water").first).to_be_visible()
    isk.turn_to("Map")
    expect(isk.token).to_have_attribute("data-label", "0404")

    camp = gm.open("Camp")
    gm.press("Make camp", camp)
    gm.roll_for("Encounter", 5)
    expect(gm.status).to_contain_text("Water 0 days")
    expect(camp).to_be_hidden()
    expect(gm.open("Camp")).to_contain_text("The group runs out of water.")
    gm.press("Make camp", camp)
    gm.roll_for("Encounter", 5)
    expect(gm.party.get_by_role("button", name="Isk")).to_contain_text("−2 to rolls, −5 to speed")

    isk.show("Sheet")
    expect(isk.page.get_by_role("main").get_by_text("short of water for 1 day")).to_be_visible()
    isk.expect_to_fit()
    isk.expect_accessible()
    with isk.at_most(2):
        isk.tap(isk.page.get_by_role("region", name="Stats").get_by_role("button", name="Survival +1"))
        isk.press("Roll Survival")
    isk.roll_for("Survival +1", 12)
    expect(gm.log).to_contain_text("Isk's Survival: 13.")

    with gm.at_most(2):
        sheet = gm.open_sheet("Oda")
        gm.press("Raise Exhaustion", sheet)
    expect(gm.party.get_by_role("button", name="Oda")).to_contain_text("Exhaustion 2")
    with gm.at_most(2):
        gm.tap(sheet.get_by_role("button", name="Perception"))
        gm.submit(gm.page.get_by_role("form", name="Roll Perception"))
    fill_in(oda, "Perception", 3)
    oda.roll_for("Perception −1", 16)
    expect(gm.log).to_contain_text("Oda's Perception: 15, success.")
