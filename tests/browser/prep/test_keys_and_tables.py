"""Pasting a key and a table, and taking them out again."""

from pathlib import Path

from playwright.sync_api import expect

KEY = "0202 Ruined mill: <b>rats</b> in the cellar\n0203 Old oak: an owl\n0999 Witch's hut: nobody home"


def test_a_key_and_a_table_go_in_and_come_out(room, heath):
    gm = room.laptop(heath.links["gm"])
    page = gm.page
    gm.turn_to("Prep")
    sections = page.get_by_role("navigation", name="Sections")
    gm.press("Key", sections)
    gm.press("Paste or import a key")
    gm.type(page.get_by_role("textbox", name="Key"), KEY)
    entries = page.get_by_role("list", name="Entries").get_by_role("listitem")
    expect(entries.first).to_contain_text("has no hex 0999")
    gm.expect_accessible()
    gm.type(page.get_by_label("Place for Witch's hut"), "0304")
    expect(page.get_by_text("3 new", exact=True)).to_be_visible()
    gm.press("Import")
    expect(page.get_by_role("article", name="0202 Ruined mill")).to_contain_text("<b>rats</b>")

    gm.press("Paste or import a key")
    gm.type(page.get_by_role("textbox", name="Key"), KEY.replace("an owl", "an owl, asleep"))
    expect(entries.get_by_role("insertion")).to_have_text(", asleep")
    expect(entries.get_by_role("deletion")).to_have_count(0)
    newer = {"name": "heath.txt", "mimeType": "text/plain", "buffer": KEY.replace("an owl", "a crow").encode()}
    page.get_by_role("region", name="Import a key").get_by_label("Choose a file").set_input_files(newer)
    expect(entries.first.get_by_role("deletion")).to_have_text("an owl")
    expect(page.get_by_text("1 changed, 2 unchanged")).to_be_visible()
    gm.press("Import")
    expect(page.get_by_role("article", name="0203 Old oak")).to_contain_text("a crow")
    with page.expect_download() as saved:
        gm.press("Save as CSV")
    assert "0304,Witch's hut,nobody home" in Path(saved.value.path()).read_text(encoding="utf-8")

    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    expect(page.get_by_role("heading", name="the GM’s key")).to_be_visible()
    expect(sections).to_be_hidden()
    page.emulate_media(media="screen")

    gm.press("Tables", sections)
    gm.press("Paste or import a table")
    gm.type(
        page.get_by_role("textbox", name="Rows"), "Heath (d6)\n1-2 wolves\n2-3 2d4 bandits | want boots\n6 a pedlar"
    )
    expect(page.get_by_text("No row for 4–5.")).to_be_visible()
    expect(page.get_by_text("More than one row for 2.")).to_be_visible()
    gm.tap(page.get_by_role("checkbox", name="forest", exact=True))
    gm.type(page.get_by_label("In these hexes"), "0202")
    gm.expect_accessible()
    gm.press("Import")
    expect(page.get_by_role("article", name="Heath")).to_contain_text("forest, 0202")
    with page.expect_download() as saved:
        gm.press("Save all as CSV")
    assert "Heath,1–2,wolves" in Path(saved.value.path()).read_text(encoding="utf-8")
