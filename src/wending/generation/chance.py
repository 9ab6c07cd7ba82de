"""A seeded source of chance that can be split by name."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import TypeVar

Thing = TypeVar("Thing")


class Chance(Random):
    """A `Random` that gives the same results for the same seed in every process.

    Python orders a set of strings differently in each process, so sort a set before picking from it.
    """

    def __init__(self, seed: int | str) -> None:
        self._path = str(seed)
        super().__init__(self._path)

    def split(self, *names: object) -> "Chance":
        """The chance for one named part of the work, which is the same whatever has been drawn from this one."""
        return Chance("/".join([self._path, *map(str, names)]))

    def one_in(self, count: int) -> bool:
        return self.randrange(count) == 0

    def weighted(self, weights: Mapping[Thing, float]) -> Thing:
        """Pick one key, each as often as its weight."""
        return self.choices(list(weights), list(weights.values()))[0]

    def shuffled(self, things: Iterable[Thing]) -> list[Thing]:
        mixed = list(things)
        self.shuffle(mixed)
        return mixed
