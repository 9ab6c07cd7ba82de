"""Importing any file, importing again, the prep's checks, and search."""

from playwright.sync_api import expect

from tests.support.files.other_tools import hero, vault


def bring(gm, name, content):
    gm.turn_to("Prep")
    gm.page.get_by_label("Import a file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_files_of_every_kind_then_checks_and_search(room, heath, heath_map):
    gm = room.laptop(heath.links["gm"])
    page = gm.page

    bring(gm, "vault.json", vault())
    expect(page.get_by_text("Traps that roll to hit")).to_be_visible()
    gm.tap(page.get_by_role("radio", name="Later"))
    gm.press("Import")

    dropped = page.evaluate_handle(
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'wren.json')); return data; }",
        hero().decode(),
    )
    expect(gm.party).to_be_visible()
    gm.party.dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.get_by_role("region", name="Import")).to_contain_text("Most health 48")
    gm.expect_accessible()
    gm.press("Add Wren to the group")
    gm.expect_health("Wren", "48")

    bring(gm, "notes.txt", b"0102 Dark forest\n0103 Old oak")
    expect(page.get_by_role("heading", name="What is notes.txt?")).to_be_visible()
    gm.tap(page.get_by_role("button", name="A key"))
    expect(page.get_by_role("region", name="Import").first).to_contain_text("Old oak")
    gm.press("Close")

    bring(gm, heath_map.name, heath_map.read_bytes() + b'\n0101 mountains tower "Kestrel Keep"\n')
    expect(page.get_by_role("list", name="What changes")).to_contain_text("Kestrel Keep at 0101")
    gm.expect_accessible()
    gm.press("Update")
    gm.expect_group("0202", "08:00")

    gm.turn_to("Prep")
    gm.press("Checks")
    expect(page.get_by_role("button", name="The Chandler's Vault has no entrance.")).to_be_visible()
    gm.expect_accessible()
    gm.tap(page.get_by_role("button", name="Stairs up, at 1,2"))
    expect(page.get_by_role("application", name="Map of The Chandler's Vault")).to_be_visible()
    expect(gm.place).to_contain_text("Stairs up")

    drawer = gm.open("Search")
    expect(drawer.get_by_role("combobox")).to_be_focused()
    page.keyboard.type("smugglers")
    expect(drawer.get_by_role("group", name="In the log")).to_contain_text("Note at 0402: Smugglers")
    gm.expect_accessible()
    gm.tap(drawer.get_by_role("group", name="Places and notes").get_by_role("option"))
    expect(gm.place).to_contain_text("0402")
    expect(gm.place).to_contain_text("Smugglers")
