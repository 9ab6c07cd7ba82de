"""Making a slanted wall whole again where a secret door was cut from it.

The door's ends were rounded to the grain, so wall and door together are very slightly bent, and a bend would show.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise, product
from math import floor

from wending.maps.rounding import straight
from wending.maps.same import Same
from wending.maps.squares import GRAIN, Point, SquareMap, Wall, covered
from wending.maps.wall_index import WallIndex, between, crossed, touches

Walls = tuple[Wall, ...]


@lru_cache(maxsize=16)
def seamless(walls: Same[Walls], secret: Walls) -> tuple[Walls, Walls]:
    """The walls, and the secret doors that have not become part of one. No step is opened or barred by this."""
    index = WallIndex(SquareMap("", "", "", walls=walls.value), secret)
    joined: set[Wall] = set()
    wholes: list[Wall] = []
    for door in (each for each in secret if each not in joined):
        whole, parts = _lying_over(index, door) or _in_line_with(index, door)
        slanted = whole.x1 != whole.x2 and whole.y1 != whole.y2
        if slanted and len(parts) > 1 and _stops_the_same_steps(whole, parts):
            joined.update(parts)
            wholes.append(whole)
    if not wholes:
        return walls.value, secret
    kept = (each for each in walls.value if each not in joined)
    return (*kept, *wholes), tuple(each for each in secret if each not in joined)


def _ends(wall: Wall) -> tuple[Point, Point]:
    return (wall.x1, wall.y1), (wall.x2, wall.y2)


def _is_straight(run: Iterable[Point]) -> bool:
    return straight([(round(x * GRAIN), round(y * GRAIN)) for x, y in run])


def _like(index: WallIndex, door: Wall, near: Point) -> list[Wall]:
    around = index.at((floor(near[0]), floor(near[1])))
    return sorted(each for each in around if each != door and each.see_through == door.see_through)


def _lying_over(index: WallIndex, door: Wall) -> tuple[Wall, list[Wall]] | None:
    """A wall that was never cut for it."""
    for wall in _like(index, door, ((door.x1 + door.x2) / 2, (door.y1 + door.y2) / 2)):
        start, end = _ends(wall)
        if all(each in (start, end) or _is_straight((start, each, end)) for each in _ends(door)):
            return wall, [wall, door]
    return None


def _in_line_with(index: WallIndex, door: Wall) -> tuple[Wall, list[Wall]]:
    """All that carries straight on from either of its ends: as one wall, and in its parts."""
    run, parts = list(_ends(door)), [door]
    for _ in "forth", "back":
        while onward := _onward(index, door, run):
            run.append(onward[0])
            parts.append(onward[1])
        run.reverse()
    return Wall(*run[0], *run[-1], door.see_through), parts


def _onward(index: WallIndex, door: Wall, run: Sequence[Point]) -> tuple[Point, Wall] | None:
    for wall in _like(index, door, run[-1]):
        for near, far in pairwise((*_ends(wall), _ends(wall)[0])):
            if near == run[-1] and _is_straight((*run, far)):
                return far, wall
    return None


def _stops_the_same_steps(whole: Wall, parts: Sequence[Wall]) -> bool:
    steps = (between((x, y), (x + a, y + b)) for (x, y), (a, b) in product(crossed(whole), covered((-1, -1), 3, 3)))
    return all(touches(step, whole) == any(touches(step, part) for part in parts) for step in steps)
