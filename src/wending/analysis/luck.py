"""The chance of an event from fewer trials, by allowing for how the dice fell in them.

A roll's odds are known, so a trial's luck can be measured: how much more often each reading came up than was due. Luck
averages nothing, so any multiple of it can be taken from the trials' results without moving their mean, and the right
multiples take most of the scatter with them. Statisticians call these control variates.
"""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

Luck = Mapping[int, float]
"""Amounts that each average nothing over many trials, by the number of their kind. Any that is absent is nothing."""

_UNSEEN = 3
"""The margin allows for so many more trials that luck would not explain at all, since rare ones may not have come."""
_NINETEEN_IN_TWENTY = 1.96
_LEAST = 0.001
"""What has been seen is never called impossible."""


class Estimate(NamedTuple):
    """A chance that is right, give or take the `margin`, 19 times in 20."""

    chance: float
    margin: float


def estimate(happened: Sequence[bool], lucks: Sequence[Luck]) -> Estimate:
    """The chance of an event, from whether it happened in each trial and from each one's luck."""
    from wending.analysis.luck_fitting import without_luck  # It loads NumPy, which would slow every command's start.

    results, count = without_luck(happened, lucks), len(happened)
    chance = float(results.mean())
    if any(happened) and not all(happened):
        chance = min(max(chance, _LEAST), 1 - _LEAST)
    return Estimate(chance, _NINETEEN_IN_TWENTY * sqrt(results.var() * count + _UNSEEN) / count)
