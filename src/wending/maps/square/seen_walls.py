"""What a player is given of the walls: for each square they see, only what bounds the view from its centre.

A square is seen by its centre, so one whose centre is behind a wall is not, though some of it lies on the near side.
That sliver and its wall are told as an overhang of the squares next to it.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import gcd

from wending.maps.hex.grid import Cell
from wending.maps.identity_cache import Same
from wending.maps.square.joints import seamless
from wending.maps.square.map import GRAIN, Point, SquareMap, Wall
from wending.maps.square.outline import SIDES, outline
from wending.maps.square.rounding import rounded_pieces, rounded_shape
from wending.maps.square.shadows import (
    HALF,
    Dot,
    Exact,
    Limit,
    Segment,
    Shadows,
    Span,
    Spot,
    apart,
    holds,
    seen_from,
    turn,
)
from wending.maps.square.wall_index import WallIndex, between, door_lines, touches

Bounds = tuple[tuple[Wall, ...], tuple[Point, ...]]

_Line = tuple[Segment, bool]
"""A wall as measured from a square's centre, and whether it is seen through."""

_CENTRE = (0, 0)
_REACH = GRAIN + HALF


def bounded(
    land: SquareMap, secret: Sequence[Wall], doors: Sequence[Wall], cells: Iterable[Cell]
) -> dict[Cell, Bounds]:
    """The `walls` and `shape` by which each of these squares of the true map is known.

    `secret` doors are told as wall. Other shut `doors` hide what is behind them, but are not among the pieces. The
    result does not depend on how a wall is split into segments, nor on which of them are secret doors. The pieces
    within a square stop exactly the steps that the `seamless` walls do.

    The shape is empty for a whole square, and has no area if a wall or door runs through the very centre.
    """
    bounds = _survey(Same(land.walls), tuple(secret), tuple(doors))
    return {cell: bounds(cell) for cell in cells}


@lru_cache(maxsize=16)
def _survey(
    whole: Same[tuple[Wall, ...]], secret: tuple[Wall, ...], doors: tuple[Wall, ...]
) -> Callable[[Cell], Bounds]:
    """A function that gives each square's bounds. It remembers them, since every mind in a group asks the same."""
    solid, apart_from_them = seamless(whole, secret)
    walls = WallIndex(SquareMap("", "", "", walls=solid), apart_from_them)
    shut = door_lines(doors)
    cuts = [lines.off_grid for lines in (walls.whole, walls.doors, shut) if lines and lines.off_grid.blocks]

    def may_be_cut_off(cell: Cell, other: Cell) -> bool:
        if not any(lines.at(other) for lines in cuts):
            return False
        sight = between(cell, other)
        return any(touches(sight, wall) for each in (cell, other) for wall in walls.at(each) + shut.at(each))

    @lru_cache(maxsize=4096)
    def bounds(cell: Cell) -> Bounds:
        x, y = cell
        sides = [(a, b) for a, b in SIDES if may_be_cut_off(cell, (x + a, y + b))] if cuts else []
        if not sides:
            return _bounds(cell, walls.at(cell), shut.at(cell), HALF)
        around = [(x + a, y + b) for a, b in (_CENTRE, *sides, *_between_sides(sides))]
        near_walls, near_doors = ({wall for each in around for wall in lines.at(each)} for lines in (walls, shut))
        return _bounds(cell, near_walls, near_doors, _REACH)

    return bounds


def _bounds(cell: Cell, walls: Collection[Wall], doors: Collection[Wall], reach: int) -> Bounds:
    if not walls and not doors:
        return (), ()

    def placed(dot: Dot) -> Point:
        return cell[0] + (dot[0] + HALF) / GRAIN, cell[1] + (dot[1] + HALF) / GRAIN

    pieces, shape = _view(*(frozenset(_line(cell, wall, reach) for wall in each) for each in (walls, doors)))
    return tuple(Wall(*placed(a), *placed(b), clear) for (a, b), clear in pieces), tuple(map(placed, shape))


def _line(cell: Cell, wall: Wall, reach: int) -> _Line:
    """A wall as measured from a square's centre.

    A level or upright one is cut short at once, so that squares that are walled alike share one answer.
    """
    (x1, y1), (x2, y2) = seen_from(cell, wall)
    if x1 == x2 or y1 == y2:
        x1, y1, x2, y2 = max(x1, -reach), max(y1, -reach), min(x2, reach), min(y2, reach)
    return ((x1, y1), (x2, y2)), wall.see_through


@lru_cache(maxsize=8192)
def _view(walls: frozenset[_Line], doors: frozenset[_Line]) -> tuple[Sequence[_Line], Sequence[Dot]]:
    """The pieces of wall and the shape that are seen from a square's centre, both measured from it."""
    opaque = [line for line, clear in walls | doors if not clear]
    if any(holds(line, _CENTRE) for line in opaque):
        ways = [line for line, _ in walls if line[0] != line[1] and holds(line, _CENTRE)]
        through = [
            ((a, b), clear)
            for (a, b), clear in walls
            if a == b == _CENTRE or any(turn(*way, a) == turn(*way, b) == 0 for way in ways)
        ]
        return _pieces(through, (), Shadows(())), [_CENTRE] * 3
    shadows = Shadows(opaque)
    slivers = _slivers([line for line, _ in walls | doors], opaque, shadows)
    pieces = {*_pieces(walls, doors, shadows), *(each for step in slivers for each in _beyond(walls, shadows, step))}
    return sorted(pieces), _shape(opaque, slivers)


