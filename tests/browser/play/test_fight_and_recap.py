"""A fight is handed to the table and brought back, and the evening is ended."""

from playwright.sync_api import expect


def test_a_fight_at_the_table_and_the_end_of_the_evening(room, heath, tmp_path):
    gm, isk = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    isk.sit("Isk")
    gm.travel("0302")
    gm.expect_group("0302", "")
    gm.pick("0402")

    with gm.at_most(1):
        gm.press("Fight", gm.tools)
    fight = gm.page.get_by_role("article", name="A fight")
    for words in ("Surprise", "Distance", "Light daylight"):
        expect(fight).to_contain_text(words)
    expect(isk.page.get_by_role("article", name="A fight")).to_contain_text("Nobody moves")
    isk.turn_to("Map")
    isk.pick("0202")
    expect(isk.place).to_contain_text("A fight is being played at the table")

    with gm.at_most(7):
        gm.press("End the fight", fight)
        grid = fight.get_by_role("form", name="End the fight")
        assert grid.get_by_role("group", name="Isk").evaluate("row => row.scrollWidth <= row.clientWidth")
        gm.type(grid.get_by_role("group", name="Isk").get_by_label("Damage", exact=True), 4)
        gm.type(grid.get_by_role("group", name="Isk").get_by_label("New conditions"), "Poisoned")
        gm.type(grid.get_by_role("group", name="Oda").get_by_label("Damage", exact=True), 12)
        gm.type(grid.get_by_label("Against"), "bog wights")
        gm.type(grid.get_by_label("Loot"), "30 gp, jet ring | cursed")
        gm.expect_accessible()
        gm.press("End the fight", grid)
    expect(gm.queue).to_contain_text("The fight leaves Oda with no health.")
    gm.press("Not yet", gm.queue)
    gm.expect_health("Isk", "6")
    expect(fight).to_be_hidden()
    expect(isk.place).not_to_contain_text("A fight")

    with gm.at_most(1):
        evening = gm.open("End the evening")
    touched, recap = evening.get_by_role("region", name="To restock"), evening.get_by_role("region", name="Recap")
    expect(touched.get_by_role("button", name="0302")).to_contain_text("bog wights")
    expect(recap).to_contain_text("Village (0202) → 0302")
    gm.expect_accessible()
    with gm.at_most(1), gm.page.expect_download() as saving:
        gm.press("Save the page", recap)
    saving.value.save_as(posted := tmp_path / saving.value.suggested_filename)
    gm.press("Close the evening", evening)
    expect(evening).to_contain_text("Evening 1 is closed.")
    gm.tap(touched.get_by_role("button", name="0302"))
    expect(gm.place.get_by_role("heading", level=2)).to_contain_text("0302")

    isk.turn_to("Now")
    story = isk.page.get_by_role("region", name="The story")
    expect(story).to_contain_text("bog wights")
    expect(story).not_to_contain_text("0302")
    isk.expect_to_fit()
    with isk.at_most(1):
        isk.press("Ledger", story)
    expect(story).to_contain_text("Fought at 0302")

    isk.show("Recap")
    isk.tap(isk.page.get_by_text("Ledger"))
    expect(isk.page.get_by_role("list", name="Costs")).to_contain_text("Isk loses 4 health.")
    isk.expect_to_fit()
    isk.expect_accessible()

    asked = []
    isk.page.on("request", lambda request: asked.append(request.url))
    isk.page.goto(posted.as_uri())
    expect(isk.page.get_by_role("main")).to_contain_text("jet ring")
    assert isk.page.get_by_role("img", name="The route").evaluate("map => map.naturalWidth")
    assert [url for url in asked if not url.startswith("data:")] == [posted.as_uri()]
    assert not any(word in posted.read_text(encoding="utf-8") for word in ("cursed", "Smugglers", "<script"))
    isk.expect_to_fit()
    isk.expect_accessible()
