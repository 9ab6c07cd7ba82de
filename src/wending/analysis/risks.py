"""The chance of each named risk in a stretch of play in which some rolls decide what is rolled after them."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from wending.analysis.rehearsal_answers import UsualAnswers
from wending.dice.readings import R
from wending.engine.rules.answers import Answers, Rolled
from wending.engine.rules.questions import Check

MOST_PLAYS = 16


@dataclass(frozen=True)
class Risks:
    """The chance that each risk comes up at least once. Each may be higher by as much as is `untried`."""

    chances: dict[str, Fraction]
    untried: Fraction


@dataclass(frozen=True)
class _Branch:
    """Which way each roll that steers has gone so far, and the chance of all that."""

    taken: tuple[int, ...] = ()
    chance: Fraction = Fraction(1)


class _SteeredAnswers(UsualAnswers):
    """Follows a branch, then takes the likeliest way at each new fork and notes the `others` to try."""

    def __init__(self, branch: _Branch) -> None:
        super().__init__((), partial=False)
        self.branch, self._forks = branch, 0
        self.others: list[_Branch] = []
        self.spared: dict[str, Fraction] = defaultdict(lambda: Fraction(1))

    def roll(self, check: Check[R], to: str | None) -> Rolled[R]:
        usual = super().roll(check, to)
        if not check.risk:
            return usual
        odds = self._way_taken(_ways(check))
        for risk, chance in check.risks(odds).items():
            self.spared[risk] *= 1 - chance / sum(odds.values())
        return usual if usual.reading in odds else Rolled(max(odds, key=odds.__getitem__))

    def _way_taken(self, ways: list[dict[R, Fraction]]) -> dict[R, Fraction]:
        if len(ways) == 1:
            return ways[0]
        if self._forks == len(self.branch.taken):
            taken, chance = self.branch.taken, self.branch.chance
            self.branch, *others = (_Branch((*taken, n), chance * sum(way.values())) for n, way in enumerate(ways))
            self.others += others
        self._forks += 1
        return ways[self.branch.taken[self._forks - 1]]


def _ways(check: Check[R]) -> list[dict[R, Fraction]]:
    """The odds of a roll's readings, parted into each that steers and all the rest. The likeliest part is first."""
    odds = check.reading.odds(check.dice)
    ways = [{reading: chance} for reading, chance in odds.items() if check.steers(reading)]
    if rest := {reading: chance for reading, chance in odds.items() if not check.steers(reading)}:
        ways.append(rest)
    return sorted(ways, key=lambda way: -sum(way.values()))


def risks_of(play: Callable[[Answers], object]) -> Risks:
    """Play once for each way in which the rolls that steer can go, the likeliest first, up to `MOST_PLAYS` times."""
    chances: dict[str, Fraction] = defaultdict(Fraction)
    branches = [_Branch()]
    for _ in range(MOST_PLAYS):
        answers = _SteeredAnswers(branches.pop())
        play(answers)
        for risk, spared in answers.spared.items():
            chances[risk] += answers.branch.chance * (1 - spared)
        branches = sorted(branches + answers.others, key=lambda branch: branch.chance)
        if not branches:
            break
    return Risks(dict(chances), sum((branch.chance for branch in branches), Fraction(0)))
