"""Making a slanted wall straight again where it was drawn or cut in parts.

The parts' ends were rounded to the grain, so the wall is very slightly bent at each, and a bend would show where a
secret door is. Secret doors count as wall here, so the result cannot depend on which of the parts they are.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist, floor

from wending.maps.identity_cache import Same
from wending.maps.square.map import GRAIN, Point, SquareMap, Wall
from wending.maps.square.rounding import straight
from wending.maps.square.wall_index import WallIndex

Walls = tuple[Wall, ...]
_Joints = dict[Point, list[Wall]]


@lru_cache(maxsize=16)
def seamless(walls: Same[Walls], secret: Walls) -> tuple[Walls, Walls]:
    """The walls with their joints straightened, and the secret doors that have not become part of one.

    A joint at which a third wall ends is kept, or a crack would open there.
    """
    index = WallIndex(SquareMap("", "", "", walls=walls.value))
    secret = tuple(door for door in secret if not _lies_over_a_slanted_wall(index, door))
    joined: set[Wall] = set()
    wholes: list[Wall] = []
    for points, parts in _chains((*walls.value, *secret)):
        corners = _corners(points)
        if len(corners) < len(points):
            joined.update(parts)
            wholes += [Wall(*start, *end, parts[0].see_through) for start, end in pairwise(corners)]
    if not wholes:
        return walls.value, secret
    kept = (each for each in walls.value if each not in joined)
    return (*kept, *wholes), tuple(each for each in secret if each not in joined)


def _is_slanted(wall: Wall) -> bool:
    return wall.x1 != wall.x2 and wall.y1 != wall.y2


def _is_straight(run: Sequence[Point]) -> bool:
    return straight([(round(x * GRAIN), round(y * GRAIN)) for x, y in run])


def _lies_over_a_slanted_wall(index: WallIndex, door: Wall) -> bool:
    """Whether a door was put on a wall that was never cut for it."""
    for wall in index.at((floor((door.x1 + door.x2) / 2), floor((door.y1 + door.y2) / 2))):
        start, end = wall.ends
        is_alike = _is_slanted(wall) and wall.see_through == door.see_through
        if is_alike and all(each in (start, end) or _is_straight((start, each, end)) for each in door.ends):
            return True
    return False


def _chains(walls: Walls) -> Iterator[tuple[list[Point], list[Wall]]]:
    """Each string of walls that are joined end to end and not all level or upright, as its points and its parts."""
    slanted = [wall for wall in walls if _is_slanted(wall)]
    if not slanted:
        return
    joints: _Joints = defaultdict(list)
    for wall in dict.fromkeys(walls):
        for end in wall.ends:
            joints[end].append(wall)
    taken: set[Wall] = set()
    for first in slanted:
        if first not in taken:
            points, parts = _chain_through(first, joints)
            taken.update(parts)
            yield points, parts


def _chain_through(first: Wall, joints: _Joints) -> tuple[list[Point], list[Wall]]:
    """The chain that a wall is part of. Its points are in the same order whichever part is given."""
    points = list(first.ends)
    parts = [first]
    for _ in "forth", "back":
        while points[-1] != points[0] and (onward := _onward(parts[-1], joints[points[-1]])):
            start, end = onward.ends
            points.append(end if start == points[-1] else start)
            parts.append(onward)
        points.reverse()
        parts.reverse()
    if points[0] == points[-1] and _onward(parts[-1], joints[points[-1]]):
        least = points.index(min(points))
        points = [*points[least:-1], *points[: least + 1]]
    return min(points, points[::-1]), parts


def _onward(wall: Wall, meeting: Sequence[Wall]) -> Wall | None:
    """The one other wall at a joint, if it is of the same kind."""
    others = [each for each in meeting if each != wall]
    return others[0] if len(others) == 1 and others[0].see_through == wall.see_through else None


def _corners(points: Sequence[Point]) -> list[Point]:
    """A chain's ends, and the points at which it truly turns, by the method of Douglas and Peucker."""
    last = len(points) - 1
    kept = [0]
    ahead = [last, *(at for at in range(last - 1, 0, -1) if not _is_straight(points[at - 1 : at + 2]))]
    while ahead:
        run = points[kept[-1] : ahead[-1] + 1]
        if len(run) > 2 and not _is_straight(run):
            ahead.append(kept[-1] + _furthest(run))
            continue
        end = ahead.pop()
        # A joint on a side that lies parallel to the line can be the furthest from it, and yet be no corner.
        while len(kept) > 1 and _is_straight(points[kept[-2] : end + 1]):
            kept.pop()
        kept.append(end)
    return [points[at] for at in kept]


def _furthest(run: Sequence[Point]) -> int:
    """The index of the joint that is furthest from the line between a run's ends, and of those from its middle."""
    x1, y1 = run[0]
    x2, y2 = run[-1]

    def remoteness(at: int) -> tuple[float, float]:
        x, y = run[at]
        return abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)), dist((x, y), ((x1 + x2) / 2, (y1 + y2) / 2))

    return max(range(1, len(run) - 1), key=remoteness)
