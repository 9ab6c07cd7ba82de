"""Rooms and links: typed, imported, redrawn, and walked in Turns."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server, run
from tests.support.browser.steps import new_campaign

BARROW = "Gate - Hall -door- Gallery (dim) - Crypt (dark)\nHall -secret- Vault"
TWO_ROOMS = {
    "title": "Sump",
    "rects": [{"x": 0, "y": 0, "w": 4, "h": 3}, {"x": 4, "y": 1, "w": 1, "h": 1}, {"x": 5, "y": 0, "w": 3, "h": 3}],
    "doors": [{"x": 4, "y": 1, "dir": {"x": 1, "y": 0}, "type": 1}],
}


@pytest.fixture
def barrow(tmp_path):
    """Isk at the Gate, at 08:00. The Gallery is trapped, and something waits in the Crypt."""
    file = tmp_path / "Barrow.wending"
    run(tmp_path, "new", file, "--rules", "zones")
    for words in (
        ("add-character", "name=Isk"),
        ("zone-map", "name=Barrow", f"text={BARROW}", "start=true"),
        ("stock", "name=Scythe", "at=Gallery", "what=trap"),
        ("stock", "name=Wight", "at=Crypt"),
    ):
        run(tmp_path, "act", file, *words)
    server = Server(tmp_path, file)
    yield server
    server.kill()


def test_a_group_sneaks_in_cautious_and_flees_reckless_into_a_trap(room, barrow):
    gm, isk, tv = room.laptop(barrow.links["gm"]), room.phone(barrow.links["join"]), room.tv(barrow.links["screen"])
    isk.sit("Isk")
    gm.hand_the_lead("Isk")
    expect(gm.zone("Hall")).to_contain_text("heard")
    isk.tap(isk.page.get_by_role("radio", name="Cautious"))
    expect(gm.zone("Hall")).not_to_contain_text("heard")

    isk.turn_to("Map")
    with isk.at_most(2):
        isk.travel("Way 1 from Gate")
    tv.expect_group("Hall", "08:10")
    for screen in (isk, tv):
        expect(screen.map.locator("[data-zone]")).to_have_text(["Gate", "Hall", "? Door 1 from Hall"])
        screen.expect_accessible()
    isk.expect_to_fit()

    isk.turn_to("Now")
    isk.tap(isk.page.get_by_role("radio", name="Reckless"))
    expect(gm.zone("Crypt")).to_contain_text("heard")
    expect(gm.status).to_contain_text("Noticed by Wight")
    expect(isk.page.locator("body")).not_to_contain_text("Wight")
    isk.turn_to("Map")
    isk.press("Exits")
    exits = isk.page.get_by_role("list", name="Exits").get_by_role("button")
    expect(exits).to_have_text(["Gate open way, lit", "Door 1 from Hall door, unknown"])
    isk.tap(exits.last)
    expect(isk.place).to_contain_text("This runs Reckless into a zone where they have not been.")
    isk.expect_to_fit()
    isk.press("Go", isk.place)
    tv.expect_group("Gallery", "08:20")
    expect(gm.log).to_contain_text("A trap is sprung: Scythe")
    expect(tv.map.locator(".symbol")).to_have_count(1)
    expect(tv.zone("Crypt")).to_have_count(0)
    gm.expect_accessible()


def test_the_gm_types_a_map_and_redraws_it(room, folder_server):
    gm = new_campaign(room, folder_server)
    gm.fill_in("Type a zone map", Name="Barrow", Zones="Gate - Hall -door- Tom & Ann's (dark)")
    expect(gm.token).to_have_attribute("data-label", "Gate")
    expect(gm.map.locator("[data-zone] .name")).to_have_text(["Gate", "Hall", "Tom & Ann's"])

    gate, before = gm.zone("Gate").bounding_box(), gm.zone("Hall").bounding_box()
    gm.page.mouse.move(before["x"] + 20, before["y"] + 20)
    gm.page.mouse.down()
    gm.page.mouse.move(before["x"] + 20, before["y"] + 170, steps=5)
    gm.page.mouse.up()
    expect(gm.log.get_by_text("Redrew Hall")).to_have_count(1)
    assert gm.zone("Hall").bounding_box()["y"] == pytest.approx(before["y"] + 150, abs=20)
    assert gm.zone("Gate").bounding_box() == gate
    expect(gm.place).to_be_hidden()
    gm.press("Undo")
    expect(gm.log.get_by_text("Redrew Hall")).to_have_count(0)
    assert gm.zone("Hall").bounding_box() == before

    gm.map.press("ArrowRight")
    expect(gm.page.get_by_text("Hall: lit, unknown to the group, open way to Gate, door to Tom")).to_be_attached()
    gm.map.press("Shift+ArrowUp")
    expect(gm.log.get_by_text("Redrew Hall")).to_have_count(1)
    assert gm.zone("Hall").bounding_box()["y"] < before["y"]
    gm.map.press("Enter")
    expect(gm.place.get_by_role("heading", level=2)).to_have_text("Hall")
    gm.expect_accessible()

    expect(gm.button("Reveal", gm.open("Fog"))).to_have_attribute("aria-pressed", "true")
    gm.tap_place("Hall")
    expect(gm.map.locator(".veiled .name")).to_have_text(["Tom & Ann's"])


def test_typed_zones_are_imported_at_the_zone_that_is_tapped(room, folder_server):
    gm = new_campaign(room, folder_server)
    file = {"name": "Barrow.txt", "mimeType": "text/plain", "buffer": BARROW.encode()}
    gm.page.get_by_label("Import a file").set_input_files(file)
    gm.tap_place("Gallery")
    expect(gm.page.get_by_text("The group starts at Gallery")).to_be_visible()
    gm.expect_accessible()
    gm.press("Import")
    gm.expect_group("Gallery", "08:00")


def test_a_one_page_dungeon_comes_in_as_squares_or_zones(room, folder_server):
    gm = new_campaign(room, folder_server)
    file = {"name": "sump.json", "mimeType": "application/json", "buffer": json.dumps(TWO_ROOMS).encode()}
    gm.page.get_by_label("Import a file").set_input_files(file)
    expect(gm.page.get_by_role("radio", name="Squares")).to_be_checked()
    gm.tap(gm.page.get_by_role("radio", name="Zones"))
    zones = gm.map.locator("[data-zone]")
    expect(zones).to_have_count(2)
    gm.tap_place(arrival := zones.last.get_attribute("data-zone"))
    gm.press("Import")
    gm.expect_group(arrival, "08:00")
