"""Working out how much of each trial's result was luck."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

_Numbers = NDArray[np.float64]

_FOLDS = 5
_MOST_CAUSES = 16
_PLAIN = 2
"""How many standard errors a kind of luck must stand out by, to be taken for a cause."""
_CAUTION = 0.5
"""Holds back the weight of a kind of luck that has hardly varied, which would otherwise be wild."""


def without_luck(happened: Sequence[bool], lucks: Sequence[Mapping[int, float]]) -> _Numbers:
    """Each trial's result, less what its luck explains.

    A trial is adjusted by weights that were fitted to other trials, so a fit to mere noise only widens the scatter.
    """
    results = np.array(happened, float)
    if 0 < results.mean() < 1:
        luck, fold = _as_rows(lucks), np.arange(len(results)) % _FOLDS
        weights = [_weights(luck[fold != each], results[fold != each]) for each in range(_FOLDS)]
        results -= np.einsum("ij,ij->i", luck, np.array(weights)[fold])
    return results


def _as_rows(lucks: Sequence[Mapping[int, float]]) -> _Numbers:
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