def _slivers(lines: Sequence[Segment], opaque: Sequence[Segment], shadows: Shadows) -> list[Cell]:
    """The steps to neighbours whose centres are out of sight, and in which a wall or door is seen to run.

    A diagonal one is seen by way of the two beside it, so it counts only if they both do.
    """

    def is_cut_off(step: Cell) -> bool:
        sight = Wall(0, 0, step[0] * GRAIN, step[1] * GRAIN)
        return any(touches(sight, Wall(*a, *b)) for a, b in opaque) and any(
            start != end for line in lines for start, end in shadows.lit(line, _box(step, HALF - 1))
        )

    sides = [step for step in SIDES if is_cut_off(step)]
    return [*sides, *filter(is_cut_off, _between_sides(sides))]


def _between_sides(sides: Collection[Cell]) -> list[Cell]:
    return [(x, y) for x in (-1, 1) for y in (-1, 1) if (x, 0) in sides and (0, y) in sides]


def _beyond(walls: Collection[_Line], shadows: Shadows, step: Cell) -> Iterator[_Line]:
    """The pieces that are seen in a neighbour, but for any that come to lie within the square itself."""
    for kind in (False, True):
        spans, _ = _lit([line for line, clear in walls if clear == kind], shadows, _box(step))
        yield from (((a, b), kind) for a, b in rounded_pieces(spans) if a != b and max(map(abs, (*a, *b))) > HALF)


def _box(step: Cell = _CENTRE, half: int = HALF) -> list[Limit]:
    """The limits of the square that lies one `step` from this one."""
    x, y = step[0] * GRAIN, step[1] * GRAIN
    return [(1, 0, half + x), (-1, 0, half - x), (0, 1, half + y), (0, -1, half - y)]


def _pieces(walls: Collection[_Line], doors: Collection[_Line], shadows: Shadows) -> list[_Line]:
    # A lone point is told only if nothing else stands there: it may be all that shows of a wall in the next room.
    standing: list[Span] = []
    pieces: list[_Line] = []
    for kind in (False, True):
        spans, points = _lit([line for line, clear in walls if clear == kind], shadows, _box())
        standing += [*spans, *(line for line, clear in doors if clear == kind)]
        lone = [(point, point) for point in points if not any(holds(span, point) for span in standing)]
        standing += lone
        pieces += [(piece, kind) for piece in rounded_pieces([*spans, *lone])]
    return sorted(pieces)


def _shape(opaque: Sequence[Segment], slivers: Sequence[Cell]) -> list[Dot]:
    """The corners of the floor that is seen from the centre, or none if that is just the whole square."""
    edges = [seen_from(_CENTRE, edge) for edge in outline({_CENTRE, *slivers})]
    lines = [*opaque, *edges]
    if slivers:
        spans, _ = _lit(lines, Shadows(lines), _box(half=_REACH))
    else:
        spans, _ = _lit(lines, Shadows(opaque), _box())
    facing = [(a, b) if side > 0 else (b, a) for a, b in spans if (side := turn(a, b))]
    if not slivers and all(any(holds(edge, a) and holds(edge, b) for edge in edges) for a, b in facing):
        return []
    corners = dict.fromkeys(end for span in sorted(facing, key=lambda span: _bearing(span[0])) for end in span)
    return rounded_shape(list(corners))


def _lit(lines: Iterable[Segment], shadows: Shadows, box: Sequence[Limit]) -> tuple[list[Span], set[Spot]]:
    """What is seen of these lines within a box: spans, joined wherever they are in line, and lone points."""
    in_line: dict[Limit, list[Span]] = defaultdict(list)
    points = set()
    for line in lines:
        for start, end in shadows.lit(line, box):
            if start == end:
                points.add(start)
            else:
                in_line[_equation(line)].append((start, end))
    joined: list[Span] = []
    for spans in in_line.values():
        (start, end), *rest = sorted(spans)
        for next_start, next_end in rest:
            if next_start > end:
                joined.append((start, end))
                start = next_start
            end = max(end, next_end)
        joined.append((start, end))
    return joined, points


def _equation(line: Segment) -> Limit:
    """The equation of the line through a segment, which is the same for all segments of that line."""
    (x1, y1), (x2, y2) = line
    common = gcd(x2 - x1, y2 - y1)
    a, b = (y2 - y1) // common, (x1 - x2) // common
    return a, b, a * x1 + b * y1


def _bearing(spot: Spot) -> Exact:
    """A number that grows with the angle round the centre."""
    x, y = spot
    slant = Fraction(y, apart(spot))
    return 2 - slant if x < 0 else slant
