"""The lie of the land on a hex map, as generators ask about it."""

from collections import deque
from collections.abc import Iterable, Mapping

from wending.maps.hex.grid import SIDES, Cell, HexGrid
from wending.maps.hex.map import Hex, WayKind
from wending.maps.terrain import TERRAINS, Look, Terrain


class Survey:
    """Some hexes, with the look and the neighbours of each. A terrain that is not among `terrains` is as plains."""

    def __init__(self, grid: HexGrid, hexes: Mapping[Cell, Hex], terrains: Mapping[str, Terrain] = TERRAINS) -> None:
        self.grid = grid
        self.hexes = hexes
        self.looks: dict[Cell, Look] = {
            cell: terrains.get(each.terrain, TERRAINS["plains"]).look for cell, each in hexes.items()
        }
        self.land = sorted(cell for cell, look in self.looks.items() if look != "water")
        self._neighbours: dict[Cell, list[Cell]] = {}

    def neighbours(self, cell: Cell) -> list[Cell]:
        if cell not in self._neighbours:
            around = (self.grid.neighbour(cell, side) for side in SIDES)
            self._neighbours[cell] = [near for near in around if near in self.hexes]
        return self._neighbours[cell]

    def is_shore(self, cell: Cell) -> bool:
        return self.looks[cell] != "water" and any(self.looks[near] == "water" for near in self.neighbours(cell))

    def is_on_open_water(self, cell: Cell) -> bool:
        """Whether a hex is on the shore of more than a pond."""
        return self.is_shore(cell) and sum(self.looks.get(near) == "water" for near in self.grid.within(cell, 3)) > 5

    def is_on_a_broad_river(self, cell: Cell) -> bool:
        """Whether a river runs through a hex, and is neither at its source nor in the mountains."""
        return self.ways(cell, "river") > 1 and self.looks[cell] != "mountains"

    def is_border(self, cell: Cell) -> bool:
        return len(self.neighbours(cell)) < len(SIDES)

    def ways(self, cell: Cell, kind: WayKind) -> int:
        """How many of a hex's sides a way of this kind runs to."""
        return sum(way.kind == kind for way in self.hexes[cell].ways)

    def steps_from(self, starts: Iterable[Cell]) -> dict[Cell, int]:
        """The fewest steps over land from any of these hexes to each that can be reached, nearest first."""
        steps = dict.fromkeys(starts, 0)
        queue = deque(steps)
        while queue:
            cell = queue.popleft()
            for near in self.neighbours(cell):
                if near not in steps and self.looks[near] != "water":
                    steps[near] = steps[cell] + 1
                    queue.append(near)
        return steps
