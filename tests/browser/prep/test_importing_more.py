"""Choosing how a key is read, and joining a second hex map to the first."""

from playwright.sync_api import expect


def test_a_key_is_read_as_the_gm_says_and_a_folder_comes_in_whole(room, heath, tmp_path):
    gm = room.laptop(heath.links["gm"])
    page = gm.page
    gm.turn_to("Prep")
    gm.press("Key", page.get_by_role("navigation", name="Sections"))
    gm.press("Paste or import a key")
    (sheet := tmp_path / "key.csv").write_bytes("Hex;Что;Notes\n0202;Солеварня;угри".encode("cp1251"))
    page.get_by_role("region", name="Import a key").get_by_label("Choose a file").set_input_files(sheet)
    page.get_by_label("Encoding").select_option(label="Windows-1251 (Cyrillic)")
    page.get_by_label("Что").select_option(label="Name")
    expect(page.get_by_role("list", name="Entries")).not_to_contain_text("Что")
    gm.expect_accessible()
    gm.press("Import")
    expect(page.get_by_role("article", name="0202 Солеварня")).to_contain_text("угри")

    (vault := tmp_path / "Vault").mkdir()
    (vault / "Hex 0203.md").write_text("# Eel weir\nNear the [[Hex 0202|pans]].")
    (vault / "Moods.md").write_text("|d2|Mood|\n|-|-|\n|1|sly|\n|2|glum|")
    gm.press("Paste or import a key")
    page.get_by_label("Choose a folder").set_input_files(vault)
    expect(page.get_by_role("list", name="Entries")).to_contain_text("Near the pans.")
    expect(page.get_by_text("1 new, 1 table", exact=True)).to_be_visible()
    gm.press("Import")
    expect(page.get_by_role("article", name="0203 Eel weir")).to_be_visible()


def test_a_second_hex_map_waits_and_its_arrival_is_picked(room, heath):
    gm = room.laptop(heath.links["gm"])
    page = gm.page
    gm.turn_to("Prep")
    isle = {"name": "Isle.txt", "mimeType": "text/plain", "buffer": b"0707 swamp"}
    page.get_by_label("Import a file").set_input_files(isle)
    expect(page.get_by_role("radio", name="Later")).to_be_checked()
    gm.tap(page.get_by_role("radio", name="Now"))
    expect(gm.button("Import")).to_be_disabled()
    gm.tap(page.get_by_role("radio", name="Later"))
    gm.press("Import")
    expect(page.get_by_role("region", name="Import")).to_be_hidden()
    gm.pick("0202")
    gm.start_editing()
    gm.press("Add a way to another map", gm.place)
    form = page.get_by_role("form", name="Add a way to another map")
    gm.tap(form.get_by_role("group", name="Pick on Isle").locator(".frame"))
    expect(form.get_by_label("Arriving at")).to_have_value("0707")
    gm.press("Add a way to another map", form)
    expect(gm.place).to_contain_text("Isle, 0707")
