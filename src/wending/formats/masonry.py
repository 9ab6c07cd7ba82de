"""Walls for a dungeon whose file gives only its floor."""

from collections.abc import Collection, Iterator
from itertools import groupby
from math import atan2, cos, hypot, pi, sin, tau

from wending.formats.plan import walls_through
from wending.maps.grid import Cell
from wending.maps.squares import Wall

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_PILLAR_RADIUS = 1 / 6
_PILLAR_FACES = 8
_ARC_PIECES = 6


def edge(cell: Cell, side: Cell) -> Wall:
    """Between a square and the next one towards `side`."""
    x, y = float(cell[0] + (side[0] > 0)), float(cell[1] + (side[1] > 0))
    return Wall(x, y, x + abs(side[1]), y + abs(side[0]))


def outline(floor: Collection[Cell]) -> Iterator[Wall]:
    """Where floor meets rock, with each straight stretch as one wall."""
    for across, down in _SIDES:
        bare = [(x, y) for x, y in floor if (x + across, y + down) not in floor]
        lined_up = sorted((x, y, (x, y)) if across else (y, x, (x, y)) for x, y in bare)
        for _, stretch in groupby(enumerate(lined_up), key=lambda each: (each[1][0], each[1][1] - each[0])):
            edges = [edge(cell, (across, down)) for _, (_, _, cell) in stretch]
            yield Wall(edges[0].x1, edges[0].y1, edges[-1].x2, edges[-1].y2)


def pillar(x: float, y: float) -> list[Wall]:
    turns = [tau * face / _PILLAR_FACES for face in (*range(_PILLAR_FACES), 0)]
    return list(walls_through((x + _PILLAR_RADIUS * cos(turn), y + _PILLAR_RADIUS * sin(turn)) for turn in turns))


def rounded(floor: Collection[Cell], corner: Cell, width: int, height: int) -> list[Wall]:
    """Four arcs that cut off a room's corners, and leave the middle square of each side for a door.

    There are none if the room has no such squares, or a way in anywhere else.
    """
    if width != height or width % 2 == 0 or width == 1:
        return []
    half = width // 2
    x, y = corner[0] + half, corner[1] + half
    beyond = (
        (x + across * (half + 1) + down * step, y + down * (half + 1) + across * step)
        for across, down in _SIDES
        for step in range(-half, half + 1)
        if step
    )
    if any(cell in floor for cell in beyond):
        return []
    radius, jamb = hypot(width / 2, 0.5), atan2(0.5, width / 2)
    sweep = [jamb + (pi / 2 - 2 * jamb) * piece / _ARC_PIECES for piece in range(_ARC_PIECES + 1)]
    arcs = ([quarter * pi / 2 + turn for turn in sweep] for quarter in range(4))
    return [
        wall
        for arc in arcs
        for wall in walls_through((x + 0.5 + radius * cos(turn), y + 0.5 + radius * sin(turn)) for turn in arc)
    ]
