"""Several people change one campaign at once, and nobody's screen is left behind."""

from playwright.sync_api import expect

from tests.support.browser.steps import group_tab, join_link, replace_key


def test_a_second_gm_keeps_their_group_and_hears_of_an_undo(room, heath):
    gm = room.laptop(heath.links["gm"])
    invite = gm.open("Invite")
    gm.tap(invite.get_by_text("Another GM"))
    gm.send("The other GM’s name", "Mira", "Make a link")
    mira = room.laptop(invite.get_by_role("textbox", name="Link for Mira").input_value())
    mira.press("Split the group", mira.party)
    form = mira.page.get_by_role("form", name="Split the group")
    mira.tap(form.get_by_role("checkbox", name="Oda"))
    mira.submit(form)
    mira.tap(group_tab(mira, "Oda's party"))
    expect(mira.party).not_to_contain_text("Isk")
    mira.page.reload()
    expect(group_tab(mira, "Oda's party")).to_have_attribute("aria-current", "true")

    mira.add_an_hour()
    expect(group_tab(gm, "The party")).to_contain_text("1 h behind")
    gm.press("Undo")
    expect(gm.page.get_by_role("alert")).to_contain_text("Mira did this")
    mira.expect_group("0202", "09:00")
    gm.press("Undo it anyway")
    expect(mira.page.get_by_role("alert")).to_contain_text("The first GM undid this")
    mira.expect_group("0202", "08:00")
    mira.press("Bring it back")
    mira.expect_group("0202", "09:00")
    expect(mira.page.get_by_role("alert")).to_be_hidden()


def test_a_phone_waits_for_its_character_and_is_not_sent_to_a_dead_link(room, heath):
    gm = room.laptop(heath.links["gm"])
    phone = room.phone(join_link(gm))
    phone.type(phone.page.get_by_placeholder("Name"), "Wren")
    phone.press("Join")
    expect(gm.party).to_contain_text("Wren")
    gm.press("Undo")
    gone = phone.page.get_by_role("heading", name="Your character is not in the game")
    expect(gone).to_be_visible()
    phone.page.reload()
    expect(gone).to_be_visible()
    gm.press("Redo")
    phone.expect_to_be("Wren")

    gm.tap(gm.open("Invite").get_by_text("If a link gets out"))
    replace_key(gm, "The players’ link")
    replace_key(gm, "The seat of Wren")
    expect(phone.page.get_by_text("scan the GM’s QR code")).to_be_visible()
    expect(phone.page.get_by_role("link", name="Join again")).to_be_hidden()


def test_a_purse_that_changes_while_it_is_typed_over_is_kept(room, heath):
    gm, phone = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    phone.sit("Isk")
    phone.turn_to("Me")
    purse = phone.page.get_by_role("textbox", name="Purse")
    purse.fill("11 gp")
    theirs = gm.open_sheet("Isk").get_by_role("textbox", name="Purse")
    theirs.fill("20 gp")
    theirs.press("Enter")
    expect(gm.page.get_by_text("Isk's purse: 20 gp").first).to_be_attached()
    purse.press("Enter")
    expect(phone.page.get_by_text("has changed since you saw it")).to_be_visible()
    expect(purse).to_have_value("20 gp")
    purse.fill("19 gp")
    purse.press("Enter")
    expect(theirs).to_have_value("19 gp")
