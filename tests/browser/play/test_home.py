"""A player at home, with another character in the field."""

from playwright.sync_api import expect

from tests.support.browser.steps import join_link


def test_one_who_stays_behind_shops_and_plans_from_the_map_that_comes_home(room, heath):
    gm = room.laptop(heath.links["gm"])
    gm.turn_to("World")
    gm.press("Name a home")
    gm.submit(gm.page.get_by_role("form", name="Name a home"))
    gm.press("Play")
    phone = room.phone(join_link(gm))
    page = phone.page
    phone.press("Isk The party")
    phone.show("Sheet")
    phone.press("Play another character")
    phone.type(page.get_by_placeholder("Name"), "Jory")
    phone.tap(page.get_by_role("radio", name="At home in Village"))
    phone.press("Join")
    expect(page.get_by_role("heading", name="Village")).to_be_visible()

    phone.tap(page.get_by_role("radio", name="Shop"))
    phone.tap(page.get_by_role("heading", name="7 rations", exact=True))
    phone.press("Sell")
    phone.tap(page.get_by_role("heading", name="Rope", exact=True))
    phone.press("Buy", page.get_by_role("article", name="Rope"))
    expect(page.get_by_role("article", name="Rope (you have 1)")).to_be_visible()
    phone.expect_to_fit()
    phone.expect_accessible()

    gm.travel("0503")
    gm.expect_group("0503", "12:00")
    phone.turn_to("Map")
    phone.pick("0403")
    expect(phone.place).to_contain_text("0403, unknown")
    gm.travel("0202")
    expect(phone.place).to_contain_text("0403, plains")
    expect(phone.place).to_contain_text("Jory sets out alone on day 2")
    expect(phone.route).to_be_attached()
    expect(phone.button("Go", phone.place)).to_be_hidden()
    phone.fill_in("Pin", Pin="Next time")

    laptop = room.laptop(page.url)
    laptop.tap(laptop.page.get_by_role("button", name="At home: Jory"))
    expect(laptop.map).to_contain_text("Next time")
    laptop.tap(laptop.page.get_by_role("button", name="The party"))
    expect(laptop.page.get_by_role("article", name="Day 1")).to_be_visible()

    gm.press("Jory", gm.open("View as"))
    expect(gm.map).to_contain_text("Next time")
    gm.press("Back to my screen")

    gm.press("Undo")
    expect(laptop.page.get_by_text("Nobody has come home with a story yet.")).to_be_visible()
    expect(phone.place).to_contain_text("0403, unknown")
    expect(phone.place).to_contain_text("Next time")
    gm.call_roll("Isk")
    expect(page.get_by_role("button", name="Isk")).to_contain_text("asked")
