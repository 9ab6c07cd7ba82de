"""A GM with no map and a game tonight."""

import re

from playwright.sync_api import expect


def test_six_taps_give_a_region_whose_first_rumour_leads_to_a_dungeon(room, folder_server):
    gm = room.laptop(folder_server.links["campaigns"])
    page = gm.page
    offered = page.get_by_role("region", name="This region")
    with gm.at_most(6):
        gm.tap(page.get_by_role("radio", name="B/X"))
        gm.type(page.get_by_role("textbox", name="Name"), "Tonight")
        gm.press("Create")
        gm.press("Make me a region")
        first = offered.get_by_text("(seed ").inner_text()
        gm.press("Another")
        expect(offered).not_to_contain_text(first)
        rumour = offered.get_by_text("They hear: ").inner_text()
        dungeon, at = re.search(r"See (.+) \((\d{4})\)", offered.get_by_text("True. See").inner_text()).groups()
        gm.press("Take it")
    expect(offered).to_have_count(0)
    expect(gm.token).to_have_attribute("data-label", re.compile(r"\d{4}"))
    expect(page.get_by_text(rumour).first).to_be_visible()
    assert dungeon.casefold() in rumour.casefold()

    gm.turn_to("Prep")
    gm.press("Gazetteer")
    chapter = page.get_by_role("region", name=dungeon).first
    expect(chapter).to_contain_text(f"Under hex {at}")
    expect(chapter.get_by_role("img")).to_have_attribute("src", re.compile("^blob:"))

    gm.press("Words")
    gm.type(page.get_by_role("searchbox", name="Find words"), "Surnames")
    words = page.get_by_role("region", name="Surnames", exact=True)
    gm.press("Add rows", words)
    gm.type(words.get_by_role("textbox"), "Quillfeather")
    gm.submit(words.locator("form"))
    expect(words.get_by_role("listitem").last).to_have_text("Quillfeather")


def test_an_empty_hex_is_given_a_dungeon_which_is_then_rerolled(room, heath):
    gm = room.laptop(heath.links["gm"])
    gm.pick("0303")
    gm.press("A dungeon here", gm.place)
    gm.start_editing()
    card = gm.page.get_by_role("article").filter(has_text="Leads to")
    name = card.get_by_role("heading").inner_text()
    gm.press("Reroll", card)
    expect(gm.page.get_by_text(re.compile(f"Rerolled {re.escape(name)}", re.IGNORECASE)).first).to_be_attached()
    expect(card).to_have_count(1)
