"""Search, which is also the command palette, from the keyboard alone."""

from playwright.sync_api import expect


def choose(gm, words, *keys):
    gm.page.keyboard.press("Control+k")
    expect(gm.page.get_by_role("combobox", name="Words to find")).to_be_focused()
    gm.page.keyboard.type(words)
    if keys:
        expect(gm.page.get_by_role("listbox", name="Found")).to_have_attribute("aria-busy", "false")
    for key in (*keys, "Enter"):
        gm.page.keyboard.press(key)


def test_the_palette_does_actions_and_leads_to_whatever_is_found(room, heath):
    gm = room.laptop(heath.links["gm"])
    page = gm.page
    gm.expect_group("0202", "08:00")

    choose(gm, "add a reminder")
    expect(page.get_by_role("textbox", name="Reminder")).to_be_focused()
    page.keyboard.type("The ferry burns\n")
    expect(gm.log).to_contain_text("The ferry burns")

    choose(gm, "ferry burns")
    expect(page.get_by_role("article").filter(has_text="The ferry burns")).to_be_focused()

    choose(gm, "splitting and rejoining")
    expect(page.get_by_role("article", name="Splitting and rejoining")).to_be_focused()

    choose(gm, "write a table")
    expect(page.get_by_role("textbox", name="Name")).to_be_focused()
    page.keyboard.type("Omens")
    page.keyboard.press("Tab")
    page.keyboard.type("a white crow")
    gm.submit(page.get_by_role("form", name="Write a table"))
    choose(gm, "omens")
    expect(gm.log).to_contain_text("Omens: a white crow.")

    choose(gm, "0504")
    expect(gm.place).to_contain_text("0504")

    choose(gm, "hand the lead", "ArrowDown", "ArrowDown", "ArrowUp")
    expect(gm.party.get_by_role("button", name="Oda")).to_contain_text("leader")

    choose(gm, "torch")
    expect(page.get_by_role("region", name="Packs").get_by_role("article", name="torch").first).to_be_focused()

    choose(gm, "ferry burns", "ArrowUp")
    expect(page.get_by_role("list", name="Around that line").locator("li:focus")).to_contain_text("The ferry burns")
    gm.expect_accessible()
