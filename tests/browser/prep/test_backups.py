"""Keeping a campaign, and getting one back."""

import shutil

from playwright.sync_api import expect

from tests.support.browser.steps import new_campaign
from tests.support.damage import tamper


def test_a_copy_is_downloaded_and_a_damaged_campaign_is_restored(room, folder_server):
    gm = new_campaign(room, folder_server)
    page, link = gm.page, gm.page.url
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

    folder_server.kill()
    file = folder_server.home / "campaigns" / "The Long Wet.wending"
    file.write_bytes(file.read_bytes()[:5000])
    folder_server.start()
    page.goto(folder_server.links["campaigns"])
    yours = page.get_by_role("region", name="Your campaigns")
    copies = yours.get_by_role("button", name="Copy of")
    expect(copies).to_have_count(1)
    gm.tap(yours.get_by_role("button").filter(has_not_text="Copy of"))
    expect(yours.get_by_role("alert")).to_contain_text("is damaged")
    expect(yours.get_by_role("button", name="Recover and play on")).to_be_visible()
    gm.expect_accessible()
    gm.tap(restores.first)
    expect(page.get_by_role("heading", name="Begin with a map")).to_be_visible()

    page.goto(folder_server.links["campaigns"])
    page.get_by_label("Open a campaign file").set_input_files(download.value.path())
    expect(page.get_by_role("banner")).to_contain_text("The Long Wet Copy of")

    page.goto(link)
    expect(page.get_by_role("alert")).to_contain_text("is damaged")
    gm.press("Recover and play on")
    expect(page.get_by_role("heading", name="Begin with a map")).to_be_visible()


def test_a_file_that_an_older_copy_replaces_is_recovered_and_a_phone_plays_on(room, heath):
    gm, phone = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    phone.sit("Isk")
    older = (file := heath.home / "Heath.wending").read_bytes()
    gm.add_an_hour()
    file.write_bytes(older)
    notice = gm.page.get_by_role("region", name="The campaign’s file")
    expect(notice.get_by_role("alert")).to_contain_text("replaced")
    gm.expect_accessible()
    gm.press("Recover and play on")
    gm.press("OK", notice)
    gm.add_an_hour()
    for screen in (gm, phone):
        expect(screen.clock).to_contain_text("10:00")


def test_everyone_else_waits_for_the_owner_to_recover_a_damaged_campaign(room, folder_server, heath_file):
    (folder := folder_server.home / "campaigns").mkdir(exist_ok=True)
    shutil.copy(heath_file, folder)
    gm = room.laptop(folder_server.links["campaigns"])
    gm.tap(gm.page.get_by_role("button", name="Heath"))
    invite = gm.open("Invite")
    phone = room.phone(invite.get_by_role("textbox", name="Link for players").input_value())
    phone.sit("Isk")
    gm.tap(invite.get_by_text("Another GM"))
    gm.send("The other GM’s name", "Mira", "Make a link")
    mira = room.laptop(invite.get_by_role("textbox", name="Link for Mira").input_value())
    expect(mira.clock).to_be_visible()
    folder_server.kill()
    (folder / "Heath.wending").write_bytes(b"Not a campaign")
    folder_server.start()

    phone.page.reload()
    expect(phone.page.get_by_role("alert")).to_contain_text("Waiting for the GM")
    expect(mira.page.get_by_text("The first GM can recover it")).to_be_visible()
    expect(mira.page.get_by_role("button", name="Recover and play on")).to_have_count(0)
    gm.press("Recover and play on")
    for screen in (phone, mira):
        expect(screen.clock).to_contain_text("08:00")


def test_a_campaign_of_a_newer_wending_is_not_offered_for_recovery(room, folder_server, heath_file):
    (folder := folder_server.home / "campaigns").mkdir(exist_ok=True)
    tamper(shutil.copy(heath_file, folder), "PRAGMA user_version = 99")
    page = room.tv(folder_server.links["campaigns"]).page
    yours = page.get_by_role("region", name="Your campaigns")
    yours.get_by_role("button", name="Heath").click()
    expect(yours.get_by_role("alert")).to_contain_text("newer Wending")
    expect(yours.get_by_role("button", name="Recover")).to_have_count(0)
