"""A rectangle of hexes, numbered so that arrays can hold a value for each."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import map_coordinates

from wending.generation.chance import Chance
from wending.maps.hex.grid import SIDES, HexGrid

Field = NDArray[np.float64]
"""A number for each hex."""

Mask = NDArray[np.bool_]
"""A yes or a no for each hex."""


class Lattice:
    """The hexes from 0101 to the given column and row.

    - `x`, `y`: each hex's distance from the middle of the map, in hexes, to the east and to the south.
    - `around`: the numbers of each hex's neighbours.
    - `border`: which hexes lie along the map's edge.
    """

    def __init__(self, grid: HexGrid, columns: int, rows: int) -> None:
        self.grid = grid
        self.cells = [(column, row) for column in range(1, columns + 1) for row in range(1, rows + 1)]
        numbers = {cell: number for number, cell in enumerate(self.cells)}
        self.around = [
            [numbers[near] for side in SIDES if (near := grid.neighbour(cell, side)) in numbers] for cell in self.cells
        ]
        centres = np.array([grid.centre(cell) for cell in self.cells]) / np.sqrt(3)
        centres -= centres.mean(axis=0)
        self.x: Field = centres[:, 0]
        self.y: Field = centres[:, 1]
        self.border: Mask = np.array([len(near) < len(SIDES) for near in self.around])
        self._padded = np.array([near + [number] * (len(SIDES) - len(near)) for number, near in enumerate(self.around)])

    def noise(self, chance: Chance, width: float) -> Field:
        """Smooth noise whose bumps are about `width` hexes across, with a mean of 0 and a deviation of 1."""
        across, down = ((each - each.min()) / width + 1 + chance.random() for each in (self.x, self.y))
        knots = [[chance.gauss() for _ in range(int(down.max()) + 3)] for _ in range(int(across.max()) + 3)]
        return standardised(map_coordinates(np.array(knots), [across, down], order=3, mode="nearest"))

    def blurred(self, values: Field | Mask, times: int = 1) -> Field:
        """Each hex's value averaged with its neighbours', so many times over."""
        field = values.astype(np.float64)
        for _ in range(times):
            field = (field + field[self._padded].sum(axis=1)) / (len(SIDES) + 1)
        return field

    def touching(self, mask: Mask) -> NDArray[np.int64]:
        """How many of each hex's neighbours are in the mask. Past the map's edge, a hex counts as its own neighbour."""
        counts: NDArray[np.int64] = mask[self._padded].sum(axis=1)
        return counts

    def clumps(self, sort_of: Callable[[int], object]) -> Iterator[list[int]]:
        """Each group of touching hexes that are of one sort."""
        sorts = [sort_of(number) for number in range(len(self.cells))]
        seen = [False] * len(sorts)
        for first, sort in enumerate(sorts):
            if seen[first]:
                continue
            seen[first] = True
            clump = [first]
            for number in clump:
                for near in self.around[number]:
                    if not seen[near] and sorts[near] == sort:
                        seen[near] = True
                        clump.append(near)
            yield clump


def standardised(field: Field) -> Field:
    scaled: Field = (field - field.mean()) / (field.std() or 1)
    return scaled


def highest(field: Field, share: float, among: Mask) -> Mask:
    """That share of the hexes `among` which has the highest values."""
    candidates = np.flatnonzero(among)
    ranked = candidates[np.argsort(-field[candidates], kind="stable")]
    chosen = np.zeros(len(field), dtype=np.bool_)
    chosen[ranked[: round(share * len(ranked))]] = True
    return chosen
