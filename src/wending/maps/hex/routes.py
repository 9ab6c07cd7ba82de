"""The quickest route across a hex map, at whatever prices a rulebook sets."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import product

from wending.maps.hex.grid import SIDES, Cell, HexGrid, opposite
from wending.maps.hex.map import HexMap, Step
from wending.maps.layer import CHUNK
from wending.right_of_way import give_way

MARGIN = 3
"""How far a route may stray outside the rectangle that holds the known chunks, the start and the goal."""

LARGEST_AREA = 400_000
"""The most hexes that a search through unknown land covers, which is enough for 600 in any direction."""

LARGE = 32
"""The chunks from which a map is searched with SciPy.

A smaller one is searched in less time than that takes to load.
"""

FAR = 20
"""The hexes from which a goal is sought with SciPy. A nearer one is found before every kind of step could be priced."""

_Cost = tuple[int, int, int]
"""The price, then the two things that settle a tie: the number of steps, and their drift from the straight line."""

_Node = tuple[Cell, bool]
"""A cell, and whether a boat is at hand there."""

_Moves = Callable[[_Node], Iterator[tuple[_Node, _Cost]]]

Price = Callable[[Step], int | None]


def quickest(
    land: HexMap,
    start: Cell,
    goal: Cell,
    price: Price,
    *,
    unknown: bool = False,
    avoid: Collection[Cell] = (),
    boats: Collection[Cell] = (),
    by_boat: Price = lambda _: None,
) -> list[Cell] | None:
    """The cheapest run of cells from `start` to `goal`, both included, or None if there is none.

    `price` gives a positive cost, or None to bar the step, and is asked once for each kind of step. Of routes that
    cost the same, the shortest wins, and then the straightest. Hexes that are not on the map are entered only if
    `unknown` is set, and then within `MARGIN` and `LARGEST_AREA`. No cell in `avoid` is entered.

    A boat is taken up in any of `boats`. It makes every step that `by_boat` has a price for, and is left at the first
    that it has none for.
    """
    if start == goal:
        return [start]
    grid = land.grid
    on_foot = cache(price)
    afloat = cache(by_boat)
    drift = _drift(land.grid, start, goal)
    area = _area_to_search(land, start, goal) if unknown else None

    def may_enter(cell: Cell) -> bool:
        if cell in avoid:
            return False
        if area:
            return cell[0] in area[0] and cell[1] in area[1]
        return land.hexes.get(cell) is not None

    if not may_enter(goal) or (area and _size(area) > LARGEST_AREA):
        return None
    chunks = _size(area) // CHUNK**2 if area else len(land.hexes.chunks)
    if chunks >= LARGE and grid.distance(start, goal) >= FAR and may_enter(start):
        from wending.maps.hex.far_routes import across

        return across(land, start, goal, on_foot, boats, afloat, drift, area, avoid)
    states = (False, True) if boats else (False,)

    def advance(node: _Node, side: int, after: Cell) -> tuple[_Node, _Cost] | None:
        step = land.step(node[0], side)
        sailed = afloat(step) if node[1] else None
        cost = sailed or on_foot(step)
        return ((after, bool(sailed) or after in boats), (cost, 1, drift(after))) if cost else None

    def onward(node: _Node) -> Iterator[tuple[_Node, _Cost]]:
        for side in SIDES:
            after = grid.neighbour(node[0], side)
            if may_enter(after) and (move := advance(node, side, after)):
                yield move

    def backward(node: _Node) -> Iterator[tuple[_Node, _Cost]]:
        for side, state in product(SIDES, states):
            before = grid.neighbour(node[0], side)
            move = (before == start or may_enter(before)) and advance((before, state), opposite(side), node[0])
            if move and move[0] == node:
                yield (before, state), move[1]

    return _meet(_Front([(start, start in boats)], onward), _Front([(goal, state) for state in states], backward))


class _Front:
    """One end of a search, spreading from its origins by Dijkstra's method."""

    def __init__(self, origins: list[_Node], moves: _Moves) -> None:
        self.moves = moves
        self.costs: dict[_Node, _Cost] = dict.fromkeys(origins, (0, 0, 0))
        self.parents: dict[_Node, _Node] = {}
        self.queue: list[tuple[_Cost, _Node]] = [((0, 0, 0), origin) for origin in origins]

    def spread(self) -> Iterator[_Node]:
        """Take the cheapest node in the queue, and give the neighbours that are now cheaper to reach."""
        so_far, node = heappop(self.queue)
        if so_far > self.costs[node]:
            return
        for near, step in self.moves(node):
            cost = _sum(so_far, step)
            if near not in self.costs or cost < self.costs[near]:
                self.costs[near] = cost
                self.parents[near] = node
                heappush(self.queue, (cost, near))
                yield near

    def trail(self, node: _Node) -> list[Cell]:
        """The cells from `node` back to its origin."""
        nodes = [node]
        while nodes[-1] in self.parents:
            nodes.append(self.parents[nodes[-1]])
        return [cell for cell, _ in nodes]


def _meet(out: _Front, back: _Front) -> list[Cell] | None:
    """The cheapest route, found by spreading from both ends until they meet."""
    # Searching from both ends finds out at once that a goal is cut off, where one end would flood the whole map.
    best: tuple[_Cost, _Node] | None = None
    while out.queue and back.queue and (best is None or _sum(out.queue[0][0], back.queue[0][0]) < best[0]):
        give_way()
        front, other = (out, back) if len(out.costs) <= len(back.costs) else (back, out)
        for node in front.spread():
            if node in other.costs:
                joined = _sum(front.costs[node], other.costs[node]), node
                best = min(best or joined, joined)
    return None if best is None else out.trail(best[1])[::-1] + back.trail(best[1])[1:]


def _sum(cost: _Cost, other: _Cost) -> _Cost:
    return cost[0] + other[0], cost[1] + other[1], cost[2] + other[2]


def _area_to_search(land: HexMap, start: Cell, goal: Cell) -> tuple[range, range]:
    """The columns and rows around both ends and all the known land, or if that is too much, around the ends alone."""
    corners = [(x * CHUNK + far, y * CHUNK + far) for x, y in land.hexes.chunks for far in (0, CHUNK - 1)]
    whole = _around(start, goal, *corners)
    return whole if _size(whole) <= LARGEST_AREA else _around(start, goal)


def _around(*cells: Cell) -> tuple[range, range]:
    columns, rows = (range(min(numbers) - MARGIN, max(numbers) + MARGIN + 1) for numbers in zip(*cells, strict=True))
    return columns, rows


def _size(area: tuple[range, range]) -> int:
    return len(area[0]) * len(area[1])


def _drift(grid: HexGrid, start: Cell, goal: Cell) -> Callable[[Cell], int]:
    """A whole number in proportion to a cell's distance from the line through `start` and `goal`."""

    def centre(cell: Cell) -> tuple[int, int]:
        along, line = cell if grid.pointy else cell[::-1]
        return 2 * along + (line % 2 == (grid.shoved == "odd")), line

    x0, y0 = centre(start)
    x1, y1 = centre(goal)

    def drift(cell: Cell) -> int:
        x, y = centre(cell)
        return abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0))

    return drift
