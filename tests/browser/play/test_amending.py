"""Correcting the past from the log."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server
from wending.app import files
from wending.app.books import installed_books
from wending.app.dice_roller import DiceRoller, in_order

RIBS = 6


@pytest.fixture
def barrow(tmp_path):
    """Fitch fell 20 ft and broke some ribs. Three moves later, the party has found the guards' money."""
    file, books = tmp_path / "Wolds.wending", installed_books()
    files.create(file, books, "Wolds", ["mastery"], demo=True)
    with files.opened(file, books, writing=True) as campaign:

        def do(action, faces=(), **args):
            left = list(faces)
            roller = DiceRoller(lambda name, sides: in_order(left)(name, sides) if left else sides, unattended=True)
            campaign.act(files.command(action, args), roller=roller)

        do("place", to="Porch")
        do("fall", (3, 3, 9, RIBS), who="Fitch", height_ft=20)
        for zone in ("Guardroom", "Porch", "Guardroom"):
            do("travel", to=zone)
        do("explore")
    server = Server(tmp_path, file)
    yield server
    server.kill()


def amend(gm, words):
    gm.tap(gm.log.get_by_role("listitem").filter(has_text=words).last.get_by_role("button", name="Amend entry"))
    return gm.page.get_by_role("region", name="Amend", exact=True)


def test_the_fall_was_onto_sand(room, barrow):
    gm, fitch = room.laptop(barrow.links["gm"]), room.phone(barrow.links["join"])
    fitch.sit("Fitch")
    fitch.show("Journal")
    expect(fitch.log).to_contain_text("Ribs broken")
    hurt = gm.party.get_by_role("button", name="Fitch")
    with gm.at_most(4):
        drawer = amend(gm, "Fitch falls")
        gm.tap(drawer.get_by_role("radio", name="Soft"))
        expect(drawer.get_by_role("table", name="After recalculating")).to_contain_text("Ribs broken")
        expect(drawer.get_by_role("region", name="Players have already seen")).to_contain_text("takes 9 damage")
        gm.expect_accessible()
        gm.press("Recalculate", drawer)
    expect(hurt).not_to_contain_text("Ribs broken")
    expect(fitch.log).to_contain_text("The GM has corrected the past.")
    expect(fitch.log).not_to_contain_text("Ribs broken")
    expect(fitch.log).to_contain_text("The guards’ dice money")
    gm.press("Undo")
    expect(hurt).to_contain_text("Ribs broken")
    expect(fitch.log).to_contain_text("takes 9 damage")

    drawer = amend(gm, "Fitch falls")
    gm.type(drawer.get_by_role("group", name="Damage", exact=True).get_by_role("spinbutton"), 2)
    expect(drawer.get_by_role("table", name="After recalculating")).to_contain_text("Health")
    gm.press("Adjust from now", drawer)
    expect(fitch.log).to_contain_text("The GM puts something right. Fitch has")
    expect(fitch.log).to_contain_text("takes 9 damage")


def test_a_forgotten_load_is_slipped_in_and_a_move_is_struck(room, heath):
    gm = room.laptop(heath.links["gm"])
    gm.travel("0302")
    gm.expect_group("0302", "09:00")
    drawer = amend(gm, "0302")
    gm.tap(drawer.get_by_role("radio", name="Slip in before"))
    gm.choose(drawer.get_by_role("combobox", name="What"), "Overloaded")
    gm.tap(drawer.get_by_role("switch", name="Overloaded"))
    expect(drawer.get_by_role("table", name="After recalculating")).to_contain_text("10:00")
    gm.press("Recalculate", drawer)
    gm.expect_group("0302", "10:00")
    with gm.at_most(4):
        drawer = amend(gm, "0302")
        gm.tap(drawer.get_by_role("radio", name="Strike"))
        gm.press("Recalculate", drawer)
    gm.expect_group("0202", "08:00")
