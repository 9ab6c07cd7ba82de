"""A die whose faces carry any numbers, some more than once."""

from fractions import Fraction

import pytest

from wending.dice.notation import BadDice, Dice, Pool
from wending.dice.readings import TOTAL
from wending.dice.throw import Face, Missing, throw

DIE = (0, 2, 2, 5)


@pytest.mark.parametrize(
    ("pool", "sixteenths"),
    [
        (Pool(1, DIE), {0: 4, 2: 8, 5: 4}),
        (Pool(2, DIE), {0: 1, 2: 4, 4: 4, 5: 2, 7: 4, 10: 1}),
        (Pool(2, DIE, keep=1), {0: 1, 2: 8, 5: 7}),
        (Pool(2, DIE, keep=-1), {0: 7, 2: 8, 5: 1}),
    ],
)
def test_its_odds_count_each_face(pool, sixteenths):
    assert TOTAL.odds(Dice("", (pool,))) == {total: Fraction(count, 16) for total, count in sixteenths.items()}


def test_it_is_thrown_with_its_own_faces():
    dice = Dice("", (Pool(2, DIE),))
    assert throw(dice, [Face(DIE, 0), Face(6, 5)]) == Missing((DIE,))
    assert throw(dice, [Face(DIE, 0), Face(DIE, 5)]).total == 5
    with pytest.raises(BadDice, match="no face 3"):
        Face(DIE, 3)
