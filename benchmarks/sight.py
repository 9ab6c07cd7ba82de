"""Sight on a large battle map, against shapely's prepared geometry. Run with `python -m benchmarks.sight`."""

import sys
from collections.abc import Callable
from random import Random
from time import perf_counter

import numpy as np
import shapely

from wending.maps.hex.grid import Cell
from wending.maps.layer import Layer
from wending.maps.square.map import GRAIN, Square, SquareMap, Wall, covered
from wending.maps.square.sight import in_sight

SIDE = 200
WALLS = 5_000
RADIUS = 24
EYES = 200

Look = Callable[[Cell], frozenset[Cell]]


def battle_map(side: int, count: int, random: Random) -> SquareMap:
    """A random square map. Half of its walls follow the grid, and half lie at any angle."""
    walls = []
    for _ in range(count // 2):
        x, y, length = random.randrange(side), random.randrange(side), random.randint(1, 3)
        walls.append(random.choice([Wall(x, y, x + length, y), Wall(x, y, x, y + length)]))
        left, top = (random.randrange(side * GRAIN) / GRAIN for _ in "xy")
        across, down = (random.randint(-2 * GRAIN, 2 * GRAIN) / GRAIN for _ in "xy")
        walls.append(Wall(left, top, left + across, top + down))
    squares = Layer[Square]().put((cell, Square()) for cell in covered((0, 0), side, side))
    return SquareMap("field", "Field", "grid", squares=squares, walls=tuple(walls))


def by_shapely(land: SquareMap) -> Look:
    """The baseline: one prepared geometry for all the walls, and one vectorised call for each look."""
    walls = shapely.MultiLineString([[(wall.x1, wall.y1), (wall.x2, wall.y2)] for wall in land.walls])
    shapely.prepare(walls)
    around = np.array([cell for cell in covered((-RADIUS, -RADIUS), 2 * RADIUS + 1, 2 * RADIUS + 1) if any(cell)])

    def look(eye: Cell) -> frozenset[Cell]:
        cells = around + eye
        cells = cells[((cells >= 0) & (cells < SIDE)).all(axis=1)]
        lines = shapely.linestrings(np.stack([np.broadcast_to(eye, cells.shape), cells], axis=1) + 0.5)
        return frozenset([eye, *map(tuple, cells[~shapely.intersects(walls, lines)].tolist())])

    return look


def timed(look: Look, eyes: list[Cell]) -> tuple[float, list[frozenset[Cell]]]:
    """Seconds for each look, and what was seen. The first look builds any index, and is not counted."""
    look(eyes[0])
    began = perf_counter()
    seen = [look(eye) for eye in eyes[1:]]
    return (perf_counter() - began) / len(seen), seen


def main() -> int:
    random = Random(1)
    land = battle_map(SIDE, WALLS, random)
    # No eye is used twice, so no answer is remembered.
    eyes = random.sample(covered((0, 0), SIDE, SIDE), EYES + 1)
    ours, seen = timed(lambda eye: in_sight(land, (), eye, RADIUS), eyes)
    theirs, expected = timed(by_shapely(land), eyes)
    wrong = sum(len(a ^ b) for a, b in zip(seen, expected, strict=True))
    print(f"{SIDE} by {SIDE} squares, {WALLS:,} walls, radius {RADIUS}, {EYES} looks")
    print(f"Squares that differ from shapely's: {wrong} of {sum(map(len, expected)):,} seen (must be 0)")
    print(f"Times as fast as shapely: {theirs / ours:.1f} (at least 2), {ours * 1e3:.2f} ms to {theirs * 1e3:.2f} ms")
    return int(wrong > 0 or theirs < 2 * ours)


if __name__ == "__main__":
    sys.exit(main())
