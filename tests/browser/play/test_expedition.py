"""A whole table at play."""

from playwright.sync_api import expect


def test_a_gm_two_phones_and_a_tv(room, heath):
    gm, tv = room.laptop(heath.links["gm"]), room.tv(heath.links["screen"])
    invite = gm.open("Invite")
    expect(invite.get_by_role("img", name="QR code")).to_be_visible()
    link = invite.get_by_role("textbox", name="Link for players").input_value()

    isk, wren = room.phone(link), room.phone(link)
    with isk.at_most(3):
        isk.sit("Isk")
    with wren.at_most(3):
        wren.type(wren.page.get_by_placeholder("Name"), "Wren")
        wren.press("Join")
        wren.expect_to_be("Wren")
    expect(invite.get_by_role("list", name="Seats").get_by_role("listitem")).to_contain_text(["Isk", "Wren"])
    isk.turn_to("Map")
    wren.turn_to("Map")
    everyone = gm, isk, wren, tv

    # A player's move is previewed with its sum, and is a proposal.
    with isk.at_most(2):
        isk.pick("0302")
        expect(isk.place).to_contain_text("1 h, until")
        expect(isk.place.get_by_role("list", name="Stages")).to_contain_text("from the rules · zones.hex")
        expect(isk.route).to_be_attached()
        isk.press("Propose to go", isk.place)
    expect(isk.queue).to_contain_text("Waiting for the GM")
    gm.expect_group("0202", "08:00")
    with gm.at_most(1):
        gm.press("Apply", gm.queue)
    for screen in everyone:
        screen.expect_group("0302", "09:00")

    # A question outlives the server, and takes a physical die.
    with gm.at_most(3):
        gm.call_roll("Wren")
    expect(wren.button("Roll 1d20")).to_be_visible()
    expect(isk.queue).to_be_hidden()
    heath.kill()
    for screen in everyone:
        expect(screen.lost).to_be_visible()
    heath.start()
    for screen in everyone:
        expect(screen.lost).to_be_hidden()
    with wren.at_most(2):
        wren.type_dice(17)
    expect(gm.log).to_contain_text("Wren rolls 17")
    expect(tv.page.get_by_text("Wren rolls 17")).to_be_visible()

    # A whole route is one move, and one thing to undo.
    with gm.at_most(2):
        gm.travel("0503")
    for screen in everyone:
        screen.expect_group("0503", "12:00")
    with gm.at_most(1):
        gm.press("Undo")
    for screen in everyone:
        screen.expect_group("0302", "09:00")
    gm.press("Redo")
    tv.expect_group("0503", "12:00")
