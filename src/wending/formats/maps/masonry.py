"""Walls for the formats of square maps: plain runs, pillars and round rooms."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from math import atan2, cos, hypot, pi, sin, tau

from wending.maps.hex.grid import Cell
from wending.maps.square.map import GRAIN, Point, Wall
from wending.maps.square.outline import SIDES

_PILLAR_RADIUS = 1 / 6
_PILLAR_FACES = 8
_ARC_PIECES = 6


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
        for across, down in SIDES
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


def walls_through(points: Iterable[Point], *, see_through: bool = False) -> Iterator[Wall]:
    """Walls from each point to the next, with their ends rounded to `GRAIN`. Any that then has no length is dropped."""
    snapped = ((round(x * GRAIN) / GRAIN, round(y * GRAIN) / GRAIN) for x, y in points)
    return (Wall(*start, *end, see_through) for start, end in pairwise(snapped) if start != end)
