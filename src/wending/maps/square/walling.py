"""Putting up and taking down walls."""

from collections.abc import Iterable
from math import gcd, hypot

from wending.maps.square.map import GRAIN, Wall


def cut_away(walls: Iterable[Wall], gaps: Iterable[Wall]) -> tuple[Wall, ...]:
    """What is left of walls outside each gap's box, border and all.

    A level or upright gap takes only what is along it.
    """
    if not (gaps := list(gaps)):
        return tuple(walls)
    across, down = [x for gap in gaps for x in (gap.x1, gap.x2)], [y for gap in gaps for y in (gap.y1, gap.y2)]
    around = Wall(min(across), min(down), max(across), max(down))
    left: list[Wall] = []
    for wall in walls:
        pieces = [wall]
        if _outside(wall, around) != (wall,):
            for gap in gaps:
                pieces = [each for piece in pieces for each in _outside(piece, gap)]
        left += pieces
    return tuple(left)


def put_up(walls: Iterable[Wall], new: Iterable[Wall], doors: Iterable[Wall]) -> tuple[Wall, ...]:
    """The walls with `new` ones added. A new wall replaces any that it lies along, and leaves the doors clear."""
    new = tuple(new)
    doors = tuple(doors)
    old = cut_away(walls, filter(_is_level_or_upright, new))
    return tuple(dict.fromkeys((*old, *(piece for wall in new for piece in clear_of(wall, doors)))))


def clear_of(wall: Wall, openings: Iterable[Wall]) -> tuple[Wall, ...]:
    """What is left of a wall between the doors or windows that lie along it."""
    return cut_away([wall], (each for each in openings if _is_level_or_upright(each) or _in_line(each, wall)))


def _in_line(opening: Wall, wall: Wall) -> bool:
    """Whether both of an opening's ends are on a wall's line, allowing for their having been rounded."""
    across, down = wall.x2 - wall.x1, wall.y2 - wall.y1
    slack = hypot(across, down) / GRAIN
    return all(abs(across * (y - wall.y1) - down * (x - wall.x1)) <= slack for x, y in opening.ends)


def _is_level_or_upright(wall: Wall) -> bool:
    return wall.x1 == wall.x2 or wall.y1 == wall.y2


def cut_out(walls: Iterable[Wall], box: Wall) -> tuple[Wall, ...]:
    """The parts of walls that lie within a box, which are what `cut_away` takes."""
    spans = ((wall, span) for wall in walls if (span := _inside(wall, box)))
    return tuple(Wall(*_along(wall, start), *_along(wall, end), wall.see_through) for wall, (start, end) in spans)


def _inside(wall: Wall, gap: Wall) -> tuple[float, float] | None:
    """The stretch of a wall that lies within a gap's box, from where to where along it between 0 and 1."""
    enters, leaves = 0.0, 1.0
    for start, end, one, other in ((wall.x1, wall.x2, gap.x1, gap.x2), (wall.y1, wall.y2, gap.y1, gap.y2)):
        if max(start, end) < min(one, other) or max(one, other) < min(start, end):
            return None
        if start != end:
            first, last = sorted(((one - start) / (end - start), (other - start) / (end - start)))
            enters, leaves = max(enters, first), min(leaves, last)
    return (enters, leaves) if enters < leaves else None


def _outside(wall: Wall, gap: Wall) -> tuple[Wall, ...]:
    if (span := _inside(wall, gap)) is None:
        return (wall,)
    enters, leaves = span
    pieces = ((_along(wall, 0), _along(wall, enters)), (_along(wall, leaves), _along(wall, 1)))
    return tuple(Wall(*start, *end, wall.see_through) for start, end in pieces if start != end)


def _along(wall: Wall, part: float) -> tuple[float, float]:
    """The point on the grain so far along a wall. One on its very line is preferred, so that a cut does not bend it."""
    across, down = round((wall.x2 - wall.x1) * GRAIN), round((wall.y2 - wall.y1) * GRAIN)
    if (stretches := gcd(across, down)) and max(abs(across), abs(down)) <= stretches * GRAIN / 8:
        part = round(part * stretches) / stretches
    x, y = wall.x1 + (wall.x2 - wall.x1) * part, wall.y1 + (wall.y2 - wall.y1) * part
    return round(x * GRAIN) / GRAIN, round(y * GRAIN) / GRAIN
