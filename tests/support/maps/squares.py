"""Square maps for tests of geometry, and shapely's answers about them."""

from itertools import pairwise
from random import Random

import shapely
from msgspec.structs import replace

from wending.maps.layer import Layer
from wending.maps.square.map import GRAIN, Square, SquareMap, Wall, covered
from wending.maps.square.seen_walls import bounded

CORNER = (-4, 12)
"""Random maps start here, so that they lie across four chunks and have negative columns."""


def plan(width, height, walls=(), corner=(0, 0), without=()):
    squares = Layer().put((cell, Square()) for cell in covered(corner, width, height) if cell not in without)
    return SquareMap("m", "Test", "test", squares=squares, walls=tuple(walls))


def cells_of(land):
    return [cell for cell, _ in land.squares.items()]


def random_walls(random: Random, side, count):
    """Random walls. The coarser grains put many through centres and corners, and in line with each other."""
    walls = []
    for _ in range(count):
        grain = random.choice([1, 2, 2, 4, 256, 256])
        x, y = (at + random.randint(0, side * grain) / grain for at in CORNER)
        across, down = (random.randint(-3 * grain, 3 * grain) / grain for _ in "xy")
        across, down = random.choice([(across, down)] * 4 + [(across, 0), (0, down), (across, across), (0, 0)])
        walls.append(Wall(x, y, x + across, y + down, random.random() < 0.15))
    return walls


def random_plan(seed, side=8, count=12):
    """A map with a few holes in it, and its shut doors."""
    random = Random(seed)
    holes = random.sample(covered(CORNER, side, side), side // 2)
    return plan(side, side, random_walls(random, side, count), CORNER, holes), random_walls(random, side, 2)


def as_known(land, doors=(), cells=None):
    """The map as it is known to someone who has seen these squares, or all of them."""
    seen = bounded(land, (), doors, cells_of(land) if cells is None else cells)
    squares = Layer().put((cell, Square(walls=walls, shape=shape)) for cell, (walls, shape) in seen.items())
    return replace(land, squares=squares, walls=())


def figure(wall):
    ends = [(wall.x1, wall.y1), (wall.x2, wall.y2)]
    return shapely.Point(ends[0]) if ends[0] == ends[1] else shapely.LineString(ends)


def unblocked(walls, pairs):
    """The pairs of squares whose centre-to-centre line touches none of the walls."""
    lines = shapely.linestrings([[(x + 0.5, y + 0.5) for x, y in pair] for pair in pairs])
    blocked = set(shapely.STRtree([figure(wall) for wall in walls]).query(lines, "intersects")[0].tolist())
    return {pair for at, pair in enumerate(pairs) if at not in blocked}


def opaque(walls):
    return [wall for wall in walls if not wall.see_through]


def seen_everywhere(walls, secret=(), doors=()):
    land = plan(6, 6, walls)
    return bounded(land, secret, doors, cells_of(land))


def split(wall, *shares):
    """A wall in parts, with the joints rounded to the grain."""
    ends = [(wall.x1, wall.x2), (wall.y1, wall.y2)]
    joints = [[round((a + (b - a) * share) * GRAIN) / GRAIN for a, b in ends] for share in (0, *shares, 1)]
    return [Wall(*a, *b, wall.see_through) for a, b in pairwise(joints)]
