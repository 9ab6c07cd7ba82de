"""Faces, and what they come to."""

from collections import defaultdict, deque
from collections.abc import Iterable

from msgspec import Struct

from wending.dice.notation import BadDice, Dice, Pool, Sides, die_name, faces_of

MOST_EXPLOSIONS = 12
"""How often one die can explode. The exact odds stop at the same depth."""


class Face(Struct, frozen=True, array_like=True):
    """The number that one die shows."""

    sides: Sides
    value: int

    def __post_init__(self) -> None:
        if self.value not in faces_of(self.sides):
            raise BadDice(f"A {die_name(self.sides)} has no face {self.value}.")


def shows_zero(sides: Sides) -> bool:
    """Whether a real die of this size has 0 or 00 on its top face."""
    return sides in (10, 100, 1000)


def face_as_read(sides: Sides, value: int) -> Face:
    """The face that someone has read off a real die. Raises `BadDice`."""
    return Face(sides, max(faces_of(sides)) if value == 0 and shows_zero(sides) else value)


class Throw(Struct, frozen=True):
    """A finished roll: every face, in the order in which it was used, and the total."""

    faces: tuple[Face, ...]
    total: int

    def __str__(self) -> str:
        return ", ".join(str(face.value) for face in self.faces)


class Missing(Struct, frozen=True):
    """An unfinished roll: the sides of each die that is still to be rolled."""

    sides: tuple[Sides, ...]


def throw(dice: Dice, faces: Iterable[Face]) -> Throw | Missing:
    """Deal `faces` to the dice of their size, in order and explosions last. Faces left over are ignored."""
    unused: dict[Sides, deque[Face]] = defaultdict(deque)
    for face in faces:
        unused[face.sides].append(face)
    scores = [[0] * pool.count for pool in dice.pools]
    due = [(which, die) for which, pool in enumerate(dice.pools) for die in range(pool.count)]
    used: list[Face] = []
    for _ in range(MOST_EXPLOSIONS + 1):
        missing, again = [], []
        for which, die in due:
            pool = dice.pools[which]
            if not unused[pool.sides]:
                missing.append(pool.sides)
                continue
            face = unused[pool.sides].popleft()
            used.append(face)
            scores[which][die] += face.value
            if pool.explodes and face.value == pool.sides:
                again.append((which, die))
        if missing:
            return Missing(tuple(missing))
        if not again:
            break
        due = again
    return Throw(tuple(used), dice.flat + sum(map(_kept, dice.pools, scores)))


def _kept(pool: Pool, scores: list[int]) -> int:
    if pool.keep:
        scores = sorted(scores, reverse=pool.keep > 0)[: abs(pool.keep)]
    return pool.times * sum(scores)
