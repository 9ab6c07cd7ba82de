"""The ways in which one command's rolls can go, as a tree that grows as they come up."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import accumulate
from typing import Any, Generic, TypeVar

from wending.dice.readings import R
from wending.engine.rules.answers import Answers, Rolled
from wending.engine.rules.questions import Answer, Check, Decided, Ruling

Leaf = TypeVar("Leaf")

_NUMBERED = re.compile(r"\w*\d\w*")

Draw = Callable[[], float]
"""Gives a random number from 0 up to 1."""


class Branching(Generic[Leaf]):
    """A roll in the tree, with the chance of each reading. Its `kind` is its key, less any id or moment.

    Each of its `ways` is None until that reading has come up. `path` has the ways that the earlier rolls went.
    """

    __slots__ = ("_bounds", "chances", "kind", "path", "readings", "ways")

    def __init__(self, kind: str, odds: dict[Any, float], path: "Iterable[Way[Leaf]]") -> None:
        self.kind, self.readings, self.chances, self.path = kind, list(odds), list(odds.values()), tuple(path)
        self.ways: list[Branching[Leaf] | Leaf | None] = [None] * len(odds)
        self._bounds = list(accumulate(self.chances[:-1]))

    def way_for(self, drawn: float) -> int:
        return bisect(self._bounds, drawn)


Way = tuple[Branching[Leaf], int]
"""A roll, and the index of the reading that it had."""


class RollTree(Generic[Leaf]):
    """The tree of one command in one state. Its root is a roll that can go only one way."""

    __slots__ = ("_root",)

    def __init__(self) -> None:
        self._root: Branching[Leaf] = Branching("", {None: 1}, ())

    def descend(self, draw: Draw, explore: Callable[[list[Way[Leaf]]], Leaf]) -> Leaf:
        """Draw a way through the tree, and give its leaf.

        If the way is new, `explore` is handed the path so far. It lengthens that to its end, and gives the leaf.
        """
        roll, way = self._root, 0
        while isinstance(leaf := roll.ways[way], Branching):
            roll, way = leaf, leaf.way_for(draw())
        if leaf is None:
            path = [*roll.path, (roll, way)]
            leaf = explore(path)
            roll, way = path[-1]
            roll.ways[way] = leaf
        return leaf


def luck_along(path: Iterable[Way[Leaf]]) -> dict[Hashable, float]:
    """How the rolls on a path fell, less how they were due to, so that each amount averages nothing.

    Rolls of one kind are told apart by their turn. A reading stops counting once it has come up, since a second failure
    brings no mishap that the first did not.
    """
    luck: dict[Hashable, float] = {}
    earlier: dict[str, list[Any]] = defaultdict(list)
    for roll, way in path:
        if len(roll.readings) == 1:
            continue
        turn = len(earlier[roll.kind])
        if all(type(reading) is int for reading in roll.readings):
            luck[roll.kind, turn] = _above_the_mean(roll, way)
        else:
            for index, (reading, chance) in enumerate(zip(roll.readings, roll.chances, strict=True)):
                if reading not in earlier[roll.kind]:
                    luck[roll.kind, turn, reading] = (index == way) - chance
        earlier[roll.kind].append(roll.readings[way])
    return luck


def _above_the_mean(roll: Branching[Leaf], way: int) -> float:
    """How far an amount was above its mean."""
    mean = sum(amount * chance for amount, chance in zip(roll.readings, roll.chances, strict=True))
    return float(roll.readings[way] - mean)


class SampledAnswers(Answers, Generic[Leaf]):
    """Repeats the readings along a `path`, then draws new ones and lengthens it. Rulings go as suggested."""

    sampling = True

    def __init__(self, given: Iterable[Answer], path: list[Way[Leaf]], draw: Draw) -> None:
        super().__init__(given)
        self._path, self._draw, self._asked = path, draw, 0

    def roll(self, check: Check[R], to: str | None) -> Rolled[R]:
        self._asked += 1
        if self._asked == len(self._path):
            odds = {reading: float(chance) for reading, chance in check.reading.odds(check.dice).items()}
            before, way = self._path[-1]
            before.ways[way] = roll = Branching(_NUMBERED.sub("", check.key), odds, self._path)
            self._path.append((roll, roll.way_for(self._draw())))
        roll, way = self._path[self._asked]
        return Rolled(roll.readings[way])

    def decide(self, question: Ruling) -> Decided:
        return Decided.as_suggested(question)
