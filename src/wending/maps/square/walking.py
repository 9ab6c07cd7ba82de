"""Where a creature can step on a square map, and its cheapest paths at whatever prices a rulebook sets."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from itertools import chain, combinations, repeat

from wending.maps.hex.grid import Cell
from wending.maps.square.map import SquareMap, Wall, covered, steps_between
from wending.maps.square.wall_index import WallIndex, between, touches

Price = Callable[[Cell, Cell], int | None]

_STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
_REMEMBERED = 4096
_HEAD_START = 24
"""How many squares a search settles before it asks whether its goal is shut in. Most have found it by then."""


class Passage:
    """The steps that a map's walls and shut doors leave open. A creature is placed by its top left square."""

    def __init__(self, land: SquareMap, doors: Sequence[Wall]) -> None:
        self._squares = land.squares
        # A passage lasts as long as its map does, so what it remembers is bounded.
        self.fits = lru_cache(_REMEMBERED)(self._fits)
        self.allows = lru_cache(_REMEMBERED)(self._allows)
        self._at = lru_cache(_REMEMBERED)(WallIndex(land, doors).at)

    def _fits(self, cell: Cell, size: int = 1) -> bool:
        """Whether all of a creature's squares are on the map, with nothing between the centres of any two that meet."""
        body = covered(cell, size, size)
        return all(self._squares.get(each) is not None for each in body) and all(
            self._clear(a, b) for a, b in combinations(body, 2) if steps_between(a, b) == 1
        )

    def _allows(self, cell: Cell, to: Cell, size: int = 1) -> bool:
        """Whether `to` is a neighbour where the creature fits, and none of its squares touches a wall on the way."""
        if steps_between(cell, to) != 1 or not self.fits(to, size):
            return False
        if size == 1:
            return self._clear(cell, to)
        return all(map(self._clear, covered(cell, size, size), covered(to, size, size)))

    def _clear(self, a: Cell, b: Cell) -> bool:
        near = self._at(a) + self._at(b)
        if not near:
            return True
        step = between(a, b)
        return not any(touches(step, wall) for wall in near)


@dataclass(frozen=True)
class Paths:
    """The least that it costs to reach each square found, and every square from which a best path enters it."""

    start: Cell
    costs: Mapping[Cell, int]
    ways_in: Mapping[Cell, Sequence[Cell]]

    def trail(self, cell: Cell, prefer: Collection[Cell] = ()) -> list[Cell]:
        """The way to one of `costs`, start first: of the cheapest the shortest, and of those the straightest.

        Among the shortest, it keeps to the squares to `prefer` before it keeps straight.
        """
        if cell not in self.costs:
            raise KeyError(cell)
        x, y = self.start
        across = cell[0] - self.start[0]
        down = cell[1] - self.start[1]

        def drift(each: Cell) -> tuple[bool, int, Cell]:
            return each not in prefer, abs((each[0] - x) * down - (each[1] - y) * across), each

        trail = [cell]
        while trail[-1] != self.start:
            trail.append(min(self.ways_in[trail[-1]], key=drift))
        return trail[::-1]


def paths(
    passage: Passage,
    start: Cell,
    price: Price,
    size: int = 1,
    *,
    goal: Cell | None = None,
    budget: int | None = None,
    least: int = 1,
) -> Paths:
    """The cheapest paths from `start`. `price` gives a step's cost, which is `least` or more, or None to bar it.

    With a `budget`, only squares within it are found. With a `goal`, the search heads for it, the more directly the
    higher `least` is, and ends once it is found or is known to be cut off. Neither changes the trail to any square.
    """

    def cost_of(cell: Cell, to: Cell) -> int | None:
        return price(cell, to) if passage.allows(cell, to, size) else None

    costs: dict[Cell, int] = {}
    best = {start: (0, 0)}
    ways_in: dict[Cell, list[Cell]] = {}
    queue = [(0, 0, 0, start)]
    # Spreading from the goal as well finds out soon that it is shut in, where the search would flood the whole map.
    cut_off = chain(repeat(False, _HEAD_START), _cut_off(start, goal, cost_of)) if goal else iter(())
    while queue:
        cell = heappop(queue)[-1]
        if cell in costs:
            continue
        costs[cell], length = best[cell]
        if cell == goal or next(cut_off, False):
            break
        for to in _neighbours(cell):
            step = None if to in costs else cost_of(cell, to)
            if step is None or (budget is not None and costs[cell] + step > budget):
                continue
            score = costs[cell] + step, length + _length(cell, to)
            if to not in best or score < best[to]:
                best[to] = score
                ways_in[to] = [cell]
                ahead = (least * steps_between(to, goal), _length(to, goal)) if goal else (0, 0)
                # The cheaper of two equals goes first, so that a square has all its ways in before it is left.
                heappush(queue, (score[0] + ahead[0], score[1] + ahead[1], score[0], to))
            elif score == best[to]:
                ways_in[to].append(cell)
    return Paths(start, costs, ways_in)


def _cut_off(start: Cell, goal: Cell, cost_of: Price) -> Iterator[bool]:
    """Work back from the goal a square at a time, and give True if the squares run out short of the start."""
    found = {goal}
    queue = [goal]
    for cell in queue:
        before = [each for each in _neighbours(cell) if each not in found and cost_of(each, cell) is not None]
        if start in before:
            return
        found.update(before)
        queue.extend(before)
        yield False
    yield True


def _neighbours(cell: Cell) -> list[Cell]:
    return [(cell[0] + x, cell[1] + y) for x, y in _STEPS]


def _length(cell: Cell, to: Cell) -> int:
    """How long a way looks over open ground: 5 for a straight step, and 7 for a diagonal."""
    across, down = abs(cell[0] - to[0]), abs(cell[1] - to[1])
    return 5 * max(across, down) + 2 * min(across, down)
