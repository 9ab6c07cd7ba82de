"""What a rule makes of a throw. Odds branch on readings, which are far fewer than faces."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Generic, Protocol, TypeVar

from wending.dice.notation import Dice, faces_of
from wending.dice.throw import MOST_EXPLOSIONS, Throw

R = TypeVar("R", bound=Hashable)


class Reading(Protocol[R]):
    """A way of turning a throw into an outcome, such as success or failure."""

    def of(self, throw: Throw) -> R:
        """The outcome of one throw."""

    def odds(self, dice: Dice) -> dict[R, Fraction]:
        """Each possible outcome, with its exact chance."""


@dataclass(frozen=True)
class ByTotal(Generic[R]):
    """A reading of the dice's total: `band` gives the outcome for each total."""

    band: Callable[[int], R]

    def of(self, throw: Throw) -> R:
        return self.band(throw.total)

    def odds(self, dice: Dice) -> dict[R, Fraction]:
        by_total, in_all = _ways(dice)
        by_outcome: dict[R, int] = defaultdict(int)
        for total, ways in by_total:
            by_outcome[self.band(total)] += ways
        return {outcome: Fraction(ways, in_all) for outcome, ways in by_outcome.items()}


TOTAL: Reading[int] = ByTotal(int)
"""The reading that gives the dice's total unchanged."""


class AnyOne:
    """A reading of whether any die shows a 1. It is for dice that do not explode."""

    def of(self, throw: Throw) -> bool:
        return any(face.value == 1 for face in throw.faces)

    def odds(self, dice: Dice) -> dict[bool, Fraction]:
        none = Fraction(1)
        for pool in dice.pools:
            faces = faces_of(pool.sides)
            none *= (1 - Fraction(faces.count(1), len(faces))) ** pool.count
        return {reading: chance for reading, chance in ((False, none), (True, 1 - none)) if chance}


@lru_cache(maxsize=256)
def totals(dice: Dice) -> tuple[tuple[int, Fraction], ...]:
    """Each total that the dice can come to, lowest first, with its exact chance."""
    by_total, in_all = _ways(dice)
    return tuple((total, Fraction(ways, in_all)) for total, ways in by_total)


@lru_cache(maxsize=256)
def _ways(dice: Dice) -> tuple[tuple[tuple[int, int], ...], int]:
    """Each total with the number of equally likely ways to throw it, and the number of ways in all."""
    import icepool  # Slow to load, and most commands never need it.

    whole = icepool.Die([dice.flat])
    for pool in dice.pools:
        die = icepool.Die(faces_of(pool.sides))
        if pool.explodes:
            die = die.explode(depth=MOST_EXPLOSIONS)
        if pool.keep:
            keep = die.highest if pool.keep > 0 else die.lowest
            whole += pool.times * keep(pool.count, abs(pool.keep))
        else:
            whole += pool.times * (pool.count @ die)
    return tuple((total, ways) for total, ways in whole.items() if ways), whole.denominator()
