"""A faction that is made on the GM's screens, and what the players see of it."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server, run


@pytest.fixture
def fed(tmp_path, heath_file):
    """The heath, where nobody needs to eat."""
    file = shutil.copy(heath_file, tmp_path)
    run(tmp_path, "act", file, "set", "name=meals_a_day", "value=0")
    server = Server(tmp_path, file)
    yield server
    server.kill()


def new_faction(gm, name, goal):
    """Open the form on World, and type a name and a goal. Gives the form, once it has been offered steps."""
    gm.turn_to("World")
    gm.press("New faction")
    form = gm.page.get_by_role("form", name="New faction")
    gm.type(form.get_by_label("Name", exact=True), name)
    gm.type(form.get_by_label("Goal"), goal)
    expect(form.get_by_label("Words of step 4")).to_be_visible()
    return form


def test_a_group_ignores_a_rumour_for_a_month_and_finds_the_village_burnt(room, fed):
    gm, phone = room.laptop(fed.links["gm"]), room.phone(fed.links["join"])
    page = gm.page
    phone.sit("Isk")
    gm.travel("0104")
    expect(gm.token).to_have_attribute("data-label", "0104")

    form = new_faction(gm, "The Ash Company", "burn Peatwick")
    land = page.get_by_role("region", name="The faction on the map")
    gm.tap(form.get_by_role("button", name="Seat:"))
    gm.tap_place("0503", land)
    expect(form.get_by_role("button", name="The roamer’s round: Peatwick (0202) to hex 0503")).to_be_visible()
    gm.choose(form.get_by_label("Resources"), "mighty (3)")
    gm.press("Remove step 3")
    gm.press("Remove step 2")
    warning, burning = (form.get_by_role("listitem", name=f"Step {number}") for number in (1, 2))
    gm.type(warning.get_by_label("Words of step 1"), "Threaten Peatwick")
    gm.type(warning.get_by_label("Rumour", exact=True), "Riders have been counting the roofs of Peatwick.")
    gm.type(burning.get_by_label("What is found"), "Peatwick has been burnt to its doorsteps.")
    gm.expect_accessible()
    gm.press("Set it going")

    # Three marks finish the threat. With two more, the first turn finishes the burning whatever its die shows.
    lane = page.get_by_role("row", name="The Ash Company")
    for marks in (1, 2, 0, 1, 2):
        gm.press("Add a mark to The Ash Company")
        expect(lane.get_by_role("img", name=f"{marks} of 3 marks")).to_be_visible()
    expect(page.get_by_role("list", name="If nobody interferes")).to_contain_text("Day 8")
    gm.turn_to("Run")
    gm.press("Apply")
    gm.turn_to("World")
    gm.tap(page.get_by_role("region", name="Leads").get_by_text("Riders have been"))
    gm.press("Tell The party")
    expect(phone.page.get_by_text("Riders have been counting the roofs of Peatwick.").first).to_be_visible()

    gm.turn_to("Run")
    wait = gm.use("Add time")
    gm.press("More", wait)
    gm.type(wait.get_by_role("spinbutton", name="Days"), 30)
    gm.submit(wait)
    expect(gm.clock).to_contain_text("Day 31")
    gm.press("Apply")
    expect(gm.button("Apply")).to_be_hidden()
    expect(phone.clock).to_contain_text("Day 31")
    expect(phone.page.locator("body")).not_to_contain_text("burnt")

    gm.travel("0202")
    expect(gm.token).to_have_attribute("data-label", "0202")
    expect(phone.page.get_by_text("Peatwick has been burnt to its doorsteps.").first).to_be_visible()
    expect(phone.page.get_by_text("tracks, two days old, leading south-east").first).to_be_visible()
    expect(phone.page.locator("body")).not_to_contain_text("Ash Company")
    gm.turn_to("World")
    expect(page.get_by_role("list", name="So far")).to_contain_text("done on day 8")


def test_a_faction_takes_five_taps_and_is_then_found_edited_and_seen_on_the_map(room, heath):
    gm = room.laptop(heath.links["gm"])
    page = gm.page
    panel = page.get_by_role("region", name="Faction", exact=True)
    with gm.at_most(5):
        new_faction(gm, "The Salters", "corner the salt trade")
        gm.press("Set it going")
    expect(panel.get_by_role("list", name="If nobody interferes").get_by_role("listitem")).to_have_count(4)
    gm.expect_accessible()

    gm.turn_to("Run")
    expect(gm.map.get_by_text("The Salters")).to_be_attached()
    gm.flip("Territory", on=False)
    expect(gm.map.get_by_text("The Salters")).to_have_count(0)
    page.keyboard.press("Control+k")
    page.keyboard.type("salters")
    gm.tap(page.get_by_role("option", name="The Salters").first)
    gm.press("Edit", panel)

    form = page.get_by_role("form", name="Edit the faction")
    first = form.get_by_label("Words of step 1")
    gm.type(first, "Salt the fields")
    gm.press("Another")
    expect(first).not_to_have_value("Salt the fields")
    gm.press("Bring mine back")
    territory = form.get_by_role("button", name="Territory:")
    held = territory.inner_text()
    gm.tap(territory)
    gm.tap_place("0303", page.get_by_role("region", name="The faction on the map"))
    expect(territory).not_to_have_text(held)
    gm.press("Save")
    expect(panel).to_contain_text("Salt the fields")
    gm.press("Undo")
    expect(panel).not_to_contain_text("Salt the fields")
