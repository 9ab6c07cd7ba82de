"""The GM has the last word."""

import re

from playwright.sync_api import expect


def test_a_refusal_says_why_and_can_be_overruled(room, heath):
    gm = room.laptop(heath.links["gm"])
    gm.pick("0404")
    expect(gm.place).to_contain_text("takes a boat")
    expect(gm.button("Go", gm.place)).to_be_disabled()
    with gm.at_most(2):
        gm.press("Overrule", gm.place)
        gm.press("Go", gm.place)
    expect(gm.token).to_have_attribute("data-label", "0404")


def test_a_changed_setting_is_a_house_rule_in_the_sum(room, heath):
    gm = room.laptop(heath.links["gm"])
    gm.turn_to("Rules")
    gm.press("Turns and Zones")
    hours = gm.page.get_by_role("spinbutton", name="plains")
    gm.type(hours, 3)
    hours.press("Enter")
    expect(gm.button("Back to 1")).to_be_visible()

    gm.turn_to("Run")
    gm.pick("0302")
    expect(gm.place).to_contain_text("3 h, until")
    gm.tap(gm.place.locator("summary").last)
    expect(gm.place.get_by_role("listitem").filter(has_text="plains").get_by_text("house rule").first).to_be_visible()

    gm.turn_to("Rules")
    gm.press("Back to 1")
    expect(hours).to_have_value("1")


def test_a_blind_roll_is_told_to_the_gm_alone(room, heath):
    gm, isk = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    isk.sit("Isk")
    gm.call_roll("Isk", blind=True)
    expect(isk.queue).to_contain_text("only the GM sees the result")
    isk.press("Roll 1d20")
    expect(
        gm.log.get_by_role("listitem").filter(has_text="Isk rolls").get_by_role("img", name="Secret")
    ).to_be_visible()
    gm.add_an_hour()
    isk.show("Journal")
    expect(isk.log).to_contain_text("Time passes")
    expect(isk.log).not_to_contain_text("Isk rolls")


def test_harm_waits_for_the_gm_who_can_change_it(room, heath):
    gm = room.laptop(heath.links["gm"])
    gm.press("Deal damage", gm.open_sheet("Isk"))
    gm.press("Deal damage", gm.page.get_by_role("form", name="Deal damage"))
    with gm.at_most(2):
        gm.type(gm.queue.get_by_label("Change"), 8)
        gm.press("Apply", gm.queue)
    expect(gm.party.get_by_role("button", name="Isk")).to_contain_text("2/10")


def test_the_gm_changes_a_request(room, heath):
    gm, isk = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    isk.sit("Isk")
    isk.turn_to("Map")
    isk.pick("0302")
    isk.press("Propose to go")
    gm.press("Change", gm.queue)
    gm.tap(gm.page.get_by_role("radio", name="Cautious"))
    gm.press("Go")
    isk.expect_group("0302", "10:00")


def test_freeze_stops_even_the_leader(room, heath):
    gm, isk = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    isk.sit("Isk")
    gm.hand_the_lead("Isk")
    isk.turn_to("Map")
    isk.pick("0302")
    gm.flip("Freeze", on=True)
    expect(isk.page.get_by_text("The GM has frozen play.")).to_have_count(1)
    expect(isk.button("Go")).to_be_disabled()
    gm.flip("Freeze", on=False)
    isk.press("Go")
    gm.expect_group("0302", "09:00")


def test_view_as_shows_only_what_they_know(room, heath):
    gm = room.laptop(heath.links["gm"])
    gm.pick("0402")
    expect(gm.place).to_contain_text("Tollkeeper")

    gm.press("Isk", gm.open("View as"))
    gm.pick("0402")
    expect(gm.place).to_contain_text("0402, unknown")
    expect(gm.page.locator("body")).not_to_contain_text("Tollkeeper")
    expect(gm.button("Propose to go")).to_be_disabled()
    gm.expect_accessible()
    gm.press("Back to my screen")

    gm.press("The TV", gm.open("View as"))
    expect(gm.page.frame_locator("iframe").get_by_role("timer")).to_contain_text("08:00")
    gm.press("Back to my screen")
    expect(gm.party).to_be_visible()


def test_the_brush_shows_the_players_a_hex(room, heath):
    gm, isk = room.laptop(heath.links["gm"]), room.phone(heath.links["join"])
    isk.sit("Isk")
    isk.turn_to("Map")
    isk.pick("0303")
    expect(isk.place).to_contain_text("0303, plains")
    gm.press("Hide", gm.open("Fog"))
    gm.tap_place("0303")
    expect(isk.place).to_contain_text("0303, unknown")


def test_the_tv_does_as_it_is_told(room, heath):
    gm, tv = room.laptop(heath.links["gm"]), room.tv(heath.links["screen"])
    tv.expect_group("0202", "08:00")
    gm.press("TV")
    gm.tap(gm.page.get_by_role("switch", name="Show the join code"))
    expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()
    gm.tap(gm.page.get_by_role("radio", name="90°"))
    expect(tv.page.locator(".over")).to_have_css("transform", re.compile(r"^matrix\(0, 1, -1, 0,"))
    gm.tap(gm.page.get_by_role("switch", name="Blank it"))
    expect(tv.map).to_be_hidden()
    expect(tv.clock).to_be_hidden()


def restore_encounters(gm):
    gm.turn_to("Rules")
    gm.press("Turns and Zones")
    gm.press("Back to 2")


def test_a_calculator_gives_odds_and_reads_typed_dice(room, heath):
    gm = room.laptop(heath.links["gm"])
    restore_encounters(gm)
    odds = gm.page.get_by_role("article", name="Is there an encounter?")
    expect(odds).to_contain_text("11/36")
    gm.type(odds.get_by_label("Dice you rolled"), "1, 5")
    expect(odds.get_by_role("definition").filter(has_text="encounter")).to_be_visible()


def test_an_encounter_is_never_hidden_by_a_drawer(room, heath):
    gm = room.laptop(heath.links["gm"])
    restore_encounters(gm)
    gm.turn_to("Run")
    gm.flip("Real dice", on=True)
    gm.travel("0302")
    gm.open("Packs")
    gm.type_dice(1, 5)
    expect(gm.afoot.get_by_role("heading", name="An encounter")).to_be_in_viewport(ratio=0.99)
    expect(gm.page.get_by_role("region", name="Packs")).to_be_visible()
