"""Seven days of the Sythian demo, out and home. Every die is a real one, so the trip is always the same."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.server import Server, run

QUIET_DAY, QUIET_NIGHT = ("The day's encounter check", 1), ("The night's encounter check", 1)
CLEAR_SKY = ("Lowland weather", 1)


@pytest.fixture
def march(tmp_path):
    file = tmp_path / "March.wending"
    run(tmp_path, "new", file, "--rules", "sythian", "--demo")
    # With a view of the land around, they would notice their wrong turn at once.
    run(tmp_path, "act", file, "set", "name=hex_sight", "value=0")
    server = Server(tmp_path, file)
    yield server
    server.kill()


def test_a_week_out_and_home(room, march):
    gm, maren = room.laptop(march.links["gm"]), room.phone(march.links["join"])
    maren.sit("Maren")
    gm.flip("Real dice", on=True)
    outfit(gm, maren)
    spend_the_day_on_the_road(gm)
    push_and_camp_rough(gm, maren)
    take_a_wrong_turn(gm, maren)
    reconnoitre(gm, maren)
    pitch_a_campsite(gm, maren)
    meet_wolves_by_night(gm, maren)
    resupply(gm, maren)
    go_home(gm, maren)


def roll(screen, *dice):
    """Each die is the words that ask for it, and its face."""
    for prompt, face in dice:
        question = screen.queue.get_by_role("group", name=prompt)
        screen.type(question.get_by_label("Die 1,"), face)
        screen.press("Use my roll", question)
        expect(question).to_be_hidden()


def camp_as_last_night(gm):
    with gm.at_most(3):
        sheet = gm.open("Camp")
        gm.press("Make camp", sheet)


def pass_a_quiet_night(gm, until):
    camp_as_last_night(gm)
    roll(gm, QUIET_NIGHT, CLEAR_SKY)
    expect(gm.clock).to_contain_text(f"Day {until},")


def outfit(gm, maren):
    gm.press("Outfit the expedition")
    form = gm.page.get_by_role("form", name="Outfit the expedition")
    gm.tap(form.get_by_role("switch", name="campsite kit"))
    gm.tap(form.get_by_role("checkbox", name="Compass"))
    expect(form).to_contain_text("20 gp 9 sp 3 cp")
    gm.submit(form)
    expect(maren.page.get_by_role("main")).to_contain_text("Food 7 days")
    maren.expect_to_fit()


def spend_the_day_on_the_road(gm):
    gm.pick("0605")
    expect(gm.place).to_contain_text("0605 takes the last HA. Leaves nothing for a campsite.")
    gm.press("Go", gm.place)
    roll(gm, QUIET_DAY, CLEAR_SKY)
    gm.expect_group("0605", "16:00")


def push_and_camp_rough(gm, maren):
    expect(gm.page.get_by_role("form", name="Push for 1 more HA")).to_contain_text("Maren is Fatigued")
    gm.press("Push for 1 more HA")
    with maren.at_most(2):
        roll(maren, ("Push", 4))
    roll(gm, ("Corvin", 11), ("Quill", 15), ("Thessaly", 20))
    expect(gm.status).to_contain_text("HA left 1")
    gm.travel("0606")
    gm.expect_group("0606", "18:00")

    sheet = gm.open("Camp")
    expect(sheet).to_contain_text("Only a rough camp")
    gm.press("Make camp", sheet)
    roll(gm, QUIET_NIGHT, CLEAR_SKY)
    expect(gm.clock).to_contain_text("Day 2,")
    expect(gm.party.get_by_role("button", name="Maren")).to_contain_text("Fatigued")


def take_a_wrong_turn(gm, maren):
    maren.turn_to("Map")
    gm.travel("0706")
    roll(gm, ("Navigate", 18), QUIET_DAY)
    gm.expect_group("0706", "Day 2")
    gm.travel("0805")
    roll(gm, ("Navigate", 2))
    gm.press("They veer into 0705", gm.queue)
    gm.expect_group("0705", "Day 2")
    maren.expect_group("0805", "Day 2")
    expect(gm.map.locator(".token.ghostly")).to_have_attribute("data-label", "0805")
    expect(maren.map.locator(".token")).to_have_count(1)
    gm.expect_accessible()

    gm.press("They find their way")
    maren.expect_group("0705", "Day 2")
    expect(gm.map.locator(".token")).to_have_count(1)


def reconnoitre(gm, maren):
    maren.turn_to("Now")
    maren.press("Propose to reconnoiter")
    expect(maren.page.get_by_role("article", name="The Tenth Milestone")).to_be_hidden()
    gm.press("Apply", gm.queue)
    expect(maren.page.get_by_role("article", name="The Tenth Milestone")).to_be_visible()
    expect(maren.page.get_by_role("region", name="Here")).to_contain_text("and mapped")


def pitch_a_campsite(gm, maren):
    sheet = gm.open("Camp")
    for name in ("Corvin", "Quill"):
        gm.choose(sheet.get_by_role("group", name=name).get_by_role("combobox", name="Job"), "Campsite")
    expect(sheet).to_contain_text("camps in a proper campsite")
    gm.press("Make camp", sheet)
    roll(gm, QUIET_NIGHT, CLEAR_SKY)
    expect(gm.clock).to_contain_text("Day 3,")
    expect(gm.party).not_to_contain_text("Fatigued")


def meet_wolves_by_night(gm, maren):
    with maren.at_most(2):
        maren.choose(maren.page.get_by_role("combobox", name="On the way"), "Defend, half Speed")
    expect(gm.party.get_by_role("button", name="Maren")).to_contain_text("Defend")
    gm.pick("0706")
    expect(gm.place).to_contain_text("2 HA: plains 1, half Speed × 2. Leaves 2 HA.")
    gm.press("Go", gm.place)
    roll(gm, ("Navigate", 18), QUIET_DAY)
    gm.expect_group("0706", "Day 3")

    camp_as_last_night(gm)
    roll(gm, ("The night's encounter check", 19), ("Which watch", 2))
    roll(gm, ("The Long Downs", 1), ("How many", 1), ("Their Stealth", 5))
    gm.press("Roll all", gm.queue)
    card = gm.page.get_by_role("article", name="3 wolves")
    for words in (
        "On watch Maren",
        "Maren noticed them",
        "Perception +9, shield raised",
        "Corvin's initiative Perception +8",
    ):
        expect(card).to_contain_text(words)
    expect(maren.page.get_by_role("main")).not_to_contain_text("wolves")
    gm.press("Done", card)
    gm.press("Sleep out the night", gm.open("Camp"))
    roll(gm, CLEAR_SKY)
    expect(gm.clock).to_contain_text("Day 4,")


def resupply(gm, maren):
    gm.travel("0707")
    roll(gm, ("Navigate", 18), QUIET_DAY, CLEAR_SKY)
    expect(gm.log).to_contain_text("The new maps earn 1 gp each.")
    expect(gm.status).to_contain_text("Food 4 days")
    with gm.at_most(2):
        gm.fill_in("Outfit the expedition")
    expect(maren.page.get_by_role("main")).to_contain_text("Food 7 days")
    pass_a_quiet_night(gm, until=5)


def go_home(gm, maren):
    """With Maren's shield up, the road takes three days, and leaves no HA for last night's jobs."""
    for day, to in ((5, "0605"), (6, "0405")):
        gm.travel(to)
        roll(gm, QUIET_DAY, CLEAR_SKY)
        gm.expect_group(to, f"Day {day},")
        pass_a_quiet_night(gm, until=day + 1)
        expect(gm.log).to_contain_text(f"camps rough at {to}")
    gm.travel("0205")
    roll(gm, QUIET_DAY)
    maren.turn_to("Map")
    for screen in (gm, maren):
        screen.expect_group("0205", "Day 7,")
    expect(gm.status).to_contain_text("Food 4 days")
