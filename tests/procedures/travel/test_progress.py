"""Progress into a hex, in whole activities or in miles."""

from fractions import Fraction

import pytest

from tests.support.books import tides
from tests.support.games.sythian import expedition
from tests.support.maps.hex_text import lane
from wending.engine.model.events import MarkSet
from wending.rulebooks.mastery.travel.tally import MilesIn
from wending.rulebooks.sythian.travel.effort import Effort
from wending.sdk import Stint, stint_of


def test_a_stint_does_what_it_can_of_the_rest():
    assert stint_of(Effort("0102", 1), 4, most=2) == Stint(2, 3, Fraction(2), Effort("0102", 3))
    assert stint_of(MilesIn("0102", "3/2"), 6, most=600, rate=1200) == Stint(
        600, 5400, Fraction(1, 2), MilesIn("0102", "2")
    )


def test_a_stint_that_finishes_does_exactly_the_rest_though_its_time_is_rounded():
    stint = stint_of(MilesIn("0102", "1"), 6, most=None, rate=Fraction(1000, 3))
    assert (stint.finishes, stint.spent, stint.after.done) == (True, 1667, 6)


def test_nothing_is_needed_once_the_whole_falls_below_what_was_done():
    stint = stint_of(Effort("0102", 3), 2, most=1)
    assert (stint.finishes, stint.spent) == (True, 0)


@pytest.mark.parametrize(
    ("book", "mark", "stored", "share_left"),
    [
        ("sythian", "sythian.effort", {"aim": "0102", "spent": 1, "delayed": False}, 0.5),
        ("mastery", "mastery.partway", {"aim": "0102", "miles": "9/2"}, 0.25),
        ("mastery", "mastery.partway", {"aim": "0201", "miles": "9/2"}, 1),
    ],
)
def test_progress_as_it_is_saved_counts_towards_its_own_hex(new_game, book, mark, stored, share_left):
    def with_tides(*args, **options):
        return new_game(*args, **options, books=tides.trial(lambda t: t.record(MarkSet(t.group.id, mark, stored))))

    land, rules = lane("plains", "forest"), (book, "sythian", "tides")
    fresh, partway = (expedition(with_tides, land, party=("Ash",), rules=rules, speed=60) for _ in range(2))
    partway.do("try")
    for game in (fresh, partway):
        game.do("travel", to="0102", nights="press_on")
    assert (partway.at, partway.seconds) == ("0102", pytest.approx(fresh.seconds * share_left, abs=1))
    assert mark not in partway.world.marks[partway.scene.group.id]
