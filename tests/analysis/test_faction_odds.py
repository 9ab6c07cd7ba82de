from fractions import Fraction
from itertools import islice, product

import pytest

from wending.analysis.faction_odds import chances_by_turn, likely_turns
from wending.content.living.factions.turn import marks_for


@pytest.mark.parametrize("bonus", range(-3, 4))
@pytest.mark.parametrize("needed", [1, 3, 5])
def test_the_chances_are_those_of_counting_every_run_of_faces(bonus, needed):
    counted = []
    for turns in range(1, 5):
        runs = list(product(range(1, 7), repeat=turns))
        enough = [run for run in runs if sum(marks_for(face + bonus) for face in run) >= needed]
        counted.append(Fraction(len(enough), len(runs)))
    assert list(islice(chances_by_turn(bonus, needed), 4)) == counted


def test_one_mark_that_needs_a_six_takes_from_1_to_13_turns():
    # (5/6) ** 4 is the first power under a half, and (5/6) ** 13 the first under a tenth.
    assert likely_turns(-2, 1) == (1, 4, 13)


def test_a_faction_whose_rival_has_three_more_resources_never_advances():
    assert likely_turns(-3, 1) is None
