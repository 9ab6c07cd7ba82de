"""From a fresh install to a first move."""

from playwright.sync_api import expect

from tests.support.browser.steps import new_campaign


def test_a_new_campaign_an_imported_map_and_a_move(room, folder_server, heath_map):
    gm = new_campaign(room, folder_server)
    gm.press("Add a character")
    form = gm.page.get_by_role("form", name="Add a character")
    gm.type(form.get_by_role("textbox", name="Name"), "Isk")
    gm.press("Add a character", form)
    expect(gm.party.get_by_role("button", name="Isk")).to_be_visible()

    gm.page.get_by_label("Import a file").set_input_files(heath_map)
    expect(gm.page.get_by_role("row").nth(1)).to_contain_text("quagland unknown")
    gm.page.get_by_label("Terrain for quagland").select_option("swamp")
    gm.tap(gm.map)
    start = gm.page.get_by_text("The group starts at").locator("b").inner_text()
    gm.expect_accessible()
    gm.press("Import")
    gm.expect_group(start, "08:00")

    gm.pick("0304")
    expect(gm.place).to_contain_text("0304, swamp")
    gm.flip("Real dice", on=True)
    gm.travel("0203")
    gm.type_dice(4)
    expect(gm.token).to_have_attribute("data-label", "0203")

    gm.tap(gm.page.get_by_role("link", name="All campaigns"))
    gm.tap(gm.page.get_by_role("button", name="The Long Wet"))
    expect(gm.token).to_have_attribute("data-label", "0203")


def test_a_file_that_is_no_map_changes_nothing(room, folder_server):
    gm = new_campaign(room, folder_server)
    gm.page.get_by_label("Import a file").set_input_files(
        {"name": "list.txt", "mimeType": "text/plain", "buffer": b"eggs"}
    )
    expect(gm.page.get_by_role("alert")).to_contain_text("list.txt")
    expect(gm.button("Import")).to_have_count(0)
    gm.turn_to("Run")
    expect(gm.page.get_by_role("heading", name="Begin with a map")).to_be_visible()


def test_a_demo_is_one_click_away(room, folder_server):
    gm = room.laptop(folder_server.links["campaigns"])
    demo = gm.page.get_by_role("region", name="Try a demo").get_by_role("button", name="The Ferryman’s Lantern")
    expect(demo).to_be_visible()
    gm.expect_accessible()
    with gm.at_most(1):
        gm.tap(demo)
    expect(gm.token).to_be_attached()
    expect(gm.party.get_by_role("listitem")).to_have_count(4)


def test_a_second_map_can_be_looked_at(room, heath, heath_map):
    gm = room.laptop(heath.links["gm"])
    gm.turn_to("Prep")
    gm.page.get_by_label("Import a file").set_input_files(heath_map)
    gm.choose(gm.page.get_by_label("Bring it in as"), "a new map")
    gm.type(gm.page.get_by_role("region", name="Import").get_by_role("textbox", name="Name"), "Far heath")
    gm.press("Import")
    gm.page.get_by_role("combobox", name="Map").select_option(label="Far heath")
    expect(gm.page.get_by_role("application", name="Map of Far heath")).to_be_visible()
    expect(gm.token).to_have_count(0)
    gm.press("Undo")
    gm.expect_group("0202", "08:00")
