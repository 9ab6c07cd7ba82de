"""The quickest ways out from one hex to all that lie round it, and back from those to the nearest of some others."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple

from wending.maps.hex.grid import SIDES, Cell
from wending.maps.hex.map import HexMap
from wending.maps.hex.routes import Price

MOST_HEXES = 3000
"""How many hexes a search takes in before it stops: about 30 each way."""


class Stand(NamedTuple):
    """A cell, and whether a boat is at hand there."""

    cell: Cell
    boat: bool


class When(NamedTuple):
    """A moment of a journey: so many `nights` from now, with so much of that day `spent`, in the unit of the prices."""

    nights: int
    spent: int


Later = Callable[[When, int], When | None]
"""A function that gives when a step of some price would end, or None if that is too late to matter."""


class Spread:
    """A search outwards from one hex, for when each other hex can be reached.

    Only hexes that are on the map are entered. Prices and boats are as for `routes.quickest`.
    """

    def __init__(self, land: HexMap, price: Price, boats: Collection[Cell], by_boat: Price) -> None:
        self._land = land
        self._boats = boats
        self._on_foot = cache(price)
        self._afloat = cache(by_boat)
        self._steps: dict[Stand, list[tuple[Stand, int]]] = {}
        self.arrivals: dict[Cell, tuple[Stand, When]] = {}
        self.cut_short = False

    def set_out(self, start: Cell, later: Later, first_step: Callable[[Cell, int], int]) -> None:
        """Fill in the `arrivals`. `first_step` gives what is left of the price of a step from `start` to a cell.

        Of routes that are equally quick, the one that a night delays most counts, since a journey might take it.
        """
        origin = Stand(start, start in self._boats)
        best = {origin: ((0, 0), When(0, 0))}
        queue = [((0, 0), origin)]
        while queue and len(self.arrivals) < MOST_HEXES:
            (total, count), here = heappop(queue)
            if here in self._steps:
                continue
            now = best[here][1]
            self.arrivals.setdefault(here.cell, (here, now))
            self._steps[here] = list(self._steps_from(here))
            for there, price in self._steps[here]:
                cost = (total + price, count + 1)
                rival = best.get(there)
                if rival and rival[0] < cost:
                    continue
                if then := later(now, first_step(there.cell, price) if here == origin else price):
                    best[there] = cost, max(then, rival[1]) if rival and rival[0] == cost else then
                    heappush(queue, (cost, there))
        self.cut_short = bool(queue)

    def returns(self, homes: Collection[Cell], later: Later) -> Iterator[Cell]:
        """The cells among the arrivals from which the nearest of `homes` is then reached in time."""
        onward = self._homeward(homes)
        for cell, (furthest, arrival) in self.arrivals.items():
            stand = furthest
            when: When | None = arrival
            while when and stand in onward:
                stand, price = onward[stand]
                when = later(when, price)
            if when and stand.cell in homes:
                yield cell

    def _steps_from(self, here: Stand) -> Iterator[tuple[Stand, int]]:
        for side in SIDES:
            cell = self._land.grid.neighbour(here.cell, side)
            if self._land.hexes.get(cell) is not None:
                step = self._land.step(here.cell, side)
                sailed = self._afloat(step) if here.boat else None
                if price := sailed or self._on_foot(step):
                    yield Stand(cell, bool(sailed) or cell in self._boats), price

    def _homeward(self, homes: Collection[Cell]) -> Mapping[Stand, tuple[Stand, int]]:
        """The next step, and its price, from each stand that is not home."""
        into: dict[Stand, list[tuple[Stand, int]]] = {}
        for here, steps in self._steps.items():
            for there, price in steps:
                into.setdefault(there, []).append((here, price))
        queue = sorted(((0, 0), stand) for stand in into if stand.cell in homes)
        costs = {stand: cost for cost, stand in queue}
        onward = {}
        while queue:
            (total, count), there = heappop(queue)
            for here, price in into.get(there, ()):
                cost = total + price, count + 1
                if here.cell not in homes and (here not in costs or cost < costs[here]):
                    costs[here] = cost
                    onward[here] = (there, price)
                    heappush(queue, (cost, here))
        return onward
