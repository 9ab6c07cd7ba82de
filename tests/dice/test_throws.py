from collections import Counter
from fractions import Fraction

import pytest

from wending.dice.notation import BadDice, parse
from wending.dice.readings import TOTAL, AnyOne, ByTotal
from wending.dice.throw import MOST_EXPLOSIONS, Face, Missing, throw


def d6(*values):
    return [Face(6, value) for value in values]


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("2d6+1", d6(3, 4), 8),
        ("4d6kh3", d6(1, 6, 2, 5), 13),
        ("2d6kl1", d6(5, 2), 2),
        ("2d6x10", d6(1, 2), 30),
        ("2d6!kh1", d6(6, 5, 1), 7),
        ("1d6-1d4", [Face(4, 3), Face(6, 1)], -2),
        ("1d6", d6(2, 5), 2),
        ("1d6!", d6(6) * 50, 6 * (MOST_EXPLOSIONS + 1)),
    ],
)
def test_faces_come_to_a_total(notation, faces, total):
    assert throw(parse(notation), faces).total == total


def test_a_throw_says_which_dice_it_still_needs():
    assert throw(parse("2d6+1d4"), d6(3)) == Missing((6, 4))
    assert throw(parse("2d6!"), d6(6, 6, 2)) == Missing((6,))


@pytest.mark.parametrize("value", [0, 7])
def test_a_face_that_the_die_lacks_is_refused(value):
    with pytest.raises(BadDice, match=f"A d6 has no face {value}"):
        Face(6, value)


def by_brute_force(dice, reading, faces=(), chance=Fraction(1)):
    thrown = throw(dice, faces)
    if not isinstance(thrown, Missing):
        return Counter({reading.of(thrown): chance})
    sides = thrown.sides[0]
    each = (by_brute_force(dice, reading, (*faces, Face(sides, n + 1)), chance / sides) for n in range(sides))
    return sum(each, Counter())


@pytest.mark.parametrize(
    "notation", ["2d6+1", "d%", "4d6kh3", "3d4kl2", "1d4!", "2d3!kh1", "2d2!kl1", "2d6x10", "1d8-2d4x2-1", "5"]
)
@pytest.mark.parametrize("reading", [TOTAL, ByTotal(lambda total: total >= 7)], ids=["total", "dc"])
def test_exact_odds_equal_brute_force(notation, reading):
    assert reading.odds(parse(notation)) == by_brute_force(parse(notation), reading)


@pytest.mark.parametrize("notation", ["1d6", "3d6", "1d4+2d8", "1d1"])
def test_the_odds_of_any_one_equal_brute_force(notation):
    assert AnyOne().odds(parse(notation)) == by_brute_force(parse(notation), AnyOne())
