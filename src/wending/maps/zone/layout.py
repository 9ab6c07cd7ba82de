"""Where to draw zones. Each is put down beside one that is already drawn, so a map grows without anything moving."""

from cmath import pi, rect
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, count, islice, pairwise, product
from math import floor, sin

from msgspec.structs import replace

from wending.maps.zone.map import Link, Zone

CLEARANCE = 0.85
"""The least distance between two zones, where neighbours are about 1 apart."""

_GRAZE = 0.35
_MOST_TRIED = 24
_MOST_ANCHORS = 3
_LONGEST_LOOP = 40

_Line = tuple[complex, complex]


def laid_out(new: Sequence[Zone], links: Sequence[Link], drawn: Sequence[Zone] = ()) -> tuple[Zone, ...]:
    """The zones that are `drawn`, and then the `new` ones, each given a place. A new loop is drawn round."""
    drawing = _Drawing(drawn, links, new)
    drawing.grow(drawing.at)
    for zone in new:
        if zone.name not in drawing.at:
            drawing.put(zone.name, complex(0, max((spot.imag + 1.5 for spot in drawing.at.values()), default=0)))
            drawing.grow([zone.name])
    return (*drawn, *(replace(zone, x=drawing.at[zone.name].real, y=drawing.at[zone.name].imag) for zone in new))


class _Drawing:
    """What is drawn so far. Zones and lines are filed under the unit squares near them, to be found quickly."""

    def __init__(self, drawn: Sequence[Zone], links: Sequence[Link], new: Sequence[Zone] = ()) -> None:
        self.at: dict[str, complex] = {}
        self.beside: dict[str, list[str]] = {zone.name: [] for zone in (*drawn, *new)}
        self._spots: dict[tuple[int, int], list[complex]] = defaultdict(list)
        self._lines: dict[tuple[int, int], list[_Line]] = defaultdict(list)
        self._full_rings: dict[complex, int] = defaultdict(int)
        for link in links:
            if link.a in self.beside and link.b in self.beside:
                self.beside[link.a].append(link.b)
                self.beside[link.b].append(link.a)
        for zone in drawn:
            self.put(zone.name, complex(zone.x, zone.y))

    def put(self, name: str, spot: complex) -> None:
        self.at[name] = spot
        x, y = _square(spot)
        for square in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            self._spots[square].append(spot)
        for line in [(spot, self.at[other]) for other in self.beside[name] if other in self.at]:
            for square in _squares_along(line):
                self._lines[square].append(line)

    def grow(self, roots: Iterable[str]) -> None:
        """Draw all that can be reached from these, nearest first, and loops before the dead ends beside them."""
        queue = deque(roots)
        while queue:
            here = queue.popleft()
            for put in (self._put_loop, self._put_next_to):
                for name in self.beside[here]:
                    if name not in self.at:
                        queue += put(here, name)

    def _put_next_to(self, here: str, name: str) -> list[str]:
        others = [self.at[other] for other in self.beside[name] if other != here and other in self.at]
        self.put(name, self.best_spot([self.at[here], *others[: _MOST_ANCHORS - 1]]))
        return [name]

    def _put_loop(self, here: str, name: str) -> list[str]:
        """Draw the shortest way on through `name` and back to the drawing, if it fits on an arc. Gives its zones."""
        way = self._way_back(here, name)
        if not way:
            return []
        *names, end = way
        for arc in _arcs(self.at[here], self.at[end], len(names)):
            if all(map(self._is_free, arc)) and not any(
                map(self._clashes, pairwise([self.at[here], *arc, self.at[end]]))
            ):
                for each, spot in zip(names, arc, strict=True):
                    self.put(each, spot)
                return names
        return []

    def _way_back(self, here: str, name: str) -> tuple[str, ...]:
        """The shortest way from `here` through `name` and undrawn zones to a drawn one, or () if there is none."""
        ways: list[tuple[str, ...]] = [(name,)]
        reached = {name}
        for way in ways:
            for onward in self.beside[way[-1]]:
                if onward in self.at and (onward != here or len(way) > 1):
                    return (*way, onward)
                if onward not in self.at and onward not in reached and len(way) < _LONGEST_LOOP:
                    reached.add(onward)
                    ways.append((*way, onward))
        return ()

    def best_spot(self, anchors: Sequence[complex]) -> complex:
        """The least awkward free spot beside the first anchor, if possible with a clear line to each of them."""
        hub, *others = anchors

        def awkwardness(spot: complex) -> float:
            crowd = sum(max(0, 1.3 - abs(spot - each)) for each in self._spots[_square(spot)] if each != hub)
            askew = 0.25 if spot.real != hub.real and spot.imag != hub.imag else 0
            return round(abs(spot - hub) + sum(abs(spot - each) for each in others) / 2 + 2 * crowd + askew, 2)

        tried = sorted(islice(self._free_spots(hub), _MOST_TRIED), key=awkwardness)
        for clear_of in (anchors, [hub]):
            for spot in tried:
                if not any(self._clashes((anchor, spot)) for anchor in clear_of):
                    return spot
        return tried[0]

    def _free_spots(self, hub: complex) -> Iterator[complex]:
        for number in count(self._full_rings[hub]):
            ring = (_rounded(hub + step) for step in _ring(number))
            free = [spot for spot in ring if self._is_free(spot)]
            if not free and number == self._full_rings[hub]:
                self._full_rings[hub] += 1
            yield from free

    def _is_free(self, spot: complex) -> bool:
        return all(abs(spot - taken) >= CLEARANCE for taken in self._spots[_square(spot)])

    def _clashes(self, line: _Line) -> bool:
        """Whether a new line would cross another, run over a zone, or end on a line."""
        return any(
            any(_cross(line, other) or _grazes(other, line[1]) for other in self._lines[square])
            or any(_grazes(line, spot) for spot in self._spots[square])
            for square in _squares_along(line)
        )


