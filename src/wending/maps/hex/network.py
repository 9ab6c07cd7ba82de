"""A large hex map as arrays: each cell's neighbours, and the kind of step to each."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from wending.maps.hex.grid import SIDES, Cell, HexGrid
from wending.maps.hex.map import Hex, HexMap, Step
from wending.maps.layer import CHUNK, Layer
from wending.right_of_way import give_way

_CHUNK_CELLS = CHUNK * CHUNK
_AROUND = list(product((-1, 0, 1), repeat=2))

_Numbers = NDArray[np.int32]

Area = tuple[range, range]
"""A rectangle of cells, as its columns and its rows."""


class Network:
    """The hexes of a map, or all the cells of an `area` whether they are on it or not, with the steps between them.

    Cells are numbered chunk by chunk. By cell and side, `heads` has the neighbour's number, and `kinds` has the index
    of the step in `steps`, or -1 where there is none.
    """

    def __init__(self, hexes: Layer[Hex], grid: HexGrid, area: Area | None = None) -> None:
        self.keys = _chunks_over(area) if area else sorted(hexes.chunks)
        self.places = {key: place for place, key in enumerate(self.keys)}
        self.size = len(self.keys) * _CHUNK_CELLS
        sorts: dict[Hex | None, int] = {None: 0}
        # The 0 at the end is what lies at -1, off the map.
        sort = np.zeros(self.size + 1, int)
        for key in (each for each in self.keys if each in hexes.chunks):
            give_way()
            first = self.places[key] * _CHUNK_CELLS
            sort[first : first + _CHUNK_CELLS] = [sorts.setdefault(each, len(sorts)) for each in hexes.chunks[key]]
        self.heads = self._neighbours(grid)
        self.kinds: _Numbers = np.full_like(self.heads, -1)
        included = self._within(area) if area else sort != 0
        land, steps = HexMap("", "", "", grid, hexes), dict[Step, int]()
        for side in SIDES:
            give_way()
            tails = np.flatnonzero(included[:-1] & included[self.heads[:, side]])
            # A step depends only on its side and its two hexes, so one edge can speak for all that are like it.
            likeness = sort[tails] * len(sorts) + sort[self.heads[tails, side]]
            _, speakers, like = np.unique(likeness, return_index=True, return_inverse=True)
            met = (land.step(self.cell(tail), side) for tail in tails[speakers].tolist())
            self.kinds[tails, side] = np.array([steps.setdefault(step, len(steps)) for step in met], np.int32)[like]
        self.steps = tuple(steps)

    def kinds_from(self, nodes: NDArray[np.intp]) -> list[int]:
        """The indices of the steps that lead out of these nodes."""
        is_met = np.zeros(len(self.steps) + 1, bool)
        is_met[self.kinds.take(nodes % self.size, axis=0)] = True
        return [int(kind) for kind in np.flatnonzero(is_met[:-1])]

    def _within(self, area: Area) -> NDArray[np.bool_]:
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


def _chunks_over(area: Area) -> list[Cell]:
    columns, rows = (range(each[0] // CHUNK, each[-1] // CHUNK + 1) for each in area)
    return list(product(columns, rows))


network_of = lru_cache(maxsize=2)(Network)
"""The networks of the latest two maps: the truth, and what a group knows."""

network_over_area = lru_cache(maxsize=1)(Network)
"""The network of the latest area. Each far goal has its own, so it is kept apart from the maps' networks."""
