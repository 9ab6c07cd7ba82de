"""Every screen works for every user: by thumb, by keyboard and with a screen reader, in both themes."""

import pytest
from playwright.sync_api import expect

THEMES = pytest.mark.parametrize("theme", ["light", "dark"])


@THEMES
def test_the_gms_screens_and_the_tv_are_accessible(room, heath, theme):
    gm = room.laptop(heath.links["gm"], color_scheme=theme)
    expect(gm.page.locator("html")).to_have_attribute("data-theme", theme)
    gm.call_roll("Everyone")
    gm.pick("0402")
    expect(gm.place).to_contain_text("GM only")
    expect(gm.route).to_be_attached()
    gm.expect_accessible()
    expect(gm.queue).to_be_in_viewport(ratio=1)
    gm.press("Roll all")
    expect(gm.queue).to_be_hidden()

    for drawer, control in (("Camp", "combobox"), ("Invite", "textbox"), ("Edit map", "group")):
        expect(gm.open(drawer).get_by_role(control).first).to_be_visible()
        gm.expect_accessible()
    for tab in ("Prep", "Rules"):
        gm.turn_to(tab)
        expect(gm.page.get_by_role("article").first).to_be_visible()
        gm.expect_accessible()

    tv = room.tv(heath.links["screen"], color_scheme=theme)
    tv.expect_group("0202", "08:00")
    tv.expect_accessible()


@THEMES
def test_a_small_phone_does_everything_by_touch(room, heath, theme):
    gm, isk = room.laptop(heath.links["gm"]), room.phone(heath.links["join"], color_scheme=theme)

    def check(showing):
        expect(showing).to_be_visible()
        isk.expect_to_fit()
        isk.expect_accessible()

    check(isk.button("Isk"))
    isk.sit("Isk")
    gm.hand_the_lead("Isk")
    gm.call_roll("Isk")
    check(isk.button("Roll 1d20"))
    isk.press("Roll 1d20")
    with isk.at_most(2):
        isk.press("Search the hex")
    expect(gm.log).to_contain_text("searches 0202")

    isk.turn_to("Map")
    isk.pick("0302")
    check(isk.place.locator("summary").last)
    expect(isk.button("Go")).to_be_in_viewport(ratio=1)
    isk.press("Go")
    expect(isk.token).to_have_attribute("data-label", "0302")

    isk.press("Exits")
    with isk.at_most(2):
        isk.tap(isk.page.get_by_role("list", name="Exits").get_by_role("button", name="0303"))
        check(isk.place.locator("summary").last)
        isk.press("Go")
    expect(gm.token).to_have_attribute("data-label", "0303")

    isk.show("Sheet")
    check(isk.button("Lower Health"))
    isk.show("Packs")
    isk.tap(isk.page.get_by_role("article").locator("summary").first)
    check(isk.button("Give"))
    isk.show("Journal")
    check(isk.log.get_by_text("To 0303").first)


def test_a_move_by_keyboard(room, heath):
    gm = room.laptop(heath.links["gm"])
    expect(gm.token).to_be_attached()
    gm.map.press("ArrowDown")
    gm.map.press("Enter")
    expect(gm.place).to_contain_text("2 h, until")
    gm.button("Go").press("Enter")
    gm.expect_group("0203", "10:00")

    gm.button("Camp").press("Enter")
    expect(gm.page.get_by_role("region", name="Camp", exact=True)).to_be_focused()
    gm.page.keyboard.press("Escape")
    expect(gm.button("Camp")).to_be_focused()
