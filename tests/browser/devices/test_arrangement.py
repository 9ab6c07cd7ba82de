"""Where things are on the GM's screen."""

from playwright.sync_api import expect

AT_HAND = ("Undo", "Freeze", "View as", "Invite", "Add time", "Roll", "New place", "Fight", "Camp", "Edit map")


def test_the_group_and_the_tools_are_in_sight_on_a_laptop_and_a_tablet(room, vale):
    gm = room.laptop(vale.links["gm"], has_touch=True)
    for width, height in ((1366, 768), (1024, 768), (768, 1024)):
        gm.page.set_viewport_size({"width": width, "height": height})
        for name in AT_HAND:
            expect(gm.button(name).first).to_be_in_viewport(ratio=0.9)
        expect(gm.party.get_by_role("list")).to_be_in_viewport(ratio=0.99)
        assert gm.page.get_by_role("banner").bounding_box()["height"] < 2 * 44


def test_prep_leads_to_maps_and_sheets_and_the_log_returns_to_its_news(room, heath):
    gm = room.laptop(heath.links["gm"])
    gm.log.get_by_role("listitem").last.scroll_into_view_if_needed()
    gm.add_an_hour()
    expect(gm.log.get_by_role("listitem").first).to_be_in_viewport()

    gm.turn_to("Prep")
    gm.press("Characters")
    gm.fill_in("Add a character", Name="Wren")
    gm.tap(gm.page.get_by_role("radio", name="Wren"))
    gm.press("Lower Health")
    expect(gm.page.get_by_role("region", name="Sheets")).to_contain_text("Health 9 of 10")
    gm.expect_accessible()

    gm.press("Maps")
    gm.press("Hexes")
    expect(gm.page.get_by_role("region", name="Edit map")).to_be_visible()
    gm.turn_to("Prep")
    gm.tap(gm.page.get_by_role("list", name="Maps").get_by_role("button", name="Look at").first)
    gm.expect_group("0202", "09:00")
