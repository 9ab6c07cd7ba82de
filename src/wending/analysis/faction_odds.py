"""If nobody interferes: how many turns a faction needs for so many marks, worked out exactly from its die."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from wending.content.living.factions.turn import TURN_DIE, marks_for
from wending.dice.readings import ByTotal

TAIL = Fraction(1, 10)
"""The most chance that a step has of landing before its range, and again of landing after it."""


class LikelyTurns(NamedTuple):
    """A count of turns: the median, in a range that holds the true count at least 4 times in 5."""

    fewest: int
    likely: int
    most: int


def odds_of_marks(bonus: int) -> dict[int, Fraction]:
    """The chance of each number of marks in one turn."""
    return ByTotal(lambda total: marks_for(total + bonus)).odds(TURN_DIE)


def can_advance(bonus: int) -> bool:
    return any(marks > 0 for marks in odds_of_marks(bonus))


def chances_by_turn(bonus: int, needed: int) -> Iterator[Fraction]:
    """The chance of having made the `needed` marks by the first turn, by the second, and so on without end."""
    odds, short = odds_of_marks(bonus), {0: Fraction(1)}
    while True:
        after: dict[int, Fraction] = defaultdict(Fraction)
        for held, chance in short.items():
            for marks, its_chance in odds.items():
                if held + marks < needed:
                    after[held + marks] += chance * its_chance
        short = after
        yield 1 - sum(short.values(), Fraction())


@lru_cache(maxsize=256)
def likely_turns(bonus: int, needed: int) -> LikelyTurns | None:
    """How many turns it takes to make the `needed` marks, or None if no face of the die makes any."""
    if not can_advance(bonus):
        return None

    def first_with(enough: Fraction) -> int:
        return next(turn for turn, chance in enumerate(chances_by_turn(bonus, needed), 1) if chance >= enough)

    return LikelyTurns(first_with(TAIL), first_with(Fraction(1, 2)), first_with(1 - TAIL))
