"""The quickest route across a hex map, at whatever prices a rulebook sets."""

from collections.abc import Callable, Iterator
from functools import cache
from heapq import heappop, heappush

from wending.maps.grid import SIDES, Cell, HexGrid, opposite
from wending.maps.hexes import HexMap, Step
from wending.maps.layer import CHUNK

MARGIN = 3
"""How far a route may stray outside the rectangle that holds the known chunks, the start and the goal."""

MOST_UNKNOWN = 50_000
"""How many unknown hexes a search looks at before it gives up: enough for 150 in a row."""

_Cost = tuple[int, int, int]
"""The price, then the two things that settle a tie: the number of steps, and their drift from the straight line."""

_Moves = Callable[[Cell], Iterator[tuple[Cell, _Cost]]]


def quickest(
    land: HexMap, start: Cell, goal: Cell, price: Callable[[Step], int | None], *, unknown: bool = False
) -> list[Cell] | None:
    """The cheapest run of cells from `start` to `goal`, both included, or None if there is none.

    `price` gives a positive cost, or None to bar the step, and is asked once for each kind of step. Of routes that
    cost the same, the shortest wins, and then the straightest. Hexes that are not on the map are entered only if
    `unknown` is set, and then within `MARGIN` and `MOST_UNKNOWN`.
    """
    if start == goal:
        return [start]
    grid, priced, drift = land.grid, cache(price), _drift(land.grid, start, goal)
    may_enter = _bounds(land, start, goal) if unknown else lambda cell: land.hexes.get(cell) is not None
    if not may_enter(goal):
        return None

    def onward(cell: Cell) -> Iterator[tuple[Cell, _Cost]]:
        for side in SIDES:
            after = grid.neighbour(cell, side)
            if may_enter(after) and (cost := priced(land.step(cell, side))) is not None:
                yield after, (cost, 1, drift(after))

    def backward(cell: Cell) -> Iterator[tuple[Cell, _Cost]]:
        for side in SIDES:
            before = grid.neighbour(cell, side)
            if (before == start or may_enter(before)) and (cost := priced(land.step(before, opposite(side)))):
                yield before, (cost, 1, drift(cell))

    return _meet(land, _Front(start, onward), _Front(goal, backward))


class _Front:
    """One end of a search, spreading from its origin by Dijkstra's method."""

    def __init__(self, origin: Cell, moves: _Moves) -> None:
        self.moves = moves
        self.costs: dict[Cell, _Cost] = {origin: (0, 0, 0)}
        self.parents: dict[Cell, Cell] = {}
        self.queue: list[tuple[_Cost, Cell]] = [((0, 0, 0), origin)]

    def spread(self) -> Iterator[Cell]:
        """Take the cheapest cell in the queue, and give the neighbours that are now cheaper to reach."""
        so_far, cell = heappop(self.queue)
        if so_far > self.costs[cell]:
            return
        for near, step in self.moves(cell):
            cost = _sum(so_far, step)
            if near not in self.costs or cost < self.costs[near]:
                self.costs[near], self.parents[near] = cost, cell
                heappush(self.queue, (cost, near))
                yield near

    def trail(self, cell: Cell) -> list[Cell]:
        """From `cell` back to the origin."""
        cells = [cell]
        while cells[-1] in self.parents:
            cells.append(self.parents[cells[-1]])
        return cells


def _meet(land: HexMap, out: _Front, back: _Front) -> list[Cell] | None:
    # Searching from both ends finds out at once that a goal is cut off, where one end would flood the whole map.
    best: tuple[_Cost, Cell] | None = None
    unknown: set[Cell] = set()
    while out.queue and back.queue and (best is None or _sum(out.queue[0][0], back.queue[0][0]) < best[0]):
        front, other = (out, back) if len(out.costs) <= len(back.costs) else (back, out)
        for cell in front.spread():
            if cell in other.costs:
                joined = _sum(front.costs[cell], other.costs[cell]), cell
                best = min(best or joined, joined)
            if land.hexes.get(cell) is None:
                unknown.add(cell)
        if len(unknown) > MOST_UNKNOWN:
            return None
    return None if best is None else out.trail(best[1])[::-1] + back.trail(best[1])[1:]


def _sum(cost: _Cost, other: _Cost) -> _Cost:
    return cost[0] + other[0], cost[1] + other[1], cost[2] + other[2]


def _bounds(land: HexMap, start: Cell, goal: Cell) -> Callable[[Cell], bool]:
    corners = ((x * CHUNK + far, y * CHUNK + far) for x, y in land.hexes.chunks for far in (0, CHUNK - 1))
    columns, rows = (
        range(min(numbers) - MARGIN, max(numbers) + MARGIN + 1) for numbers in zip(start, goal, *corners, strict=True)
    )
    return lambda cell: cell[0] in columns and cell[1] in rows


def _drift(grid: HexGrid, start: Cell, goal: Cell) -> Callable[[Cell], int]:
    """A whole number in proportion to a cell's distance from the line through `start` and `goal`."""

    def centre(cell: Cell) -> tuple[int, int]:
        along, line = cell if grid.pointy else cell[::-1]
        return 2 * along + (line % 2 == (grid.shoved == "odd")), line

    (x0, y0), (x1, y1) = centre(start), centre(goal)

    def drift(cell: Cell) -> int:
        x, y = centre(cell)
        return abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0))

    return drift
