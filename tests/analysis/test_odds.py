from fractions import Fraction

import icepool
import pytest

from tests.support.books import tides
from tests.support.games.sythian import expedition
from tests.support.maps.hex_text import lane
from wending.analysis import odds
from wending.analysis.calculator import calculate
from wending.app.books import installed_books
from wending.app.files import command
from wending.dice.notation import parse
from wending.dice.readings import TOTAL, ByTotal
from wending.engine.rules.command import Denied
from wending.engine.rules.questions import Check, Waived
from wending.engine.rules.run import run
from wending.rulebooks.sythian.sheet import is_fatigued
from wending.rulebooks.sythian.travel.budget import PUSHING
from wending.rulebooks.sythian.travel.push import push_dc


def roll(answers, notation, reading):
    return answers.roll(Check("roll", tides.TIDE.says("A roll"), parse(notation), reading, 0), None).reading


def test_odds_follow_rolls_that_depend_on_each_other():
    def attack(answers):
        return roll(answers, "1d2", TOTAL) if roll(answers, "1d20", ByTotal(lambda total: total >= 16)) else 0

    assert odds.exact_odds(attack) == {0: Fraction(3, 4), 1: Fraction(1, 8), 2: Fraction(1, 8)}


def test_the_odds_of_a_real_rule_equal_icepools(new_game):
    game, push = expedition(new_game, lane("plains", "plains")), command("push", {})

    def fatigued(answers):
        answers.given.append(Waived(PUSHING.id))  # The day's HA are not yet spent.
        return tuple(
            map(is_fatigued, run(game.books, game.campaign.state, push, answers).state.world.characters.values())
        )

    fails = icepool.d(20) < push_dc(game.scene, "normal").value
    joint = icepool.map(lambda *failed: failed, *[fails] * 4)
    assert len(joint) == 16
    assert odds.exact_odds(fatigued) == {who: Fraction(ways, joint.denominator()) for who, ways in joint.items()}


def test_odds_past_the_budget_are_refused():
    with pytest.raises(Denied, match="too many ways"):
        odds.exact_odds(lambda answers: sum(roll(answers, "1d30", TOTAL) for _ in range(3)))


def test_a_calculator_gives_odds_with_no_dice_and_a_result_with_them():
    def encounter(dice):
        return calculate(installed_books(), "zones", "encounter", {"pace": "reckless"}, dice)

    assert encounter(None).odds == {"quiet": "125/216", "encounter": "91/216"}
    assert (encounter([4, 1, 6]).result["outcome"], encounter([4, 1, 6]).odds) == ("encounter", None)


@pytest.mark.parametrize(
    ("book", "question", "dice", "complaint"),
    [
        ("chess", "hex", None, "There is no rulebook “chess”"),
        ("zones", "moon", None, "has no calculator “moon”"),
        ("zones", "encounter", [2], "Too few dice"),
        ("zones", "encounter", [2, 2, 2], "Too many dice: this takes 2, and 3 were given"),
        ("zones", "encounter", [2, 9], "A d6 has no face 9"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(book, question, dice, complaint):
    with pytest.raises(Denied, match=complaint):
        calculate(installed_books(), book, question, {}, dice)


def test_a_journeys_risks_are_exact_and_come_from_every_book(new_game):
    game = new_game(rules=("zones", "tides"), books=tides.books())
    chances = {each.label: Fraction(each.exact) for each in game.preview("travel", to="0104").chances}
    assert chances == {"An encounter": 1 - Fraction(5, 6) ** 6, "A soaking": Fraction(1, 2)}
    assert (game.at, game.questions()) == ("0101", [])
