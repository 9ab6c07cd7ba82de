"""Notes in Markdown, whose links can be tapped."""

from playwright.sync_api import expect

ALOUD = "**Beware** <b>tolls</b> of 1d6.\n- Try 0302\n- or [[The Salt Stair]] ![a map](https://maps.example/a.png)"


def test_a_notes_links_show_places_and_roll_and_a_players_lead_only_to_what_they_know(room, heath):
    gm, isk = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    isk.sit("Isk")
    gm.pick("0504")
    form = gm.use("New place")
    gm.type(form.get_by_label("Name"), "The Salt Stair")
    gm.submit(form)
    gm.press("Close", gm.place)
    form = gm.use("New place")
    gm.type(form.get_by_label("Name"), "A post")
    gm.press("More", form)
    gm.type(form.get_by_label("Read aloud"), ALOUD)
    gm.type(form.get_by_label("For the GM only"), "2d4 wolves follow [[Oda]].")
    gm.submit(form)

    gms, isks = (each.page.get_by_role("article", name="A post") for each in (gm, isk))
    for card in (gms, isks):
        expect(card.locator("strong")).to_have_text("Beware")
        expect(card).to_contain_text("Beware <b>tolls</b> of 1d6.")
        expect(card.locator("img")).to_have_count(0)
    expect(gms.get_by_role("link")).to_have_text(["0302", "The Salt Stair", "a map", "Oda"])
    expect(isks.get_by_role("link")).to_have_text(["0302", "a map"])
    gm.expect_accessible()

    gm.press("2d4", gms)
    expect(gm.log.locator(".secret").first).to_contain_text("on 2d4")
    gm.tap(gms.get_by_role("link", name="The Salt Stair"))
    expect(gm.place).to_contain_text("0504")
    gm.tap(gm.log.get_by_role("link", name="0202").first)
    expect(gm.place).to_contain_text("A post")

    isk.press("1d6", isks)
    isk.press("Roll 1d6")
    expect(gm.log).to_contain_text("Isk rolls")
    isk.tap(isks.get_by_role("link", name="0302"))
    expect(isk.place.get_by_role("heading", level=2)).to_contain_text("0302")
