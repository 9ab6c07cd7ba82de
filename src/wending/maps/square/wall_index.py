"""Which walls are near a square, on the true map or on what someone knows of it.

The indexes are bounded caches outside the world. Maps are immutable, so an index is found by identity, and is good for
as long as its walls or its chunk of squares are in use.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from math import floor
from typing import TYPE_CHECKING

from wending.maps.hex.grid import Cell
from wending.maps.identity_cache import Same
from wending.maps.layer import CHUNK, cells_in
from wending.maps.square.map import Square, SquareMap, Wall

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

_SLACK = 1e-6


def between(a: Cell, b: Cell) -> Wall:
    """The line from one square's centre to another's."""
    return Wall(a[0] + 0.5, a[1] + 0.5, b[0] + 0.5, b[1] + 0.5)


def touches(a: Wall, b: Wall) -> bool:
    """Whether two segments, of any length or none, share a point. Exact for ends on the grain."""
    ax, ay, bx, by = a.x2 - a.x1, a.y2 - a.y1, b.x2 - b.x1, b.y2 - b.y1
    return (
        (ax * (b.y1 - a.y1) - ay * (b.x1 - a.x1)) * (ax * (b.y2 - a.y1) - ay * (b.x2 - a.x1)) <= 0
        and (bx * (a.y1 - b.y1) - by * (a.x1 - b.x1)) * (bx * (a.y2 - b.y1) - by * (a.x2 - b.x1)) <= 0
        and min(a.x1, a.x2) <= max(b.x1, b.x2)
        and min(b.x1, b.x2) <= max(a.x1, a.x2)
        and min(a.y1, a.y2) <= max(b.y1, b.y2)
        and min(b.y1, b.y2) <= max(a.y1, a.y2)
    )


def crossed(line: Wall, side: int = 1, columns: range | None = None) -> Iterator[Cell]:
    """Every cell of a grid of this `side` that the line touches, at an edge or a corner too, within `columns`."""
    (x1, y1), (x2, y2) = sorted([(line.x1 / side, line.y1 / side), (line.x2 / side, line.y2 / side)])
    first, stop = floor(x1 - _SLACK), floor(x2 + _SLACK) + 1
    if columns is not None:
        first, stop = max(first, columns.start), min(stop, columns.stop)
    for column in range(first, stop):
        low, high = y1, y2
        if x1 != x2 and y1 != y2:
            slope = (y2 - y1) / (x2 - x1)
            low, high = y1 + slope * (max(column, x1) - x1), y1 + slope * (min(column + 1, x2) - x1)
        for row in range(floor(min(low, high) - _SLACK), floor(max(low, high) + _SLACK) + 1):
            yield column, row


class Block:
    """The walls that touch one chunk."""

    def __init__(self, key: Cell, walls: Iterable[Wall]) -> None:
        self.columns = range(key[0] * CHUNK, (key[0] + 1) * CHUNK)
        self.walls = tuple(walls)

    @cached_property
    def by_square(self) -> dict[Cell, tuple[Wall, ...]]:
        """The walls that touch each square."""
        found: dict[Cell, list[Wall]] = defaultdict(list)
        for wall in self.walls:
            for cell in crossed(wall, columns=self.columns):
                found[cell].append(wall)
        return {cell: tuple(walls) for cell, walls in found.items()}

    @cached_property
    def opaque(self) -> "NDArray[float64]":
        """A row of x1, y1, x2, y2 for each wall that stops sight."""
        import numpy as np

        ends = [(wall.x1, wall.y1, wall.x2, wall.y2) for wall in self.walls if not wall.see_through]
        return np.array(ends, dtype=np.float64).reshape(-1, 4)


class Lines:
    """Some whole walls or doors, sorted into chunks."""

    def __init__(self, walls: Iterable[Wall]) -> None:
        found: dict[Cell, list[Wall]] = defaultdict(list)
        for wall in walls:
            for key in crossed(wall, CHUNK):
                found[key].append(wall)
        self.blocks = {key: Block(key, near) for key, near in found.items()}

    @cached_property
    def off_grid(self) -> "Lines":
        """The lines that run through squares, and not only along their edges."""
        walls = dict.fromkeys(wall for block in self.blocks.values() for wall in block.walls)
        return Lines(wall for wall in walls if not _on_grid(wall))

    def at(self, cell: Cell) -> tuple[Wall, ...]:
        block = self.blocks.get((cell[0] // CHUNK, cell[1] // CHUNK))
        return block.by_square.get(cell, ()) if block else ()


def _on_grid(wall: Wall) -> bool:
    return (wall.x1 == wall.x2 and wall.x1 % 1 == 0) or (wall.y1 == wall.y2 and wall.y1 % 1 == 0)


def own_pieces(cell: Cell, walls: Iterable[Wall]) -> tuple[Wall, ...]:
    """The pieces of wall within a square.

    Any that overhang are only for drawing: they were not rounded for its steps.
    """
    x, y = cell
    return tuple(
        wall
        for wall in walls
        if x <= wall.x1 <= x + 1 and x <= wall.x2 <= x + 1 and y <= wall.y1 <= y + 1 and y <= wall.y2 <= y + 1
    )


def door_lines(doors: Sequence[Wall]) -> Lines:
    """An index of these doors. They are few and are listed afresh for each question, so it is cached by value."""
    return _of_doors(tuple(doors))


class WallIndex:
    """A map's walls, whole or in known pieces, together with its shut doors. Cheap to make."""

    def __init__(self, land: SquareMap, doors: Sequence[Wall] = ()) -> None:
        self.squares = land.squares
        self.whole = _of_walls(Same(land.walls)) if land.walls else None
        self.doors = door_lines(doors)

    def at(self, cell: Cell) -> tuple[Wall, ...]:
        """The walls and shut doors that touch this square."""
        if self.whole:
            return self.whole.at(cell) + self.doors.at(cell)
        square = self.squares.get(cell)
        return (own_pieces(cell, square.walls) if square and square.walls else ()) + self.doors.at(cell)

    def blocks(self, key: Cell) -> Iterator[Block]:
        """The blocks of walls and shut doors that touch this chunk."""
        if key in self.doors.blocks:
            yield self.doors.blocks[key]
        if self.whole:
            if key in self.whole.blocks:
                yield self.whole.blocks[key]
        elif chunk := self.squares.chunks.get(key):
            yield _of_pieces(key, Same(chunk))


@lru_cache(maxsize=16)
def _of_walls(walls: Same[tuple[Wall, ...]]) -> Lines:
    return Lines(walls.value)


@lru_cache(maxsize=64)
def _of_doors(doors: tuple[Wall, ...]) -> Lines:
    return Lines(doors)


@lru_cache(maxsize=1024)
def _of_pieces(key: Cell, chunk: Same[tuple[Square | None, ...]]) -> Block:
    squares = cells_in(key, chunk.value)
    return Block(key, dict.fromkeys(wall for cell, square in squares for wall in own_pieces(cell, square.walls)))
