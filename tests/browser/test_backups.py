"""Keeping a campaign, and getting one back."""

from playwright.sync_api import expect

from tests.browser.test_first_steps import new_campaign


def test_a_copy_is_downloaded_and_a_damaged_campaign_is_restored(room, shelf):
    gm = new_campaign(room, shelf)
    page = gm.page
    gm.turn_to("Prep")
    gm.press("Backups")
    gm.press("Back up now")
    restores = page.get_by_role("button", name="Restore the backup of")
    expect(restores).to_have_count(2)
    gm.expect_accessible()
    with page.expect_download() as download:
        gm.press("Download a copy")
    assert download.value.suggested_filename == "The Long Wet.wending"
    assert download.value.path().read_bytes().startswith(b"SQLite")
    gm.tap(restores.last)
    expect(page.get_by_role("region", name="Go back").get_by_role("status")).to_contain_text("The Long Wet (as of")
    gm.press("Open it")
    expect(page.get_by_role("heading", name="Begin with a map")).to_be_visible()

    shelf.kill()
    file = shelf.home / "campaigns" / "The Long Wet.wending"
    file.write_bytes(file.read_bytes()[:5000])
    shelf.start()
    page.goto(shelf.links["campaigns"])
    yours = page.get_by_role("region", name="Your campaigns")
    expect(yours.get_by_role("button", name="The Long Wet (as of")).to_be_visible()
    gm.tap(yours.get_by_text("The Long Wet", exact=True))
    expect(yours.get_by_role("alert")).to_contain_text("is damaged")
    gm.expect_accessible()
    gm.tap(restores.first)
    expect(page.get_by_role("heading", name="Begin with a map")).to_be_visible()