def _square(spot: complex) -> tuple[int, int]:
    return floor(spot.real), floor(spot.imag)


def _squares_along(line: _Line) -> Iterable[tuple[int, int]]:
    """The unit squares that a line passes through, from its end back to its start."""
    start, end = line
    steps = int(4 * abs(line[1] - line[0])) + 1
    return dict.fromkeys(_square(end + (start - end) * step / steps) for step in range(steps + 1))


def _rounded(spot: complex) -> complex:
    return complex(round(spot.real * 100) / 100, round(spot.imag * 100) / 100)


@cache
def _ring(number: int) -> list[complex]:
    """Steps of one length, clockwise from the right. Each ring is half a gap wider than the last."""
    radius = 1 + number / 2
    steps = 12 + 4 * number
    return [rect(radius, 2 * pi * step / steps) for step in range(steps)]


def _arcs(start: complex, end: complex, stops: int) -> Iterator[list[complex]]:
    """Ways to space so many stops evenly from `start` to `end`, tightest first."""
    for gap in (1, 1.25, 1.5):
        bend = _bend(abs(end - start) / gap, stops + 1)
        for side in (1, -1):
            *arc, reach = accumulate(rect(gap, side * bend * step) for step in range(stops + 1))
            turns = _ring(0) if start == end else [(end - start) / reach]
            for turn in turns:
                yield [_rounded(start + turn * spot) for spot in arc]


def _bend(span: float, steps: int) -> float:
    """The turn after each of so many steps of length 1 that leaves their ends `span` apart, or as near as may be."""
    least, most = 0.0, 2 * pi / steps
    for _ in range(20):
        bend = (least + most) / 2
        if sin(steps * bend / 2) > span * sin(bend / 2):
            least = bend
        else:
            most = bend
    return most


def _grazes(line: _Line, spot: complex) -> bool:
    start, end = line
    if spot in line or start == end:
        return False
    along = (spot - start) / (end - start)
    return 0 < along.real < 1 and abs(along.imag) * abs(end - start) < _GRAZE


def _cross(one: _Line, other: _Line) -> bool:
    def parts(line: _Line, ends: _Line) -> bool:
        across = (line[1] - line[0]).conjugate()
        return ((ends[0] - line[0]) * across).imag * ((ends[1] - line[0]) * across).imag < -1e-9

    return parts(one, other) and parts(other, one)
