"""All that stops steps and sight on a square map, with what has been worked out from it."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from wending.maps.hex.grid import Cell
from wending.maps.identity_cache import Same
from wending.maps.layer import CHUNK, Layer
from wending.maps.square.joints import seamless
from wending.maps.square.map import Square, SquareMap, Wall, steps_between
from wending.maps.square.sight import clear_line, in_sight
from wending.maps.square.walking import Passage

_FAR = 120
"""The furthest that anyone sees, in squares."""


class Barriers:
    """A map's squares, its walls as players are told them, and the shut doors that are no part of those walls."""

    def __init__(self, land: SquareMap, doors: Sequence[Wall]) -> None:
        self._land, self._doors = land, doors

    @cached_property
    def passage(self) -> Passage:
        return Passage(self._land, self._doors)

    def in_sight(self, eye: Cell, radius: int) -> frozenset[Cell]:
        # A look costs the square of its radius, and an imported light may reach far beyond its map.
        if radius > _FAR:
            radius = min(radius, max((steps_between(eye, corner) for corner in self._corners), default=0))
        return in_sight(self._land, self._doors, eye, radius)

    @cached_property
    def _corners(self) -> list[Cell]:
        """Two opposite corners of each chunk that has squares."""
        return [(x * CHUNK + at, y * CHUNK + at) for x, y in self._land.squares.chunks for at in (0, CHUNK - 1)]

    def is_in_reach(self, a: Cell, b: Cell) -> bool:
        """Whether nothing solid lies between two squares."""
        return clear_line(self._land, self._doors, a, b, solid=True)


def barriers_of(land: SquareMap, as_wall: tuple[Wall, ...], as_door: tuple[Wall, ...]) -> Barriers:
    """The barriers of a map whose shut doors pass for wall or do not. It is the same object until one changes."""
    return _barriers(Same(land.squares), Same(land.walls), as_wall, as_door)


@lru_cache(maxsize=16)
def _barriers(
    squares: Same[Layer[Square]], whole: Same[tuple[Wall, ...]], as_wall: tuple[Wall, ...], as_door: tuple[Wall, ...]
) -> Barriers:
    walls, secret = seamless(whole, as_wall) if whole.value else ((), as_wall)
    return Barriers(SquareMap("", "", "", squares=squares.value, walls=walls), (*secret, *as_door))
