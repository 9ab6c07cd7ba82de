"""Choosing the squares of a room on which things go."""

from collections.abc import Mapping, Sequence

from wending.generation.chance import Chance
from wending.generation.dungeons.floor_plan import step
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Ground, steps_between
from wending.maps.square.outline import SIDES


class Spots:
    """Hands out a room's squares, each once. An aisle is kept clear of furniture from every threshold to the others."""

    def __init__(self, chance: Chance, floor: Mapping[Cell, Ground], middle: Cell, thresholds: Sequence[Cell]) -> None:
        self._middle, self._thresholds = middle, thresholds
        self._free = chance.shuffled(cell for cell, ground in floor.items() if ground != "pit")
        self._floor = floor
        self._aisle = _aisle(set(self._free), min(self._free, key=self._from_the_middle), thresholds)

    def by_a_wall(self) -> Cell:
        """A dry square off the aisle, against a wall, and apart from whatever else has been put down."""

        def unfitness(cell: Cell) -> tuple[bool, bool, bool, bool]:
            beside = [step(cell, side) for side in SIDES]
            crowded = any(near in self._floor and near not in free for near in beside)
            in_the_open = all(near in self._floor for near in beside)
            return cell in self._aisle, crowded, self._floor[cell] == "shallow water", in_the_open

        free = set(self._free).difference(self._thresholds)
        return self._take(min(self._free, key=unfitness))

    def underfoot(self) -> Cell:
        """A square of the aisle on which someone will tread, but far enough in that they see the room first."""
        return self._take(min(self._free, key=lambda cell: (cell not in self._aisle, abs(self._from_a_door(cell) - 2))))

    def in_the_open(self) -> Cell:
        """A square near the middle, and off the aisle if there is any."""
        return self._take(min(self._free, key=lambda cell: (cell in self._aisle, self._from_the_middle(cell))))

    def _from_the_middle(self, cell: Cell) -> int:
        return steps_between(cell, self._middle)

    def _from_a_door(self, cell: Cell) -> int:
        return min(steps_between(cell, threshold) for threshold in self._thresholds)

    def _take(self, cell: Cell) -> Cell:
        self._free.remove(cell)
        return cell


def _aisle(floor: set[Cell], hub: Cell, thresholds: Sequence[Cell]) -> set[Cell]:
    """The squares of a shortest walk from each threshold to the hub."""
    towards_hub, queue = {hub: hub}, [hub]
    for cell in queue:
        for side in SIDES:
            if (near := step(cell, side)) in floor and near not in towards_hub:
                towards_hub[near] = cell
                queue.append(near)
    aisle: set[Cell] = set()
    for start in thresholds:
        cell = start
        while cell not in aisle:
            aisle.add(cell)
            cell = towards_hub[cell]
    return aisle
