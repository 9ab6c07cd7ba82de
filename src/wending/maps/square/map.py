"""A square map: its ground, its walls, and what is in sight of it.

Lengths are in squares, with y down. The square (3, 4) spans x from 3 to 4 and y from 4 to 5.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from typing import ClassVar, Literal

from msgspec import Struct

from wending.maps.hex.grid import Cell
from wending.maps.hex.grid import Point as Point
from wending.maps.identity_cache import Same
from wending.maps.layer import Layer

Ground = Literal["floor", "difficult", "shallow water", "deep water", "pit", "lava", "whirlpool", "ice", "snow"]
"""What a square is underfoot."""

Light = Literal["dark", "dim", "bright"]

GRAIN = 256
"""Walls' ends are multiples of 1/GRAIN, so that floating-point tests on them are exact."""

_LABEL = re.compile(r"\s*(-?\d{1,4})\s*,\s*(-?\d{1,4})\s*", re.ASCII)


def square_label(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def square_of(label: str) -> Cell | None:
    found = _LABEL.fullmatch(label)
    return (int(found[1]), int(found[2])) if found else None


def steps_between(cell: Cell, other: Cell) -> int:
    """The steps from one square to another over open ground. A diagonal counts as one."""
    return max(abs(cell[0] - other[0]), abs(cell[1] - other[1]))


def covered(corner: Cell, width: int, height: int) -> list[Cell]:
    """The cells of a rectangle with this top left corner, row by row."""
    if width == height == 1:
        return [corner]
    return [(corner[0] + x, corner[1] + y) for y in range(height) for x in range(width)]


class Wall(Struct, frozen=True, order=True, array_like=True):
    """A segment at any angle. One that is `see_through`, such as a window or bars, stops a step but not sight."""

    x1: float
    y1: float
    x2: float
    y2: float
    see_through: bool = False

    @property
    def ends(self) -> tuple[Point, Point]:
        return (self.x1, self.y1), (self.x2, self.y2)


class Square(Struct, frozen=True, omit_defaults=True):
    """One square's ground.

    `under` lies beneath ice. A pit is `depth` feet deep, and may set its own `damage`.

    Only a square that someone knows has `walls`, which are the pieces that bound it, and a `shape`, which is the part
    on their side if a wall cuts through it. Both overhang into any neighbour that a wall cuts off from it. Its
    `edition` is that of the map's picture when they last saw it.
    """

    ground: Ground = "floor"
    bridge: bool = False
    footprints: bool = False
    under: Literal["shallow water", "deep water"] = "deep water"
    depth: int = 10
    damage: str = ""
    walls: tuple[Wall, ...] = ()
    shape: tuple[Point, ...] = ()
    edition: int = 0


class Run(Struct, frozen=True, array_like=True):
    """Squares in a row, from (x, y) rightwards, that are in sight and lit alike."""

    x: int
    y: int
    length: int
    light: Light


def runs_of(lit: Mapping[Cell, Light]) -> tuple[Run, ...]:
    """These lit squares as runs, row by row."""
    in_order = enumerate(sorted((y, x, light) for (x, y), light in lit.items()))
    runs = []
    # Along a run, a square's x and its place in the order grow together.
    for (y, _, light), squares in groupby(in_order, key=lambda each: (each[1][0], each[1][1] - each[0], each[1][2])):
        columns = [x for _, (_, x, _) in squares]
        runs.append(Run(columns[0], y, len(columns), light))
    return tuple(runs)


class SquareMap(Struct, frozen=True, tag=True):
    """A site in squares, of which only those that it has can be stood on. See `MapFacts` for what all kinds share.

    The truth has whole `walls`, and the hash of its `picture`. What someone knows of it has neither: it has walls
    square by square, whether it is `pictured`, and what is in `sight` now. `edition` counts the times that the
    picture has been replaced, and the truth keeps the `earlier` pictures by edition, for those who remember them.
    """

    kind: ClassVar[Literal["square"]] = "square"
    plural: ClassVar[str] = "squares"
    naming: ClassVar[str] = "across and then down from the top left, such as 3,4"
    overland: ClassVar[bool] = False
    tactical: ClassVar[bool] = True
    gridded: ClassVar[bool] = True
    regions: ClassVar[frozenset[str]] = frozenset()

    id: str
    name: str
    book: str
    dark: bool = False
    pictured: bool = False
    picture: str = ""
    squares: Layer[Square] = Layer()
    walls: tuple[Wall, ...] = ()
    sight: tuple[Run, ...] = ()
    edition: int = 0
    earlier: tuple[str, ...] = ()

    def label(self, text: str) -> str | None:
        cell = square_of(text)
        return None if cell is None else square_label(cell)

    def labels(self) -> set[str]:
        return {square_label(cell) for cell, _ in self.squares.items()}

    def ground(self, label: str) -> str | None:
        cell = square_of(label)
        found = None if cell is None else self.squares.get(cell)
        if found is None:
            return None
        return "bridge" if found.bridge else found.ground

    def shows(self, label: str) -> bool:
        return square_of(label) in self.in_sight()

    def in_sight(self) -> Mapping[Cell, Light]:
        """The squares that are in sight now, with the light that each is seen by."""
        return _squares_along(Same(self.sight))


@lru_cache(maxsize=64)
def _squares_along(runs: Same[tuple[Run, ...]]) -> Mapping[Cell, Light]:
    return {(x, run.y): run.light for run in runs.value for x in range(run.x, run.x + run.length)}
