"""A large hex map as a graph that SciPy can search. It is built once for a map, and weighed once for a pricing."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from itertools import product
from math import inf

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from wending.maps.hex.grid import SIDES, Cell, HexGrid
from wending.maps.hex.map import Hex, HexMap, Step
from wending.maps.layer import CHUNK, Layer

_CHUNK_CELLS = CHUNK * CHUNK
_AROUND = list(product((-1, 0, 1), repeat=2))

_Numbers = NDArray[np.int32]

_Area = tuple[range, range]
"""A rectangle of cells, as its columns and its rows."""


class _Network:
    """The hexes of a map, or all the cells of an `area` whether they are on it or not, with the steps between them.

    Cells are numbered chunk by chunk, and each edge is one of the `steps`.
    """

    def __init__(self, hexes: Layer[Hex], grid: HexGrid, area: _Area | None = None) -> None:
        self.keys = _chunks_over(area) if area else sorted(hexes.chunks)
        self.places = {key: place for place, key in enumerate(self.keys)}
        self.size = len(self.keys) * _CHUNK_CELLS
        sorts: dict[Hex | None, int] = {None: 0}
        # The 0 at the end is what lies at -1, off the map.
        sort = np.zeros(self.size + 1, int)
        for key in (each for each in self.keys if each in hexes.chunks):
            first = self.places[key] * _CHUNK_CELLS
            sort[first : first + _CHUNK_CELLS] = [sorts.setdefault(each, len(sorts)) for each in hexes.chunks[key]]
        near = self._neighbours(grid)
        included = self._within(area) if area else sort != 0
        tails, sides = np.nonzero(included[:-1, None] & included[near])
        self.tails: _Numbers = tails.astype(np.int32)
        self.heads: _Numbers = near[tails, sides]
        # A step depends only on its side and its two hexes, so one edge can speak for all that are like it.
        likeness = (sort[tails] * len(sorts) + sort[self.heads]) * len(SIDES) + sides
        _, speakers, like = np.unique(likeness, return_index=True, return_inverse=True)
        land = HexMap("", "", "", grid, hexes)
        steps = dict[Step, int]()
        kinds = [
            steps.setdefault(land.step(self.cell(tail), side), len(steps))
            for tail, side in zip(tails[speakers].tolist(), sides[speakers].tolist(), strict=True)
        ]
        self.steps = tuple(steps)
        self.kinds: _Numbers = np.array(kinds, np.int32)[like]

    def _within(self, area: _Area) -> NDArray[np.bool_]:
        """Whether each cell is in the area, with a last False for what is off the map."""
        offsets = np.array([divmod(index, CHUNK) for index in range(_CHUNK_CELLS)])
        cells = (np.array(self.keys)[:, None] * CHUNK + offsets).reshape(-1, 2)
        inside = (cells >= [each.start for each in area]) & (cells < [each.stop for each in area])
        return np.append(inside.all(axis=1), False)

    def _neighbours(self, grid: HexGrid) -> _Numbers:
        """The number of each cell's neighbour on each side, or -1. `CHUNK` is even, so every chunk is shoved alike."""
        near = np.array(
            [[grid.neighbour(divmod(index, CHUNK), side) for side in SIDES] for index in range(_CHUNK_CELLS)]
        )
        across, column = np.divmod(near[..., 0], CHUNK)
        down, row = np.divmod(near[..., 1], CHUNK)
        around = np.array([[self.places.get((x + dx, y + dy), -1) for dx, dy in _AROUND] for x, y in self.keys])
        places = around[:, (across + 1) * 3 + down + 1]
        return (
            np.where(places < 0, -1, places * _CHUNK_CELLS + column * CHUNK + row)
            .astype(np.int32)
            .reshape(-1, len(SIDES))
        )

    def numbers(self, cells: Iterable[Cell]) -> list[int]:
        """The numbers of those of these cells that are in the network."""
        return [
            place * _CHUNK_CELLS + column % CHUNK * CHUNK + row % CHUNK
            for column, row in cells
            if (place := self.places.get((column // CHUNK, row // CHUNK))) is not None
        ]

    def cell(self, node: int) -> Cell:
        place, index = divmod(node % self.size, _CHUNK_CELLS)
        x, y = self.keys[place]
        return x * CHUNK + index // CHUNK, y * CHUNK + index % CHUNK


def _chunks_over(area: _Area) -> list[Cell]:
    columns, rows = (range(each[0] // CHUNK, each[-1] // CHUNK + 1) for each in area)
    return list(product(columns, rows))


_network = lru_cache(maxsize=2)(_Network)
"""The networks of the latest two maps: the truth, and what a group knows."""

_network_over_area = lru_cache(maxsize=1)(_Network)
"""The network of the latest area. Each far goal has its own, so it is kept apart from the maps' networks."""


@dataclass(frozen=True)
class _Weighed:
    """A network with a price on each edge, in both directions.

    A node is a cell's number, plus the network's size if a boat is at hand. `usual` is a step's mean price.
    """

    onward: csr_array
    backward: csr_array
    usual: float


@lru_cache(maxsize=2)
def _weighed(
    network: _Network, on_foot: tuple[int, ...], afloat: tuple[int, ...], boats: tuple[int, ...], avoid: tuple[int, ...]
) -> _Weighed:
    """Put prices on a network's edges. They are given for each of its `steps`, and 0 bars one.

    No edge leads into a cell whose number is in `avoid`.
    """
    tails = network.tails
    heads = network.heads
    size = network.size
    prices = np.array(on_foot, float)[network.kinds]
    if boats:
        sailed = np.array(afloat, float)[network.kinds]
        walked_to = np.where(np.isin(heads, boats), heads + size, heads)
        tails = np.concatenate((tails, tails + size))
        heads = np.concatenate((walked_to, np.where(sailed > 0, heads + size, walked_to)))
        prices = np.concatenate((prices, np.where(sailed > 0, sailed, prices)))
        size *= 2
    passable = prices > 0
    if avoid:
        passable &= ~np.isin(heads % network.size, avoid)
    onward = csr_array((prices[passable], (tails[passable], heads[passable])), shape=(size, size))
    return _Weighed(onward, onward.T.tocsr(), prices.sum() / max(1, onward.nnz))


def across(
    land: HexMap,
    start: Cell,
    goal: Cell,
    price: Callable[[Step], int | None],
    boats: Collection[Cell],
    by_boat: Callable[[Step], int | None],
    drift: Callable[[Cell], int],
    area: _Area | None,
    avoid: Collection[Cell] = (),
) -> list[Cell] | None:
    """The route that `routes.quickest` describes, through any cells of the `area`, or else the map's own hexes."""
    network = _network_over_area(land.hexes, land.grid, area) if area else _network(land.hexes, land.grid)
    moorings = tuple(sorted(network.numbers(boats)))
    on_foot = tuple(price(step) or 0 for step in network.steps)
    afloat = tuple(by_boat(step) or 0 for step in network.steps) if moorings else ()
    graph = _weighed(network, on_foot, afloat, moorings, tuple(sorted(network.numbers(avoid))))
    first, last = network.numbers((start, goal))
    if first in moorings:
        first += network.size
    ends = [last, last + network.size] if moorings else [last]
    # Most routes cost no more than a straight line over usual ground, and a limit spares the rest of the map.
    for limit in (land.grid.distance(start, goal) * graph.usual, inf):
        costs = dijkstra(graph.onward, indices=first, limit=limit)
        least = costs[ends].min()
        if least < inf:
            best = [end for end in ends if costs[end] == least]
            nodes = _straightest(graph.backward, costs, first, best, lambda node: drift(network.cell(node)))
            return [network.cell(node) for node in nodes]
    return None


def _straightest(
    backward: csr_array, reached: NDArray[np.float64], first: int, ends: list[int], drift: Callable[[int], int]
) -> list[int]:
    """The cheapest route with the fewest steps and then the least drift. SciPy's own choice is not used.

    It works back from the `ends`, dearest node first, along the edges that account for a node's whole cost.
    """
    costs = reached.data
    rows = backward.indptr.data
    tails = backward.indices.data
    prices = backward.data.data
    rest = dict.fromkeys(ends, (0, 0, -1))
    queue = [(-costs[end], end) for end in ends]
    while (node := heappop(queue)[1]) != first:
        steps, strayed, _ = rest[node]
        through = (steps + 1, strayed + drift(node), node)
        cost = costs[node]
        for edge in range(rows[node], rows[node + 1]):
            tail = tails[edge]
            if costs[tail] + prices[edge] == cost:
                if tail not in rest:
                    heappush(queue, (-costs[tail], tail))
                rest[tail] = min(rest.get(tail, through), through)
    nodes = [first]
    while nodes[-1] not in ends:
        nodes.append(rest[nodes[-1]][2])
    return nodes
