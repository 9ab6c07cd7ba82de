"""A journey halts at a secret place, and treasure is taken where it is shown."""

from playwright.sync_api import expect


def test_a_halt_is_revealed_and_its_treasure_taken_in_a_tap_each(room, heath):
    gm, phone = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    phone.sit("Isk")
    gm.turn_to("Prep")
    gm.press("Key", gm.page.get_by_role("navigation", name="Sections"))
    gm.press("Paste or import a key")
    gm.type(gm.page.get_by_role("textbox", name="Key"), "0203 Old mill: rats in the cellar. Treasure: 40 gp, a bell")
    gm.press("Import")
    mill = gm.page.get_by_role("article", name="0203 Old mill")
    for choice, badge in (("By a search", "hidden"), ("When I reveal", "secret")):
        gm.choose(gm.page.get_by_label("How all entries are found"), choice)
        expect(mill).to_contain_text(badge)

    gm.turn_to("Run")
    gm.pick("0204")
    expect(gm.place).to_contain_text("halt by Old mill at 0203")
    gm.press("Go", gm.place)
    halt = gm.page.get_by_role("region", name="Afoot").get_by_role("article", name="Old mill")
    expect(gm.button("Pass by", halt)).to_be_visible()
    with gm.at_most(1):
        gm.press("Reveal", halt)
    expect(phone.page.get_by_role("article", name="Old mill")).to_be_visible()
    with gm.at_most(1):
        gm.press("Take the treasure")
    expect(gm.page.get_by_role("region", name="Here")).to_contain_text("Treasure (taken)")
