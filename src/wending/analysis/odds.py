"""Exact odds, by running a rule once for each way in which its rolls can read."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import Any, TypeVar

from wending.dice.readings import R
from wending.engine.rules.answers import Answers, NoSurprises, Rolled
from wending.engine.rules.command import Denied
from wending.engine.rules.questions import Check

T = TypeVar("T", bound=Hashable)

MOST_BRANCHES = 20_000

_Branch = tuple[tuple[Any, ...], Fraction]


class _BranchAnswers(NoSurprises):
    """Repeats a branch's readings, then takes each new roll's first reading and notes the `others` to try."""

    def __init__(self, branch: _Branch) -> None:
        super().__init__()
        self.readings, self.chance = branch
        self.others: list[_Branch] = []
        self._asked = 0

    def roll(self, check: Check[R], to: str | None) -> Rolled[R]:
        if self._asked == len(self.readings):
            branches = [
                ((*self.readings, each), self.chance * odds) for each, odds in check.reading.odds(check.dice).items()
            ]
            self.readings, self.chance = branches[0]
            self.others += branches[1:]
        self._asked += 1
        return Rolled(self.readings[self._asked - 1])


def exact_odds(attempt: Callable[[Answers], T]) -> dict[T, Fraction]:
    """The chance of each result of `attempt`. Rulings go as suggested."""
    odds: dict[T, Fraction] = defaultdict(Fraction)
    branches: list[_Branch] = [((), Fraction(1))]
    for _ in range(MOST_BRANCHES):
        answers = _BranchAnswers(branches.pop())
        result = attempt(answers)
        odds[result] += answers.chance
        branches += answers.others
        if not branches:
            return dict(odds)
    raise Denied("There are too many ways for those dice to fall to work out the odds.")
