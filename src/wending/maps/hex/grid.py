"""Hex geometry: neighbours, distances, lines and labels."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import atan2, cos, pi, sin, sqrt
from typing import Literal

from msgspec import Struct

Cell = tuple[int, int]
"""A hex or a square, as its column and then its row."""

Point = tuple[float, float]
"""A point on a map, across and then down. The unit is a square's side, or from a hex's centre to its corner."""

APOTHEM = sqrt(3) / 2
"""The distance from a hex's centre to the middle of a side."""

SIDES = range(6)
"""A hex's sides, clockwise from north on a flat-topped map and from north-east on a pointy one."""

_AXIAL_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
_COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
_LABEL = re.compile(r"(-?\d\d)(-?\d\d)|(-?\d{1,4})\.(-?\d{1,4})", re.ASCII)


def opposite(side: int) -> int:
    return (side + 3) % 6


def label_of(cell: Cell) -> str:
    """A cell's label: `0302`, `-01-02`, or `100.100` where two digits are too few. It depends on the cell alone."""
    column, row = cell
    between = "" if abs(column) < 100 and abs(row) < 100 else "."
    return f"{str(column).zfill(2 + (column < 0))}{between}{str(row).zfill(2 + (row < 0))}"


@lru_cache(maxsize=4096)
def cell_of(label: str) -> Cell | None:
    """The cell that a label names, or None if it is no label."""
    found = _LABEL.fullmatch(label.strip())
    if not found:
        return None
    column, row = (int(half) for half in found.groups() if half)
    return column, row


class HexGrid(Struct, frozen=True):
    """An endless grid. `shoved` names the columns that sit lower or, if pointy, the rows that sit further right."""

    pointy: bool = False
    shoved: Literal["odd", "even"] = "even"

    def neighbour(self, cell: Cell, side: int) -> Cell:
        q, r = self._axial(cell)
        dq, dr = _AXIAL_STEPS[(side + self.pointy) % 6]
        return self._cell(q + dq, r + dr)

    def side_towards(self, cell: Cell, other: Cell) -> int | None:
        """The side of `cell` that `other` touches, if any."""
        return next((side for side in SIDES if self.neighbour(cell, side) == other), None)

    def distance(self, cell: Cell, other: Cell) -> int:
        q, r = self._axial(cell)
        other_q, other_r = self._axial(other)
        dq, dr = q - other_q, r - other_r
        return max(abs(dq), abs(dr), abs(dq + dr))

    def shifted(self, cell: Cell, start: Cell, end: Cell) -> Cell:
        """Where `cell` lands if the whole grid slides so that `start` lands on `end`."""
        (q, r), (start_q, start_r), (end_q, end_r) = map(self._axial, (cell, start, end))
        return self._cell(q + end_q - start_q, r + end_r - start_r)

    def within(self, cell: Cell, steps: int) -> Iterator[Cell]:
        """The cells no more than so many steps from this one, itself included."""
        q, r = self._axial(cell)
        for dq in range(-steps, steps + 1):
            for dr in range(max(-steps, -dq - steps), min(steps, steps - dq) + 1):
                yield self._cell(q + dq, r + dr)

    def line(self, start: Cell, end: Cell) -> list[Cell]:
        """The straightest run of neighbours from `start` to `end`, both included."""
        q, r = self._axial(start)
        end_q, end_r = self._axial(end)
        length = self.distance(start, end)
        cells = [start]
        for step in range(1, length + 1):
            along = Fraction(step, length)
            aim = q + (end_q - q) * along, r + (end_r - r) * along
            neighbours = (self.neighbour(cells[-1], side) for side in SIDES)
            cells.append(min((self._miss(near, aim), near) for near in neighbours)[1])
        return cells

    def centre(self, cell: Cell) -> Point:
        q, r = self._axial(cell)
        return (sqrt(3) * (q + r / 2), 1.5 * r) if self.pointy else (1.5 * q, sqrt(3) * (r + q / 2))

    def bearing(self, cell: Cell, other: Cell) -> str:
        """The nearest of the eight points of the compass, such as "north-east", from one cell to another."""
        (x, y), (to_x, to_y) = self.centre(cell), self.centre(other)
        return _COMPASS[round(atan2(to_y - y, to_x - x) / (pi / 4)) % len(_COMPASS)]

    def towards(self, cell: Cell, side: float, reach: float = APOTHEM) -> Point:
        """The point `reach` from a cell's centre towards a side: by default that side's middle.

        Half a side further round is a corner.
        """
        x, y = self.centre(cell)
        angle = (side + self.pointy / 2) * pi / 3
        return x + sin(angle) * reach, y - cos(angle) * reach

    def corners(self, cell: Cell, reach: float = 1) -> list[Point]:
        """A cell's six corners, each at the clockwise end of the side with its number."""
        return [self.towards(cell, side + 0.5, reach) for side in SIDES]

    def _miss(self, cell: Cell, aim: tuple[Fraction, Fraction]) -> Fraction:
        """The square of a cell's distance from a point in axial coordinates."""
        q, r = self._axial(cell)
        dq, dr = q - aim[0], r - aim[1]
        return dq * dq + dq * dr + dr * dr

    def _axial(self, cell: Cell) -> Cell:
        """A cell in axial coordinates, in which a step by one side is the same from every cell."""
        column, row = cell
        return (column - self._shift(row), row) if self.pointy else (column, row - self._shift(column))

    def _cell(self, q: int, r: int) -> Cell:
        return (q + self._shift(r), r) if self.pointy else (q, r + self._shift(q))

    def _shift(self, line: int) -> int:
        return (line + (self.shoved == "even")) // 2
