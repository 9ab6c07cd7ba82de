"""Sight from one square to all round it at once, by a sweep over every direction in which a centre lies.

Nothing here is approximate. Products of lengths on the grain fit in a float, and each comparison is between single
quotients of them, which round alike when they are equal and stay apart when they are not.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wending.maps.hex.grid import Cell
from wending.maps.identity_cache import Same
from wending.maps.layer import CHUNK, Layer
from wending.maps.square.map import Square
from wending.maps.square.wall_index import WallIndex

Floats = NDArray[np.float64]
Whole = NDArray[np.intp]

NEAR = 6
"""Walls within this many steps are tried first. In a room they settle nearly every ray, and the rest are never read."""


class _Rays(NamedTuple):
    """Directions in order of bearing, each as the `x` and `y` of its nearest centre, which is `stride` steps away."""

    bearing: Floats
    x: Floats
    y: Floats
    stride: Floats


def swept(walls: WallIndex, eye: Cell, radius: int) -> frozenset[Cell]:
    """The map's squares within `radius` whose centres are in sight, and the eye's own."""
    rays = _rays(radius)
    # How many strides along each ray sight is stopped.
    stops = (radius + 0.5) / rays.stride
    done = -1
    for reach in _reaches(radius):
        going = np.flatnonzero(stops * rays.stride > done)
        if not len(going):
            break
        ends = _ring(walls, eye, done, reach)
        stops[going] = _stopped(_Rays(*(each[going] for each in rays)), stops[going], ends)
        done = reach
    ray, strides = _spread(np.ones(len(stops), np.intp), np.maximum(np.ceil(stops).astype(np.intp) - 1, 0))
    x, y = (rays.x[ray] * strides).astype(np.intp) + eye[0], (rays.y[ray] * strides).astype(np.intp) + eye[1]
    return frozenset([eye, *_on_map(walls.squares, x, y)])


def _reaches(radius: int) -> Iterator[int]:
    reach = NEAR
    while reach * 2 <= radius:
        yield reach
        reach *= 4
    yield radius


@lru_cache(maxsize=32)
def _rays(radius: int) -> _Rays:
    across, down = np.mgrid[-radius : radius + 1, -radius : radius + 1]
    nearest = np.gcd(across, down) == 1
    x, y = across[nearest].astype(np.float64), down[nearest].astype(np.float64)
    order = np.argsort(_bearing(x, y))
    x, y = x[order], y[order]
    return _Rays(_bearing(x, y), x, y, np.maximum(abs(x), abs(y)))


def _bearing(x: Floats, y: Floats) -> Floats:
    """A number from -1 up to 3 that grows with the angle."""
    slant = y / (abs(x) + abs(y))
    return np.where(x < 0, 2 - slant, slant)


def _ring(walls: WallIndex, eye: Cell, done: int, reach: int) -> Floats:
    """Rows of x1, y1, x2, y2, measured from the eye, of the walls whose boxes come within `reach` but not `done`."""
    columns, rows = (range((at - reach) // CHUNK, (at + reach) // CHUNK + 1) for at in eye)
    near = [block.opaque for key in product(columns, rows) for block in walls.blocks(key)]
    ends: Floats = (np.concatenate([np.empty((0, 4)), *near]) - (np.array(eye * 2) + 0.5)).T
    gaps = np.maximum(np.minimum(ends[:2], ends[2:]), -np.maximum(ends[:2], ends[2:]))
    gap = np.maximum(np.maximum(gaps[0], gaps[1]), 0)
    return ends[:, (gap > done) & (gap <= reach)]


def _stopped(rays: _Rays, stops: Floats, ends: Floats) -> Floats:
    """The rays' `stops`, each brought in to where it first touches one of these walls."""
    x1, y1, x2, y2 = ends
    turn = x1 * y2 - y1 * x2
    normal_x, normal_y = y2 - y1, x1 - x2
    offset = turn
    edge_on = turn == 0
    if edge_on.any():
        if (edge_on & (x1 * x2 + y1 * y2 <= 0)).any():
            return np.zeros_like(stops)
        # A wall seen edge on stops its one ray as would a wall across its nearer end.
        near_x, near_y = np.where(abs(x1) + abs(y1) <= abs(x2) + abs(y2), ends[:2], ends[2:])
        normal_x, normal_y = np.where(edge_on, near_x, normal_x), np.where(edge_on, near_y, normal_y)
        offset = np.where(edge_on, near_x**2 + near_y**2, turn)
    one, other = _bearing(x1, y1), _bearing(x2, y2)
    left, right = np.where(turn < 0, other, one), np.where(turn < 0, one, other)
    first, last = rays.bearing.searchsorted(left, "left"), rays.bearing.searchsorted(right, "right")
    # The rays of a wall that spans the end of the bearings run on round to their start.
    wall, ray = _spread(first, last - first + len(stops) * (right < left))
    ray[ray >= len(stops)] -= len(stops)
    np.minimum.at(stops, ray, offset[wall] / (rays.x[ray] * normal_x[wall] + rays.y[ray] * normal_y[wall]))
    return stops


def _spread(firsts: Whole, counts: Whole) -> tuple[Whole, Whole]:
    """Ranges laid end to end: for each number in them, which range it is from, and the number."""
    owners = np.arange(len(counts)).repeat(counts)
    return owners, np.arange(len(owners)) + (firsts - counts.cumsum() + counts)[owners]


def _on_map(squares: Layer[Square], x: Whole, y: Whole) -> Iterator[Cell]:
    if not len(x):
        return iter(())
    columns, rows = (range(int(each.min()) // CHUNK, int(each.max()) // CHUNK + 1) for each in (x, y))
    present = np.zeros((len(columns), CHUNK, len(rows), CHUNK), np.bool_)
    for column, row in product(columns, rows):
        if chunk := squares.chunks.get((column, row)):
            present[column - columns[0], :, row - rows[0]] = _present(Same(chunk))
    kept = present.reshape(len(columns) * CHUNK, -1)[x - columns[0] * CHUNK, y - rows[0] * CHUNK]
    return zip(x[kept].tolist(), y[kept].tolist(), strict=True)


@lru_cache(maxsize=1024)
def _present(chunk: Same[tuple[Square | None, ...]]) -> NDArray[np.bool_]:
    return np.array([square is not None for square in chunk.value]).reshape(CHUNK, CHUNK)
