from fractions import Fraction

import pytest

from tests.support.game import BY_THE_BOOK
from wending.content.procedure import rolls
from wending.content.procedure.changes import Change
from wending.dice.throw import Face, throw
from wending.game.kept import rules_of
from wending.game.rolls.terms import Attempt, terms_of
from wending.game.situation import Cause, Situation


def terms(test, *changes, modifier=None):
    situation = Situation(rules_of(BY_THE_BOOK), causes=tuple(Cause("Luck", each, ("switches",)) for each in changes))
    return terms_of(BY_THE_BOOK, situation, Attempt(rolls.Test(**test), "Try", ("rolls",), modifier=modifier))


def odds(terms):
    return terms.reading(terms.succeeds).odds(terms.dice).get(True, 0)


BETTER, WORSE = Change(what="advantage", of=("Try",)), Change(what="disadvantage", of=("try",))


@pytest.mark.parametrize(
    ("test", "changes", "chance"),
    [
        ({"dice": "1d20", "at_least": 11}, [BETTER], "3/4"),
        ({"dice": "1d20", "at_least": 11}, [BETTER, BETTER, WORSE], "1/2"),
        ({"dice": "1d6", "at_most": 2}, [BETTER], "5/9"),
        ({"dice": "1d6", "at_most": 2}, [Change(what="bonus", of=("Try",), add=1)], "1/2"),
        ({"dice": "2d6", "at_least": 7}, [WORSE], "49/144"),
        ({"dice": "1d6", "at_least": 4}, [Change(what="bonus", add=-2)], "1/2"),
        ({"dice": "1d6", "at_least": 4, "stats": ("Wits",)}, [Change(what="bonus", add=-2)], "1/3"),
        (
            {"dice": "1d20", "under_stat": True, "stats": ("Wits",)},
            [Change(what="bonus", of=("checks",), add=4)],
            "1/4",
        ),
    ],
)
def test_the_chance_of_success(test, changes, chance):
    assert odds(terms(test, *changes, modifier=1)) == Fraction(chance)


def test_two_throws_of_several_dice_are_read_in_order():
    twice = terms({"dice": "2d6+1", "at_least": 7}, BETTER)
    assert twice.reading(int).of(throw(twice.dice, [Face(6, each) for each in (6, 1, 5, 3)])) == 9
