"""The chance of an event from fewer trials, by allowing for how the dice fell in them.

A roll's odds are known, so a trial's luck can be measured: how much more often each reading came up than was due. Luck
averages nothing, so any multiple of it can be taken from the trials' results without moving their mean, and the right
multiples take most of the scatter with them. Statisticians call these control variates.
"""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Luck = Mapping[int, float]
"""Amounts that each average nothing over many trials, by the number of their kind. Any that is absent is nothing."""

_Numbers = NDArray[np.float64]

_FOLDS = 5
_MOST_CAUSES = 16
_PLAIN = 2
"""How many standard errors a kind of luck must stand out by, to be taken for a cause."""
_CAUTION = 0.5
"""Holds back the weight of a kind of luck that has hardly varied, which would otherwise be wild."""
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
    """The chance of an event, from whether it happened in each trial and from each one's luck.

    A trial is adjusted by weights that were fitted to other trials, so a fit to mere noise only widens the margin.
    """
    results, count = np.array(happened, float), len(happened)
    chance = float(results.mean())
    if 0 < chance < 1:
        luck, fold = _as_rows(lucks), np.arange(count) % _FOLDS
        weights = [_weights(luck[fold != each], results[fold != each]) for each in range(_FOLDS)]
        results -= np.einsum("ij,ij->i", luck, np.array(weights)[fold])
        chance = float(results.mean().clip(_LEAST, 1 - _LEAST))
    return Estimate(chance, _NINETEEN_IN_TWENTY * sqrt(results.var() * count + _UNSEEN) / count)


def _as_rows(lucks: Sequence[Luck]) -> _Numbers:
    rows = np.zeros((len(lucks), 1 + max(max(luck, default=0) for luck in lucks)))
    for row, luck in zip(rows, lucks, strict=True):
        row[list(luck)] = list(luck.values())
    return rows


def _weights(luck: _Numbers, results: _Numbers) -> _Numbers:
    """How much each kind of luck adds to a result.

    Most add nothing, so causes are taken one by one while any is plain: a ridge regression, by forward selection.
    """
    luck, results = luck - luck.mean(axis=0), results - results.mean()
    sizes = np.einsum("ij,ij->j", luck, luck) + _CAUTION
    causes: list[int] = []
    fitted, unexplained = np.zeros(0), results
    while len(causes) < min(_MOST_CAUSES, len(sizes)):
        gains = (unexplained @ luck) ** 2 / sizes
        gains[causes] = 0
        if gains.max() <= _PLAIN**2 * unexplained.var():
            break
        causes.append(int(gains.argmax()))
        chosen = luck[:, causes]
        fitted = np.linalg.solve(chosen.T @ chosen + _CAUTION * np.eye(len(causes)), results @ chosen)
        unexplained = results - chosen @ fitted
    weights = np.zeros(len(sizes))
    weights[causes] = fitted
    return weights
