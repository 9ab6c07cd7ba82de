"""Putting what is seen of a square back on the grain, without opening a step, barring one, or showing more.

A slanted wall bends a little at each joint, since its ends were rounded. Such joints are left out, or they would show
where a secret door is. Lengths are in grains from the square's centre.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise, product
from math import ceil, floor, lcm

from wending.maps.square.shadows import HALF, Dot, Exact, Segment, Span, Spot, apart, holds, turn

BEND = 1.5
"""The furthest that rounding a wall's ends and its joints can put a joint from its line."""

_CENTRE = (0, 0)
_HALF_STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def rounded_pieces(spans: Iterable[Span]) -> set[Segment]:
    """Segments on the grain that lie close to these spans, and touch the same steps from the centre."""
    return {piece for run in _runs(spans) for piece in _rounded_run(run)}


def rounded_shape(corners: Sequence[Spot]) -> list[Dot]:
    """A polygon on the grain, just inside one whose corners go round the centre in order of bearing."""
    count = len(corners)
    sharp = [at for at in range(count) if not straight([corners[at - 1], corners[at], corners[(at + 1) % count]])]
    first = sharp[0] if sharp else 0
    sides = _straightened([*corners[first:], *corners[: first + 1]])
    dots = [_tucked(before, after) for before, after in pairwise([sides[-1], *sides])]
    # A side that has moved in past the centre could cross the side opposite, so it goes by way of the centre.
    dots = [dot for a, b in pairwise([dots[-1], *dots]) for dot in _by_way_of_the_centre(a, b)]
    dots = [dot for at, dot in enumerate(dots) if dot != dots[at - 1]]
    if len(dots) < 3:
        return [_CENTRE] * 3
    least = dots.index(min(dots))
    return dots[least:] + dots[:least]


def _by_way_of_the_centre(a: Dot, b: Dot) -> list[Dot]:
    """The corners that follow `a` on a side that ends at `b`: the centre too, if the side has moved in past it."""
    return [_CENTRE, b] if turn(a, b) < 0 else [b]


def _runs(spans: Iterable[Span]) -> list[list[Spot]]:
    """The spans, strung together where one carries straight on from another."""
    runs: list[list[Spot]] = []
    ending: dict[Spot, list[list[Spot]]] = defaultdict(list)
    # Ends are put in order along the axis that a span mostly follows, in which a slight bend cannot reverse them.
    ordered = [(_steep(span), sorted(span, key=lambda end: end[_steep(span)])) for span in spans]
    for _, (start, end) in sorted(ordered, key=lambda each: (each[0], each[1][0][each[0]], each[1])):
        run = next((run for run in ending[start] if run[-1] == start and straight([*run, end])), None)
        if run is None:
            run = [start]
            runs.append(run)
        run.append(end)
        ending[end].append(run)
    return runs


def _steep(span: Span) -> bool:
    """Whether a span is steeper than 41 to 29, a slope that no wall is likely to be drawn at."""
    (x1, y1), (x2, y2) = span
    return 29 * abs(float(y2 - y1)) > 41 * abs(float(x2 - x1))


def _straightened(path: Sequence[Spot]) -> list[list[Spot]]:
    runs = [list(path[:2])]
    for spot in path[2:]:
        if straight([*runs[-1], spot]):
            runs[-1].append(spot)
        else:
            runs.append([runs[-1][-1], spot])
    return runs


def straight(run: Sequence[Spot]) -> bool:
    """Whether a run never doubles back, and strays from the line between its ends by no more than rounding would."""
    (x1, y1), *joints, (x2, y2) = [(float(x), float(y)) for x, y in run]
    across, down = x2 - x1, y2 - y1
    squared = across * across + down * down
    return all(
        (across * (y - y1) - down * (x - x1)) ** 2 <= BEND * BEND * squared
        and 0 < across * (x - x1) + down * (y - y1) < squared
        for x, y in joints
    )


def _rounded_run(run: Sequence[Spot]) -> Iterator[Segment]:
    """One segment for a whole run if that will do, or else for each half of it."""
    start, end = run[0], run[-1]
    if len(run) == 2 and all(isinstance(each, int) for each in (*start, *end)):
        yield _in_order(_nearby(start)[0], _nearby(end)[0])
        return
    stopped = {step for span in pairwise(run) for step in _stopped(span)}
    tries = [_in_order(a, b) for a, b in product(_nearby(start), _nearby(end))]
    if piece := next((each for each in tries if _stopped(each) == stopped), None):
        yield piece
    elif len(run) > 2:
        yield from _rounded_run(run[: len(run) // 2 + 1])
        yield from _rounded_run(run[len(run) // 2 :])
    else:
        # A speck of wall too small to have a likeness on the grain is told as a point on each step that it stops.
        far = max(1, _reach(start))
        yield from (((x * far, y * far), (x * far, y * far)) for x, y in stopped)


def _reach(spot: Spot) -> int:
    x, y = spot
    return ceil(max(x, -x, y, -y))


def _in_order(a: Dot, b: Dot) -> Segment:
    return (a, b) if a <= b else (b, a)


def _nearby(spot: Spot) -> list[Dot]:
    """The dots that a spot may round to, best first. For a spot on an edge, both squares have the same best."""
    x, y = spot
    dots = set(product((floor(x), ceil(x)), (floor(y), ceil(y))))

    def rank(dot: Dot) -> tuple[bool, Exact, Dot]:
        # Other squares' steps pass through this one's corners.
        cornered = abs(dot[0]) == abs(dot[1]) == HALF
        return cornered, apart(dot, spot), dot

    return sorted(dots, key=rank)


def _stopped(span: Span) -> set[Dot]:
    """The directions in which a step from the centre touches a span of the square."""
    if holds(span, _CENTRE):
        return set(_HALF_STEPS)
    (x1, y1), (x2, y2) = (_direction(end) for end in span)
    side = x1 * y2 - y1 * x2
    if side == 0:
        return {(x, y) for x, y in _HALF_STEPS if x1 * y == y1 * x and x1 * x + y1 * y > 0}
    return {(x, y) for x, y in _HALF_STEPS if (x1 * y - y1 * x) * side >= 0 and (x * y2 - y * x2) * side >= 0}


def _direction(spot: Spot) -> Dot:
    x, y = spot
    return x.numerator * y.denominator, y.numerator * x.denominator


def _tucked(before: Sequence[Spot], after: Sequence[Spot]) -> Dot:
    """The dot nearest to the corner where two sides meet that is inside both, and no further round than their ends."""
    x, y = corner = after[0]
    limits = [_inside(before), _inside(after)]
    if turn(before[0], corner, after[-1]) > 0 and turn(before[0], after[-1]) > 0:
        limits += [_inside([_CENTRE, before[0]]), _inside([after[-1], _CENTRE])]
    far = _reach(corner)
    for left in range(far, 0, -1):
        for dot in _nearby((Fraction(x * left, far), Fraction(y * left, far))):
            if all(inside(dot) for inside in limits):
                return dot
    return _CENTRE


def _inside(side: Sequence[Spot]) -> Callable[[Dot], bool]:
    """A test of whether a dot is no further out than any joint of a side."""
    a, b = side[-1][1] - side[0][1], side[0][0] - side[-1][0]
    c = min(a * x + b * y for x, y in side)
    scale = lcm(a.denominator, b.denominator, c.denominator)
    a, b, c = int(a * scale), int(b * scale), int(c * scale)
    return lambda dot: a * dot[0] + b * dot[1] <= c
