"""A group splits and rejoins, and two groups share a world."""

from playwright.sync_api import expect

from tests.support.browser.steps import group_tab, join_link


def test_a_split_and_a_rejoin(room, heath):
    gm = room.laptop(heath.links["gm"])
    isk = room.phone(join_link(gm))
    isk.sit("Isk")
    with gm.at_most(4):
        gm.press("Split the group", gm.party)
        form = gm.page.get_by_role("form", name="Split the group")
        gm.tap(form.get_by_role("checkbox", name="Oda"))
        gm.submit(form)
        gm.tap(group_tab(gm, "Oda's party"))
    expect(isk.page.get_by_role("article", name="Oda's party")).to_contain_text("Oda")
    isk.turn_to("Map")
    expect(isk.map.locator(".token")).to_have_count(2)

    expect(gm.party).not_to_contain_text("Isk")
    gm.travel("0503")
    gm.expect_group("0503", "12:00")
    expect(group_tab(gm, "The party")).to_contain_text("4 h behind")
    expect(isk.map.locator(".token")).to_have_count(1)
    isk.expect_group("0202", "08:00")
    isk.pick("0403")
    expect(isk.place).to_contain_text("0403, unknown")

    gm.travel("0202")
    gm.expect_group("0202", "16:00")
    gm.expect_accessible()
    with gm.at_most(2):
        gm.press("Rejoin", gm.page.get_by_role("article", name="The party"))
    expect(gm.party).to_contain_text("Isk")
    expect(group_tab(gm, "The party")).to_be_hidden()
    isk.expect_group("0202", "16:00")
    expect(isk.place).to_contain_text("0403, plains")
    gm.add_an_hour()
    isk.expect_group("0202", "17:00")


def test_a_group_on_a_later_date_finds_another_s_map_at_home(room, heath):
    gm, tv = room.laptop(heath.links["gm"]), room.tv(heath.links["screen"])
    link = join_link(gm)
    gm.travel("0503")
    gm.expect_group("0503", "12:00")
    gm.turn_to("World")
    gm.press("Name a home")
    gm.submit(gm.page.get_by_role("form", name="Name a home"))
    gm.fill_in("New group", Name="Herons", Sets="4")
    herons = gm.page.get_by_role("row", name="Herons")
    expect(herons).to_contain_text("Peatwick")
    expect(gm.page.get_by_role("row", name="The party")).to_contain_text("2 days 20 h behind")

    wren = room.phone(link)
    with wren.at_most(3):
        wren.type(wren.page.get_by_placeholder("Name"), "Wren")
        wren.tap(wren.page.get_by_role("radio", name="Herons"))
        wren.expect_to_fit()
        wren.press("Join")
    expect(wren.clock).to_contain_text("Day 4")
    wren.turn_to("Map")
    wren.pick("0403")
    expect(wren.place).to_contain_text("0403, unknown")

    expect(gm.page.get_by_role("region", name="Groups and home").get_by_role("heading").first).to_have_text("Herons")
    gm.press("Play")
    gm.tap(group_tab(gm, "The party"))
    gm.travel("0202")
    expect(wren.place).to_contain_text("0403, plains")
    wren.show("Journal")
    expect(wren.log).to_contain_text("Herons finds a map at home, left by The party on day 1, 16:00")

    gm.choose(gm.open("TV").page.get_by_label("Follow"), "Herons")
    expect(tv.clock).to_contain_text("Day 4")
    gm.turn_to("World")
    expect(gm.page.get_by_role("article", name="Peatwick")).to_contain_text("Map left by The party")
    gm.expect_accessible()

    # Its members outlive the group, and a player who turns up late is put with another.
    gm.press("Disband")
    expect(gm.page.get_by_role("list", name="Waiting at home")).to_contain_text("Isk")
    isk = room.phone(link)
    isk.press("Isk at home")
    expect(isk.page.get_by_role("region", name="Home", exact=True)).to_be_visible()
    gm.press("Play")
    gm.page.keyboard.press("Escape")
    late = gm.page.get_by_role("article", name="Place a late player")
    with gm.at_most(2):
        gm.tap(late.get_by_role("heading"))
        gm.press("Isk", late)
    expect(isk.clock).to_contain_text("Day 4")
