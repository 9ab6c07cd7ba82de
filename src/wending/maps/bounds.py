"""What a player is given of the walls: for each square they see, only what bounds the view from its centre."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import gcd

from wending.maps.grid import Cell
from wending.maps.rounding import rounded_pieces, rounded_shape
from wending.maps.shadows import HALF, Dot, Exact, Limit, Segment, Shadows, Span, Spot, apart, holds, seen_from, turn
from wending.maps.squares import GRAIN, Point, SquareMap, Wall
from wending.maps.wall_index import WallIndex, door_lines

Bounds = tuple[tuple[Wall, ...], tuple[Point, ...]]

_Line = tuple[Segment, bool]
"""A wall as measured from a square's centre, and whether it is seen through."""

_CENTRE = (0, 0)
_SQUARE: list[Limit] = [(1, 0, HALF), (-1, 0, HALF), (0, 1, HALF), (0, -1, HALF)]
_EDGES: list[Segment] = [
    *(((at, -HALF), (at, HALF)) for at in (-HALF, HALF)),
    *(((-HALF, at), (HALF, at)) for at in (-HALF, HALF)),
]


def bounded(
    land: SquareMap, secret: Sequence[Wall], doors: Sequence[Wall], cells: Iterable[Cell]
) -> dict[Cell, Bounds]:
    """The `walls` and `shape` by which each of these squares of the true map is known.

    `secret` doors are told as wall. Other shut `doors` hide what is behind them, but are not among the pieces. The
    result does not depend on how a wall is split into segments, save by a grain where the joints of a slanted wall
    were rounded off its line. The pieces stop exactly the steps that the walls do.

    The shape is empty for a whole square, and has no area if a wall or door runs through the very centre.
    """
    walls, shut = WallIndex(land, secret), door_lines(doors)
    return {cell: _bounds(cell, walls.at(cell), shut.at(cell)) for cell in cells}


def _bounds(cell: Cell, walls: Sequence[Wall], doors: Sequence[Wall]) -> Bounds:
    if not walls and not doors:
        return (), ()

    def placed(dot: Dot) -> Point:
        return cell[0] + (dot[0] + HALF) / GRAIN, cell[1] + (dot[1] + HALF) / GRAIN

    pieces, shape = _view(*(frozenset(_line(cell, wall) for wall in each) for each in (walls, doors)))
    return tuple(Wall(*placed(a), *placed(b), clear) for (a, b), clear in pieces), tuple(map(placed, shape))


def _line(cell: Cell, wall: Wall) -> _Line:
    """A level or upright wall is cut to the square at once, so that squares that are walled alike share one answer."""
    (x1, y1), (x2, y2) = seen_from(cell, wall)
    if x1 == x2 or y1 == y2:
        x1, y1, x2, y2 = max(x1, -HALF), max(y1, -HALF), min(x2, HALF), min(y2, HALF)
    return ((x1, y1), (x2, y2)), wall.see_through


@lru_cache(maxsize=8192)
def _view(walls: frozenset[_Line], doors: frozenset[_Line]) -> tuple[Sequence[_Line], Sequence[Dot]]:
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
    return _pieces(walls, doors, shadows), _shape(opaque, shadows)


def _pieces(walls: Collection[_Line], doors: Collection[_Line], shadows: Shadows) -> list[_Line]:
    # A lone point is told only if nothing else stands there: it may be all that shows of a wall in the next room.
    standing: list[Span] = []
    pieces: list[_Line] = []
    for kind in (False, True):
        spans, points = _lit([line for line, clear in walls if clear == kind], shadows)
        standing += [*spans, *(line for line, clear in doors if clear == kind)]
        lone = [(point, point) for point in points if not any(holds(span, point) for span in standing)]
        standing += lone
        pieces += [(piece, kind) for piece in rounded_pieces([*spans, *lone])]
    return sorted(pieces)


def _shape(opaque: Sequence[Segment], shadows: Shadows) -> list[Dot]:
    spans, _ = _lit([*opaque, *_EDGES], shadows)
    facing = [(a, b) if side > 0 else (b, a) for a, b in spans if (side := turn(a, b))]
    if all(any(holds(edge, a) and holds(edge, b) for edge in _EDGES) for a, b in facing):
        return []
    corners = dict.fromkeys(end for span in sorted(facing, key=lambda span: _bearing(span[0])) for end in span)
    return rounded_shape(list(corners))


def _lit(lines: Iterable[Segment], shadows: Shadows) -> tuple[list[Span], set[Spot]]:
    """What is seen of these lines within the square: spans, joined wherever they are in line, and lone points."""
    in_line: dict[Limit, list[Span]] = defaultdict(list)
    points = set()
    for line in lines:
        for start, end in shadows.lit(line, _SQUARE):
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
    """The same for all segments of one line."""
    (x1, y1), (x2, y2) = line
    common = gcd(x2 - x1, y2 - y1)
    a, b = (y2 - y1) // common, (x1 - x2) // common
    return a, b, a * x1 + b * y1


def _bearing(spot: Spot) -> Exact:
    """A number that grows with the angle round the centre."""
    x, y = spot
    slant = Fraction(y, apart(spot))
    return 2 - slant if x < 0 else slant
