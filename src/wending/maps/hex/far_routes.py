"""Searching a large hex map with SciPy, on a graph that is weighed once for a set of prices."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from wending.maps.hex.grid import Cell
from wending.maps.hex.map import HexMap, Step
from wending.maps.hex.network import Area, Network, network_of, network_over_area
from wending.right_of_way import give_way

_Costs = NDArray[np.float64]


class _Fare(NamedTuple):
    """The prices of one kind of step, where 0 bars it."""

    on_foot: int
    afloat: int


_last_fares = WeakKeyDictionary[Network, tuple[_Fare, ...]]()
"""The fares of each network's steps when they were last all asked for."""


def across(
    land: HexMap,
    start: Cell,
    goal: Cell,
    price: Callable[[Step], int | None],
    boats: Collection[Cell],
    by_boat: Callable[[Step], int | None],
    drift: Callable[[Cell], int],
    area: Area | None,
    avoid: Collection[Cell] = (),
) -> list[Cell] | None:
    """The route that `routes.quickest` describes, through any cells of the `area`, or else the map's own hexes.

    It searches first at the last prices, and asks only about the steps that it met. If those cost what they did, the
    others cannot matter, since they begin further off than the goal.
    """
    network = network_over_area(land.hexes, land.grid, area) if area else network_of(land.hexes, land.grid)
    moorings, avoided = (tuple(sorted(network.numbers(cells))) for cells in (boats, avoid))
    first, last = network.numbers((start, goal))
    if first in moorings:
        first += network.size
    ends = [last, last + network.size] if moorings else [last]

    def fare(step: Step) -> _Fare:
        return _Fare(price(step) or 0, (by_boat(step) or 0) if moorings else 0)

    def search(fares: tuple[_Fare, ...]) -> tuple[_Weighed, _Costs]:
        graph = _weighed(network, fares, moorings, avoided)
        return graph, _costs(graph, first, ends, land.grid.distance(start, goal))

    def still_hold(fares: tuple[_Fare, ...], nodes: NDArray[np.intp]) -> bool:
        return all(fare(network.steps[kind]) == fares[kind] for kind in network.kinds_from(nodes))

    fares = _last_fares.get(network)
    # A change of weather shows in the very first steps, which spares a search.
    if fares and still_hold(fares, np.array([first])):
        graph, costs = search(fares)
        if still_hold(fares, np.flatnonzero(costs < costs[ends].min())):
            return _straightest(network, graph, costs, first, ends, drift)
    fares = _last_fares[network] = tuple(map(fare, network.steps))
    return _straightest(network, *search(fares), first, ends, drift)


@dataclass(frozen=True)
class _Weighed:
    """A network with a price on each edge, in both directions.

    A node is a cell's number, plus the network's size if a boat is at hand. `usual` is a step's mean price.
    """

    onward: csr_array
    backward: csr_array
    usual: float


@lru_cache(maxsize=2)
def _weighed(network: Network, fares: tuple[_Fare, ...], boats: tuple[int, ...], avoid: tuple[int, ...]) -> _Weighed:
    """Put on a network's edges the fares of its `steps`. No edge leads into a cell whose number is in `avoid`."""
    on_foot, afloat = np.array([*fares, _Fare(0, 0)], float).T  # The last is for -1, where there is no step.
    heads, prices = network.heads, on_foot[network.kinds]
    if boats:
        sailed = afloat[network.kinds]
        walked_to = np.where(np.isin(heads, boats), heads + network.size, heads)
        heads = np.concatenate((walked_to, np.where(sailed > 0, heads + network.size, walked_to)))
        prices = np.concatenate((prices, np.where(sailed > 0, sailed, prices)))
    passable = prices > 0
    if avoid:
        passable &= ~np.isin(heads % network.size, avoid)
    give_way()
    rows = np.append(0, passable.sum(axis=1).cumsum()).astype(np.int32)
    onward = csr_array((prices[passable], heads[passable], rows), shape=(len(heads), len(heads)))
    give_way()
    return _Weighed(onward, onward.T.tocsr(), onward.data.sum() / max(1, onward.nnz))


def _costs(graph: _Weighed, first: int, ends: list[int], distance: int) -> _Costs:
    """The cost of reaching each node. It may be left infinite for those that are further off than the nearest end."""
    # Most routes cost no more than a straight line over usual ground, and a limit spares the rest of the map.
    for limit in (distance * graph.usual, inf):
        give_way()
        costs: _Costs = dijkstra(graph.onward, indices=first, limit=limit)
        if costs[ends].min() < inf:
            break
    return costs


def _straightest(
    network: Network, graph: _Weighed, reached: _Costs, first: int, ends: list[int], drift: Callable[[Cell], int]
) -> list[Cell] | None:
    """The cheapest route with the fewest steps and then the least drift, if any. SciPy's own choice is not used.

    It works back from the `ends`, dearest node first, along the edges that account for a node's whole cost.
    """
    least = reached[ends].min()
    if least == inf:
        return None
    ends = [end for end in ends if reached[end] == least]
    costs, backward = reached.data, graph.backward
    rows = backward.indptr.data
    tails = backward.indices.data
    prices = backward.data.data
    rest = dict.fromkeys(ends, (0, 0, -1))
    queue = [(-costs[end], end) for end in ends]
    while (node := heappop(queue)[1]) != first:
        give_way()
        steps, strayed, _ = rest[node]
        through = (steps + 1, strayed + drift(network.cell(node)), node)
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
    return [network.cell(node) for node in nodes]
