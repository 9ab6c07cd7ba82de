"""An imported battle map, played from two phones and the GM's laptop."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.cellar import BLUE, RED, cellar, rooms_in
from tests.support.browser.gm import Gm
from tests.support.browser.phone import Phone


def import_cellar(gm: Gm, comes_in: str) -> None:
    gm.turn_to("Prep")
    gm.page.get_by_label("Import a file").set_input_files(cellar())
    screen = gm.page.get_by_role("region", name="Import")
    expect(screen).to_contain_text("10 × 6 squares, 1 door")
    expect(screen.get_by_text("Wall segments outside the picture: 1.")).to_be_visible()
    gm.tap(screen.get_by_role("radio", name=comes_in))
    gm.tap_place("1,2", screen)
    expect(screen.locator("b", has_text="1,2")).to_be_visible()
    gm.expect_accessible()
    gm.press("Import")
    expect(screen).to_be_hidden()


@pytest.fixture
def gm(room, heath) -> Gm:
    """Isk leads Oda, from 1,2 of the cellar."""
    gm = room.laptop(heath.links["gm"])
    import_cellar(gm, "Now")
    gm.expect_figure("Isk", "1,2")
    return gm


def seat(room, heath, name: str) -> Phone:
    phone = room.phone(heath.links["join"])
    phone.sit(name)
    phone.turn_to("Map")
    return phone


def put(gm: Gm, who: str, at: str) -> None:
    gm.pick(at)
    gm.tap(gm.button("More", gm.place).last)
    gm.press("Put a token here")
    form = gm.page.get_by_role("form", name="Put a token here")
    gm.tap(form.get_by_role("radio", name=who))
    gm.submit(form)
    gm.expect_figure(who, at)


def accept_and_roll(phone: Phone, face: int) -> None:
    with phone.at_most(1):
        phone.press("Accept", phone.queue)
    with phone.at_most(2):
        phone.type_dice(face)


def test_phones_in_different_rooms_get_different_maps(room, heath, gm):
    gm.press("Tiles", gm.open("Edit map"))
    gm.press("Shallow water")
    gm.tap_place("6,0")
    expect(gm.log).to_contain_text("6,0: terrain shallow water")
    gm.press("Close")
    put(gm, "Oda", "6,2")

    isk, oda = room.phone(heath.links["join"]), room.phone(heath.links["join"])
    isk.sit("Isk")
    oda.sit("Oda")
    assert rooms_in(isk.open_map_for_tiles()) == {RED}
    assert BLUE in rooms_in(oda.open_map_for_tiles())
    expect(oda.at_hand.get_by_role("button", name="Door")).to_be_visible()
    with oda.at_most(2):
        oda.use("Around me", "Search for traps")
    accept_and_roll(oda, 10)
    expect(oda.queue).to_be_hidden()

    oda.press("Exits")
    expect(oda.page.get_by_role("list", name="Doors and things")).to_contain_text("closed, 1 square west")
    oda.expect_to_fit()
    with oda.at_most(2):
        oda.tap(oda.page.get_by_role("list", name="Exits").get_by_role("button", name="shallow water"))
        oda.press("Move", oda.place)
    gm.expect_figure("Oda", "6,0")


def test_a_player_picks_a_lock_springs_a_trap_and_shares_a_find(room, heath, gm):
    gm.pick("5,2")
    gm.start_editing()
    gm.fill_in("Set a lock")
    trap = gm.drop("Trap", "6,2")
    gm.choose(trap.get_by_role("combobox"), "Dart Trap")
    gm.submit(trap)
    barrel = gm.drop("Object", "8,2")
    gm.choose(barrel.get_by_label("What"), "Barrel")
    gm.type(barrel.get_by_label("To be found in it"), "opal ring")
    gm.press("More", barrel)
    gm.tap(barrel.get_by_role("switch", name="The find is private"))
    gm.submit(barrel)
    gm.expect_accessible()
    isk, oda = seat(room, heath, "Isk"), seat(room, heath, "Oda")

    with isk.at_most(2):
        isk.pick("4,2")
        isk.press("Move", isk.place)
    isk.expect_figure("Isk", "4,2")
    with isk.at_most(2):
        isk.use("Door", "Open")
    with isk.at_most(2):
        isk.use("Door", "Pick the lock")
    expect(isk.button("Accept")).to_be_in_viewport(ratio=1)
    isk.expect_to_fit()
    isk.expect_accessible()
    isk.type(isk.queue.get_by_label("Dexterity modifier", exact=True), 4)
    accept_and_roll(isk, 16)
    expect(gm.log).to_contain_text("Isk picks the lock of the door")

    expect(isk.queue).to_be_hidden()
    isk.pick("6,2")
    isk.press("Move", isk.place)
    accept_and_roll(isk, 2)
    gm.type(gm.queue.get_by_label("Change"), 1)
    gm.press("Apply", gm.queue)
    gm.expect_health("Isk", "9/10")

    with isk.at_most(2):
        isk.use("Barrel", "Search")
    accept_and_roll(isk, 10)
    expect(isk.at_hand).to_contain_text("only you know")
    isk.expect_to_fit()
    isk.expect_accessible()
    oda.show("Journal")
    expect(oda.log).to_contain_text("Dart Trap")
    expect(oda.log).not_to_contain_text("opal ring")
    with isk.at_most(1):
        isk.press("Share", isk.at_hand)
    expect(oda.log).to_contain_text("opal ring")


def test_the_gm_moves_the_group_and_runs_a_fight(room, heath, gm):
    isk, tv = seat(room, heath, "Isk"), room.tv(heath.links["screen"])
    with gm.at_most(2):
        gm.pick("3,4")
        gm.press("Move the group", gm.place)
    tv.expect_figure("Isk", "3,4")
    rat = gm.drop("Creature", "4,5")
    gm.type(rat.get_by_label("Name"), "Rat")
    gm.submit(rat)

    gm.press("Fight", gm.tools)
    gm.press("Take turns here")
    fight = gm.page.get_by_role("form", name="Take turns here")
    gm.type(fight.get_by_role("group", name="Isk").get_by_label("Initiative", exact=True), 18)
    gm.type(fight.get_by_role("group", name="Rat").get_by_label("Initiative", exact=True), 3)
    gm.expect_accessible()
    gm.submit(fight)
    expect(tv.page.get_by_role("status", name="Turn")).to_contain_text("Isk's turn")
    tv.expect_accessible()
    gm.press("Accept", gm.queue)
    isk.pick("4,4")
    expect(isk.page.get_by_role("status", name="Turn")).to_contain_text("Isk's turn")
    isk.expect_to_fit()
    isk.press("Move", isk.place)
    expect(isk.at_hand).to_contain_text("25 ft left")
    isk.expect_to_fit()
    isk.press("End the turn", isk.at_hand)
    gm.press("Accept", gm.queue)
    for name in ("Oda", "Rat"):
        gm.press("End the turn", gm.page.get_by_role("article", name=f"{name}'s turn"))
    expect(isk.at_hand).to_contain_text("round 2")
    gm.fill_in("End the fight")
    expect(tv.page.get_by_role("status", name="Turn")).to_be_hidden()

    with gm.at_most(1):
        gm.press("Next turn", gm.tools)
    expect(tv.clock).to_contain_text("08:10")


def test_the_group_goes_in_from_a_hex_and_out_again(room, heath):
    gm, isk = room.laptop(heath.links["gm"]), seat(room, heath, "Isk")
    import_cellar(gm, "From a hex")
    gm.expect_group("0202", "08:00")
    # Having asked for a map by name must not stop it from following the group.
    for name in ("Cellar", "heath"):
        gm.choose(gm.page.get_by_role("combobox", name="Map"), name)
    gm.press("Go in")
    gm.expect_figure("Isk", "1,2")
    isk.expect_figure("Isk", "1,2")

    with isk.at_most(2):
        isk.use("Way out", "Propose to go through")
    gm.press("Apply", gm.queue)
    gm.expect_group("0202", "08:00")
    isk.expect_group("0202", "08:00")
