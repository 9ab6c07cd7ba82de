"""Walls along the edges of squares."""

from collections.abc import Collection, Iterator
from itertools import groupby

from wending.maps.hex.grid import Cell
from wending.maps.square.map import Wall

NORTH = (0, -1)
EAST = (1, 0)
SOUTH = (0, 1)
WEST = (-1, 0)
SIDES = (NORTH, EAST, SOUTH, WEST)


def edge(cell: Cell, side: Cell) -> Wall:
    """The wall between a square and the next one towards `side`."""
    x, y = float(cell[0] + (side[0] > 0)), float(cell[1] + (side[1] > 0))
    return Wall(x, y, x + abs(side[1]), y + abs(side[0]))


def outline(floor: Collection[Cell], open_to: Collection[Cell] = ()) -> Iterator[Wall]:
    """The walls where floor meets rock, one for each straight stretch. There is none towards what it is `open_to`."""
    for across, down in SIDES:
        bare = [(x, y) for x, y in floor if (near := (x + across, y + down)) not in floor and near not in open_to]
        lined_up = sorted((x, y, (x, y)) if across else (y, x, (x, y)) for x, y in bare)
        for _, stretch in groupby(enumerate(lined_up), key=lambda each: (each[1][0], each[1][1] - each[0])):
            edges = [edge(cell, (across, down)) for _, (_, _, cell) in stretch]
            yield Wall(edges[0].x1, edges[0].y1, edges[-1].x2, edges[-1].y2)
