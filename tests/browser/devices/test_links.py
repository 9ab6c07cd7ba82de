"""Another GM, links that have got out, and what keeps a page safe."""

from playwright.sync_api import expect

from tests.support.browser.steps import replace_key


def test_another_gm_runs_a_group_of_their_own_until_the_link_is_taken_back(room, heath):
    gm = room.laptop(heath.links["gm"])
    invite = gm.open("Invite")
    gm.tap(invite.get_by_text("Another GM"))
    gm.send("The other GM’s name", "Thursdays", "Make a link")
    other = room.laptop(invite.get_by_role("textbox", name="Link for Thursdays").input_value())
    expect(invite.get_by_role("group", name="Thursdays")).to_contain_text("here")
    gm.expect_accessible()

    other.press("Split the group", other.party)
    form = other.page.get_by_role("form", name="Split the group")
    other.tap(form.get_by_role("checkbox", name="Oda"))
    other.submit(form)
    other.tap(other.page.get_by_role("navigation", name="Groups").get_by_role("button", name="Oda's party"))
    expect(other.party).not_to_contain_text("Isk")
    other.travel("0302")
    expect(other.token).to_have_attribute("data-label", "0302")
    expect(gm.map.locator(".token")).to_have_count(2)
    gm.expect_group("0202", "08:00")

    theirs = other.open("Invite")
    expect(theirs.get_by_role("img", name="QR code")).to_be_visible()
    for owners in ("Another GM", "If a link gets out", "Someone far away", "Close to the network"):
        expect(theirs).not_to_contain_text(owners)

    gm.press("Take back the link of Thursdays")
    expect(other.page.get_by_role("heading", name="This link does not open a campaign")).to_be_visible()


def test_links_are_replaced_and_the_old_ones_cut_off(room, heath):
    gm, phone, tv = room.laptop(heath.links["gm"]), room.phone(heath.links["join"]), room.tv(heath.links["screen"])
    phone.sit("Isk")
    invite = gm.open("Invite")
    gm.tap(invite.get_by_text("If a link gets out"))
    replace_key(gm, "The TV’s link")
    expect(tv.page.get_by_role("link", name="Pair this TV again")).to_be_visible()

    replace_key(gm, "The seat of Isk")
    phone.tap(phone.page.get_by_role("link", name="Join again"))
    phone.press("I have a rejoin code")
    phone.send("Your rejoin code", invite.get_by_role("code").inner_text(), "Rejoin")
    phone.expect_to_be("Isk")

    replace_key(gm, "The players’ link")
    expect(invite.get_by_role("textbox", name="Link for players")).not_to_have_value(heath.links["join"])
    gm.press("Replace: Your own link")
    gm.expect_accessible()
    with gm.page.expect_event("load"):
        gm.press("Replace it")
    gm.expect_group("0202", "08:00")
    assert gm.page.url != heath.links["gm"]
    phone.expect_to_be("Isk")


def test_the_link_to_all_campaigns_is_replaced_from_inside_one(room, folder_server):
    gm = room.laptop(folder_server.links["campaigns"])
    gm.tap(gm.page.get_by_role("region", name="Try a demo").get_by_role("button").first)
    gm.tap(gm.open("Invite").get_by_text("If a link gets out"))
    replace_key(gm, "The link to all your campaigns")
    expect(gm.page.get_by_role("heading", name="Your campaigns")).to_be_visible()
    expect(room.laptop(folder_server.links["campaigns"]).page.get_by_role("alert")).to_contain_text("no longer")


def test_a_phone_waits_when_it_is_told_to_and_the_page_runs_nothing_inline(room, heath):
    phone = room.phone(heath.links["join"])
    refusal = {"status": 429, "headers": {"retry-after": "0"}, "json": {"reason": "Too fast."}}
    phone.page.route("**/api/sit", lambda route: route.fulfill(**refusal), times=2)
    phone.sit("Isk")

    # Every test's room gathers such complaints, and fails on them.
    with phone.page.expect_console_message(lambda message: "style-src" in message.text):
        phone.page.evaluate("""() => {
            document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'}));
            document.body.setAttribute('style', 'display: none');
        }""")
    assert phone.page.evaluate("[window.ran, getComputedStyle(document.body).display]") == [None, "block"]
    assert ["Content Security Policy" in error for error in room.errors] == [True, True]
    room.errors.clear()
