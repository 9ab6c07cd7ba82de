"""Which parts of a line are seen from a square's centre, in exact arithmetic.

Lengths here are in grains, and are measured from that centre.
"""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from wending.maps.hex.grid import Cell
from wending.maps.square.map import GRAIN, Wall

HALF = GRAIN // 2

Exact = int | Fraction
Dot = tuple[int, int]
"""A point on the grain."""
Spot = tuple[Exact, Exact]
"""A point that need not be on the grain."""
Segment = tuple[Dot, Dot]
Span = tuple[Spot, Spot]
Limit = tuple[int, int, int]
"""A half-plane: (a, b, c) is where ax + by ≤ c."""


def seen_from(cell: Cell, wall: Wall) -> Segment:
    """A wall's ends as measured from a square's centre, the lesser first."""
    x, y = cell[0] * GRAIN + HALF, cell[1] * GRAIN + HALF
    one = round(wall.x1 * GRAIN) - x, round(wall.y1 * GRAIN) - y
    other = round(wall.x2 * GRAIN) - x, round(wall.y2 * GRAIN) - y
    return (one, other) if one <= other else (other, one)


def turn(a: Spot, b: Spot, c: Spot = (0, 0)) -> Exact:
    """Twice the signed area of a triangle: zero if its corners are in line."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def apart(a: Spot, b: Spot = (0, 0)) -> Exact:
    """The distance across plus the distance down."""
    return max(a[0] - b[0], b[0] - a[0]) + max(a[1] - b[1], b[1] - a[1])


def holds(span: Span, spot: Spot) -> bool:
    """Whether a point lies on a span."""
    return min(span) <= spot <= max(span) and turn(*span, spot) == 0


class Shadows:
    """What lies behind some walls. A wall that is seen edge on hides nothing of any width, and casts none."""

    def __init__(self, walls: Iterable[Segment]) -> None:
        self.shadows = [_behind(a, b) if side > 0 else _behind(b, a) for a, b in walls if (side := turn(a, b))]

    def lit(self, line: Segment, within: Sequence[Limit]) -> Iterator[Span]:
        """The parts of a line that are `within` some limits and behind no wall, in order. Some may be lone points."""
        inside = _clipped(line, within)
        if inside is None:
            return
        (x, y), (to_x, to_y) = line
        parts = [inside]
        for shadow in self.shadows:
            a, b, c = shadow[0]
            if (a * x + b * y < c or a * to_x + b * to_y < c) and (dark := _clipped(line, shadow)):
                parts = [rest for part in parts for rest in _without(part, dark)]
        for part in parts:
            start, end = ((_plain(x + (to_x - x) * along), _plain(y + (to_y - y) * along)) for along in part)
            if start != end or not self.hide(start):
                yield start, end

    def hide(self, spot: Spot) -> bool:
        """Whether a point lies behind any of the walls."""
        x, y = spot
        return any(
            wall[0] * x + wall[1] * y < wall[2] and all(a * x + b * y <= c for a, b, c in sides)
            for wall, *sides in self.shadows
        )


def _behind(first: Dot, last: Dot) -> tuple[Limit, Limit, Limit]:
    """A wall's shadow: what is beyond it, and between the rays through its ends."""
    x1, y1 = first
    x2, y2 = last
    return (y1 - y2, x2 - x1, y1 * x2 - x1 * y2), (y1, -x1, 0), (-y2, x2, 0)


def _clipped(line: Segment, limits: Sequence[Limit]) -> tuple[Exact, Exact] | None:
    """The stretch of a line that keeps within the limits, from where to where along it between 0 and 1."""
    (x1, y1), (x2, y2) = line
    overs = [(a * x1 + b * y1 - c, a * x2 + b * y2 - c) for a, b, c in limits]
    if any(first > 0 and last > 0 for first, last in overs):
        return None
    start = max((Fraction(first, first - last) for first, last in overs if first > 0), default=0)
    end = min((Fraction(first, first - last) for first, last in overs if last > 0), default=1)
    return (start, end) if start <= end else None


def _without(part: tuple[Exact, Exact], dark: tuple[Exact, Exact]) -> Iterator[tuple[Exact, Exact]]:
    """What is left of a part outside `dark`. Its ends stay, since a line is still seen where it goes behind a wall."""
    if dark[0] == dark[1] or dark[1] <= part[0] or part[1] <= dark[0]:
        yield part
        return
    if part[0] <= dark[0]:
        yield part[0], dark[0]
    if dark[1] <= part[1]:
        yield dark[1], part[1]


def _plain(number: Exact) -> Exact:
    return number.numerator if number.denominator == 1 else number
