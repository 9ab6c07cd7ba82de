"""A book with its own sheet, die and questions, played from a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.phone import Phone
from tests.support.browser.server import Server, run


@pytest.fixture
def manor(tmp_path):
    """Isk, with no stats yet, in a Study that holds a hidden trap and a dormant ward."""
    file = tmp_path / "Manor.wending"
    run(tmp_path, "new", file, "--rules", "kleptonomicon")
    for words in (
        ("set", "name=stat_method", "value=point_roll"),
        ("add-character", "name=Isk"),
        ("zone-map", "name=Manor", "text=Study -door- Landing", "start=true"),
        ("stock", "name=Needle", "at=Study", "what=trap"),
        ("magic", "name=Ward", "at=Study", "state=dormant"),
    ):
        run(tmp_path, "act", file, *words)
    server = Server(tmp_path, file)
    yield server
    server.kill()


def type_a_die(phone: Phone, prompt: str, face: int, then: str = "Use my roll") -> None:
    question = phone.queue.get_by_role("group", name=prompt)
    phone.type(question.get_by_label("Die 1,"), face)
    phone.press(then, question)
    expect(question).to_be_hidden()


def test_a_player_rolls_up_a_character_investigates_and_is_misled(room, manor):
    gm, isk = room.laptop(manor.links["gm"]), room.phone(manor.links["join"])
    isk.sit("Isk")
    isk.press("Roll your stats")
    for number, face in enumerate((0, 3, 7, 9), 1):
        type_a_die(isk, f"First set, die {number}", face)
    for number, face in enumerate((1, 3, 5), 1):
        type_a_die(isk, f"Second set, die {number}", face)
    with isk.at_most(2):
        type_a_die(isk, "Second set, die 4", 10, then="Heads: 10")
    type_a_die(isk, "Second set, die 5", 4)
    isk.press("Might", isk.queue)
    isk.press("Might +2, Artifice +1, Tuning -1", isk.queue)

    isk.show("Sheet")
    skills = isk.page.get_by_role("region", name="Skills").get_by_role("button")
    expect(skills).to_have_count(12)
    expect(skills.first).to_contain_text("Recon +2 Keep watch")
    isk.expect_to_fit()
    isk.expect_accessible()

    isk.turn_to("Now")
    isk.press("Investigate: Recon")
    isk.type_dice(8)
    isk.press("Ask", isk.page.get_by_role("article", name="2 questions about Study"))
    asking = isk.page.get_by_role("form", name="Ask")
    isk.choose(asking.get_by_label("Question"), "Is there a hidden danger?")
    isk.expect_to_fit()
    isk.submit(asking)
    expect(gm.queue.get_by_label("A short, true answer")).to_have_value("Needle.")
    gm.press("Send", gm.queue)
    expect(isk.page.get_by_text("Is there a hidden danger? Needle.").first).to_be_visible()
    expect(isk.page.get_by_role("article", name="1 question about Study")).to_be_visible()

    isk.press("Sense for magic")
    isk.type(isk.queue.get_by_label("Die 1,"), 10)
    isk.expect_to_fit()
    isk.expect_accessible()
    isk.press("Tails: 0")
    expect(gm.queue).to_contain_text("Critical failure. The magic here: Ward")
    expect(gm.queue.get_by_role("switch", name="This is false")).to_be_checked()
    gm.type(gm.queue.get_by_label("They are told"), "The room is as dull as ditchwater.")
    gm.expect_accessible()
    gm.press("Send", gm.queue)
    expect(gm.log).to_contain_text("The answer was false.")
    isk.show("Journal")
    expect(isk.log).to_contain_text("The room is as dull as ditchwater.")
    for secret in ("false", "Ward", "failure"):
        expect(isk.log).not_to_contain_text(secret)


def test_the_gm_calls_for_a_skill_in_three_taps(room, manor):
    gm, isk = room.laptop(manor.links["gm"]), room.phone(manor.links["join"])
    isk.sit("Isk")
    with gm.at_most(3):
        gm.tap(gm.open_sheet("Isk").get_by_role("button", name="Hiding"))
        gm.submit(gm.page.get_by_role("form", name="Test Hiding"))
    isk.press("Accept", isk.queue)
    isk.type(isk.queue.get_by_label("Die 1,"), 10)
    isk.press("Toss it")
    expect(gm.log).to_contain_text("Critical")

    with gm.at_most(3):
        form = gm.use("Test")
        gm.tap(form.get_by_role("checkbox", name="Isk"))
        gm.submit(form)
    isk.press("Accept", isk.queue)
    expect(isk.queue).to_contain_text("Recon")


def test_a_calculator_with_no_odds_asks_for_its_dice(room, manor):
    gm = room.laptop(manor.links["gm"])
    gm.turn_to("Rules")
    gm.press("The Kleptonomicon")
    calculator = gm.page.get_by_role("article", name="What stats do these dice give?")
    expect(calculator).to_contain_text("Too few dice")
    gm.type(calculator.get_by_label("Dice you rolled"), "0, 3, 7, 9")
    expect(calculator.get_by_role("definition")).to_have_text(["0", "-1", "1"])
