"""A phone and the TV show rolls as they land, and a phone tells its player what happens to them."""

from playwright.sync_api import expect


def dice_on(screen):
    return screen.page.get_by_role("region", name="Dice")


def test_a_roll_lands_on_its_rollers_phone_and_on_the_tv_once(room, heath):
    gm, isk, tv = room.laptop(heath.links["gm"]), room.phone(heath.links["join"]), room.tv(heath.links["screen"])
    isk.sit("Isk")
    tv.expect_group("0202", "08:00")
    form = gm.use("Roll")
    for name in ("Isk", "Oda"):
        gm.tap(form.get_by_role("checkbox", name=name))
    gm.submit(form)
    expect(dice_on(tv)).to_contain_text("Still to roll: Isk, Oda")

    isk.type_dice(17)
    for screen in (isk, tv):
        die = dice_on(screen).get_by_role("img", name="d20: 17")
        expect(die).to_be_in_viewport(ratio=1)
        expect(die).to_have_css("animation-name", "none")
        expect(dice_on(screen)).to_contain_text("Still to roll: Oda")
    isk.expect_accessible()
    tv.expect_accessible()
    tv.page.emulate_media(reduced_motion="no-preference")
    expect(dice_on(tv).get_by_role("img", name="d20: 17")).not_to_have_css("animation-name", "none")

    isk.page.reload()
    expect(isk.page.get_by_text("Still to roll: Oda")).to_be_visible()
    expect(dice_on(isk)).to_be_empty()

    gm.press("Cancel", gm.queue)
    gm.call_roll("Isk", blind=True)
    isk.press("Roll 1d20")
    expect(dice_on(isk).get_by_role("img", name="d20: hidden")).to_be_visible()
    expect(dice_on(tv).get_by_role("img", name="d20: hidden")).to_have_count(0)


def test_a_player_on_the_map_hears_of_harm_and_of_a_refusal(room, heath):
    gm, isk = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    isk.sit("Isk")
    alerts, tabs = isk.page.get_by_role("region", name="Alerts"), isk.page.get_by_role("navigation", name="Tabs")
    expect(isk.page.get_by_role("region", name="Now").get_by_role("heading", level=2)).to_have_text("Village")
    isk.turn_to("Map")
    isk.pick("0302")
    isk.press("Propose to go", isk.place)
    gm.press("Ignore", gm.queue)
    expect(alerts).to_contain_text("The GM turns down the proposal")

    sheet = gm.open_sheet("Isk")
    health = sheet.get_by_role("spinbutton", name="Health")
    for left in (8, 3):
        gm.type(health, left)
        health.press("Enter")
        gm.expect_health("Isk", f"{left}/10")
    expect(alerts).to_contain_text("Isk loses 5 health")
    expect(alerts).to_contain_text("Isk loses 2 health")
    expect(isk.page.get_by_role("banner")).to_contain_text("Health 3/10")
    assert alerts.bounding_box()["y"] + alerts.bounding_box()["height"] <= tabs.bounding_box()["y"]
    isk.expect_to_fit()
    isk.expect_accessible()
    isk.press("OK", alerts)
    expect(alerts).to_be_empty()

    isk.show("Sheet")
    condition = isk.page.get_by_role("textbox", name="Add a condition")
    with isk.at_most(3):
        isk.press("Raise Health")
    gm.expect_health("Isk", "4/10")
    with isk.at_most(3):
        isk.press("Lower Rations")
    expect(sheet.get_by_role("spinbutton", name="Rations")).to_have_value("6")
    with isk.at_most(3):
        isk.type(condition, "Soaked")
        condition.press("Enter")
    expect(isk.page.get_by_role("banner")).to_contain_text("Soaked")
    with isk.at_most(1):
        isk.press("Undo")
    expect(isk.page.get_by_role("banner")).not_to_contain_text("Soaked")

    gm.flip("Freeze", on=True)
    expect(condition).to_be_disabled()
    expect(isk.page.get_by_text("frozen play")).to_have_count(1)
