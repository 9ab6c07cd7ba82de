"""Pointing at the map, and showing things on chosen screens."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect


def test_anyone_pings_and_the_gm_pulls(room, heath):
    gm, isk, tv = room.laptop(heath.links["gm"]), room.phone(heath.links["join"]), room.tv(heath.links["screen"])
    tv.expect_group("0202", "08:00")
    isk.sit("Isk")
    isk.turn_to("Map")
    with isk.at_most(2):
        isk.pick("0302")
        isk.press("Ping")
    for screen in (gm, isk, tv):
        expect(screen.ping).to_have_text("Isk")
        expect(screen.ping).to_have_attribute("data-label", "0302")
    expect(isk.button("Pull")).to_have_count(0)

    isk.turn_to("Now")
    gm.pick("0504")
    gm.press("Ping")
    expect(isk.page.get_by_text("GM points at 0504")).to_be_visible()
    expect(isk.map).to_have_count(0)
    gm.press("Pull")
    expect(isk.ping.last.get_by_text("GM")).to_be_in_viewport(ratio=1)
    expect(isk.ping).to_have_count(0)


def test_a_handout_reaches_only_the_chosen_screens(room, heath):
    gm, tv = room.laptop(heath.links["gm"]), room.tv(heath.links["screen"])
    isk, oda = room.phone(heath.links["join"]), room.phone(heath.links["join"])
    isk.sit("Isk")
    oda.sit("Oda")
    Image.new("RGB", (900, 1200), "teal").save(picture := BytesIO(), "PNG")

    drawer = gm.open("Show")
    gm.type(drawer.get_by_label("Title"), "The toll")
    gm.type(drawer.get_by_label("Text"), "Pay <b>twice</b>.")
    gm.tap(drawer.get_by_role("checkbox", name="Oda"))

    def show(content):
        file = {"name": "toll.png", "mimeType": "image/png", "buffer": content}
        drawer.get_by_label("Picture", exact=True).set_input_files(file)
        gm.press("Show it")

    show(b"eggs")
    expect(drawer.get_by_role("alert")).to_contain_text("picture")
    show(picture.getvalue())
    expect(drawer).to_contain_text("Now shown to Isk, TV")
    for screen in (gm, isk, tv):
        expect(screen.handout).to_contain_text("Pay <b>twice</b>.")
        expect(screen.handout.get_by_role("img", name="The toll")).to_have_js_property("naturalWidth", 900)
        screen.expect_accessible()
    expect(tv.handout).to_be_in_viewport(ratio=1)
    expect(oda.handout).to_have_count(0)
    isk.expect_to_fit()

    isk.press("Put it away")
    expect(isk.handout).to_have_count(0)
    isk.press("Look again: The toll")
    expect(isk.handout).to_be_visible()
    gm.press("Take down")
    for screen in (isk, tv):
        expect(screen.handout).to_have_count(0)


def test_read_aloud_text_is_shown_in_one_tap_and_nothing_with_it(room, vale):
    gm, tv = room.laptop(vale.links["gm"]), room.tv(vale.links["screen"])
    town = gm.page.get_by_role("article", name="Aldersedge")
    with gm.at_most(1):
        gm.press("Show", town)
    expect(tv.handout).to_have_text(town.locator(".aloud p").inner_text())
    gm.press("Take down", town)
    expect(tv.handout).to_have_count(0)
