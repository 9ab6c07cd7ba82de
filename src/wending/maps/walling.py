"""Putting up and taking down walls."""

from collections.abc import Iterable

from wending.maps.squares import GRAIN, Wall


def cut_away(walls: Iterable[Wall], gaps: Iterable[Wall]) -> tuple[Wall, ...]:
    """What is left outside each gap's box, border and all. A level or upright gap takes only what lies along it."""
    if not (gaps := list(gaps)):
        return tuple(walls)
    across, down = [x for gap in gaps for x in (gap.x1, gap.x2)], [y for gap in gaps for y in (gap.y1, gap.y2)]
    around = Wall(min(across), min(down), max(across), max(down))
    left: list[Wall] = []
    for wall in walls:
        pieces = [wall]
        for gap in gaps if _outside(wall, around) != (wall,) else ():
            pieces = [each for piece in pieces for each in _outside(piece, gap)]
        left += pieces
    return tuple(left)


def put_up(walls: Iterable[Wall], new: Iterable[Wall], doors: Iterable[Wall]) -> tuple[Wall, ...]:
    """A new wall replaces any that it lies along, and leaves the doors clear."""
    new = tuple(new)
    old = cut_away(walls, filter(_is_square, new))
    return tuple(dict.fromkeys((*old, *cut_away(new, filter(_is_square, doors)))))


def _is_square(wall: Wall) -> bool:
    return wall.x1 == wall.x2 or wall.y1 == wall.y2


def _outside(wall: Wall, gap: Wall) -> tuple[Wall, ...]:
    enters, leaves = 0.0, 1.0
    for start, end, one, other in ((wall.x1, wall.x2, gap.x1, gap.x2), (wall.y1, wall.y2, gap.y1, gap.y2)):
        if max(start, end) < min(one, other) or max(one, other) < min(start, end):
            return (wall,)
        if start != end:
            first, last = sorted(((one - start) / (end - start), (other - start) / (end - start)))
            enters, leaves = max(enters, first), min(leaves, last)
    if enters >= leaves:
        return (wall,)
    pieces = ((_along(wall, 0), _along(wall, enters)), (_along(wall, leaves), _along(wall, 1)))
    return tuple(Wall(*start, *end, wall.see_through) for start, end in pieces if start != end)


def _along(wall: Wall, part: float) -> tuple[float, float]:
    x, y = wall.x1 + (wall.x2 - wall.x1) * part, wall.y1 + (wall.y2 - wall.y1) * part
    return round(x * GRAIN) / GRAIN, round(y * GRAIN) / GRAIN
