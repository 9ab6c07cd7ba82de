"""Lines of sight on a square map. They run from centre to centre, and whatever they touch stops them.

`doors` are the lines of the doors that are shut. On what someone knows of a map, only the walls they know count.
"""

from collections.abc import Sequence
from functools import lru_cache

from wending.maps.hex.grid import Cell
from wending.maps.identity_cache import Same
from wending.maps.layer import Layer
from wending.maps.square.map import GRAIN, Square, SquareMap, Wall, covered
from wending.maps.square.shadows import Segment, Shadows, Spot, holds, seen_from
from wending.maps.square.wall_index import WallIndex, between, crossed, touches

_WITHIN_A_STEP = [(x, y, GRAIN) for x in (-1, 1) for y in (-1, 1)]
"""The diamond whose tips are the centres of a square's four nearest neighbours."""


def in_sight(land: SquareMap, doors: Sequence[Wall], eye: Cell, radius: int) -> frozenset[Cell]:
    """The map's squares within `radius` steps to which the eye has a clear line, and always its own."""
    if radius < 1:
        return frozenset([eye])
    return _in_sight(Same(land.squares), Same(land.walls), tuple(doors), eye, radius)


def clear_line(land: SquareMap, doors: Sequence[Wall], a: Cell, b: Cell, *, solid: bool = False) -> bool:
    """Whether one square is seen from another. With `solid`, whether it is reached: windows and bars are in the way."""
    if a == b:
        return True
    walls = WallIndex(land, doors)
    line = between(a, b)
    near = (wall for cell in crossed(line) for wall in walls.at(cell))
    return not any(touches(line, wall) for wall in near if solid or not wall.see_through)


def beside(land: SquareMap, line: Wall) -> tuple[Cell, ...]:
    """The map's squares, in order, from which a door on this line is seen and used.

    From the centre of each, some of the door is in sight past the walls and no more than a square away, across plus
    down. The door's very ends do not count, so a door on one edge of the grid has just the two squares that share it.
    """
    return _beside(Same(land.squares), Same(land.walls), line)


@lru_cache(maxsize=2048)
def _beside(squares: Same[Layer[Square]], whole: Same[tuple[Wall, ...]], line: Wall) -> tuple[Cell, ...]:
    land = SquareMap("", "", "", squares=squares.value, walls=whole.value)
    walls = WallIndex(land)
    near = {cell for x, y in crossed(line) for cell in covered((x - 1, y - 1), 3, 3)}

    def faces(cell: Cell) -> bool:
        x, y = cell
        around = {wall for each in [cell, (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] for wall in walls.at(each)}
        return _faces(
            seen_from(cell, line), frozenset(seen_from(cell, each) for each in around if not each.see_through)
        )

    return tuple(cell for cell in sorted(near) if land.squares.get(cell) is not None and faces(cell))


@lru_cache(maxsize=4096)
def _faces(door: Segment, walls: frozenset[Segment]) -> bool:
    if any(holds(wall, (0, 0)) for wall in walls):
        return False
    ends: tuple[Spot, ...] = door if door[0] != door[1] else ()
    return any(start != end or start not in ends for start, end in Shadows(walls).lit(door, _WITHIN_A_STEP))


@lru_cache(maxsize=256)
def _in_sight(
    squares: Same[Layer[Square]], walls: Same[tuple[Wall, ...]], doors: tuple[Wall, ...], eye: Cell, radius: int
) -> frozenset[Cell]:
    # numpy is slow to load, and most commands never look at a map.
    from wending.maps.square.sweep import swept

    return swept(WallIndex(SquareMap("", "", "", squares=squares.value, walls=walls.value), doors), eye, radius)
