"""Closing the cracks that a map maker leaves where walls and doors were meant to meet.

Sight and steps are lines with no width, so either would pass through the finest crack.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from math import ceil, dist, floor

from wending.maps.square.map import GRAIN, Point, Wall
from wending.maps.square.wall_index import Lines, touches

WIDEST_CRACK = 1 / 8
"""The widest gap between two walls that is closed, in squares. A wider one is taken to be meant, as an arrow slit."""

WIDEST_BESIDE_A_DOOR = 1 / 4
"""The widest gap beside a door or a window that is closed, in squares. Nobody means to leave one there."""

THICKET = 100
"""The most segments in a square among which cracks are sought, since each is tried against all."""


def fitted(portals: Sequence[Wall], walls: Sequence[Wall]) -> list[Wall]:
    """These doors or windows, each stretched to meet whatever its ends fall just short of.

    A door grows, and no wall is added, so that it leaves no less room when it is open.
    """
    indexes = Lines(walls), Lines(portals)

    def reaching(end: Point, portal: Wall) -> Point:
        near = [each for each in _near(end, WIDEST_BESIDE_A_DOOR, *indexes) if each != portal]
        if not near or any(touches(portal, each) for each in near):
            return end
        return _meeting(end, near[0])

    stretched = []
    for portal in portals:
        start, end = (reaching(each, portal) for each in portal.ends)
        stretched.append(portal if start == end else Wall(*start, *end, portal.see_through))
    return stretched


def fillers(walls: Sequence[Wall], doors: Sequence[Wall]) -> list[Wall]:
    """The short walls that close each crack between a wall's end and another wall or a door."""
    of_walls = Lines(walls)
    of_doors = Lines(doors)
    wall_at = {end: wall for wall in walls for end in wall.ends}
    found: dict[frozenset[Point], Wall] = {}
    for end, wall in wall_at.items():
        near = _near(end, WIDEST_CRACK, of_walls, of_doors)
        for other in _apart_from(wall, near):
            meeting = _meeting(end, other)
            found.setdefault(frozenset((end, meeting)), Wall(*end, *meeting, wall.see_through or other.see_through))
    return list(found.values())


def _nearest_on(wall: Wall, point: Point) -> Point:
    across, down = wall.x2 - wall.x1, wall.y2 - wall.y1
    along = ((point[0] - wall.x1) * across + (point[1] - wall.y1) * down) / (across**2 + down**2)
    along = min(1, max(0, along))
    return wall.x1 + across * along, wall.y1 + down * along


def _near(point: Point, reach: float, *indexes: Lines) -> list[Wall]:
    """The segments within reach of a point, nearest first."""
    columns, rows = ({floor(at - reach), floor(at + reach)} for at in point)
    squares = [index.at(cell) for index in indexes for cell in product(columns, rows)]
    if any(len(walls) > THICKET for walls in squares):
        return []
    gaps = ((dist(point, _nearest_on(wall, point)), wall) for wall in set().union(*squares))
    return [wall for gap, wall in sorted(gaps) if gap <= reach]


def _joined_to(wall: Wall, among: Collection[Wall]) -> set[Wall]:
    """A segment, and those that touch it either directly or by way of each other."""
    joined = {wall}
    queue = [wall]
    for each in queue:
        touching = [other for other in among if other not in joined and touches(each, other)]
        joined.update(touching)
        queue += touching
    return joined


def _apart_from(wall: Wall, near: Sequence[Wall]) -> Iterator[Wall]:
    """The first of each cluster of `near` segments that is not joined to this one."""
    joined = _joined_to(wall, near)
    for other in near:
        if other not in joined:
            yield other
            joined |= _joined_to(other, near)


def _meeting(point: Point, wall: Wall) -> Point:
    """The nearest point on the grain to which a line from this one touches the wall."""
    around = ((floor(at * GRAIN) / GRAIN, ceil(at * GRAIN) / GRAIN) for at in _nearest_on(wall, point))
    tries = [*((x, y) for x, y in product(*around)), *wall.ends]
    return min((each for each in tries if touches(Wall(*point, *each), wall)), key=lambda each: dist(point, each))
