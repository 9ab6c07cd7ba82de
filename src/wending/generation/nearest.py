"""Finding which of many hexes are nearest to another."""

from collections.abc import Iterable

from scipy.spatial import KDTree

from wending.maps.hex.grid import Cell, HexGrid


class Nearest:
    """Some hexes, indexed by where they are."""

    def __init__(self, grid: HexGrid, cells: Iterable[Cell]) -> None:
        self._grid = grid
        self._cells = sorted(cells)
        self._tree = KDTree([grid.centre(cell) for cell in self._cells]) if self._cells else None

    def to(self, cell: Cell, most: int) -> list[Cell]:
        """The nearest few to a hex, other than itself, nearest first."""
        if self._tree is None:
            return []
        _, found = self._tree.query(self._grid.centre(cell), range(1, min(most + 1, len(self._cells)) + 1))
        return [self._cells[index] for index in found if self._cells[index] != cell][:most]
