from itertools import combinations, pairwise
from random import Random

import pytest
import shapely
from msgspec.structs import astuple, replace

from tests.support.maps.squares import as_known, cells_of, figure, opaque, plan, random_plan, seen_everywhere, split
from wending.maps.square.map import GRAIN, Wall
from wending.maps.square.seen_walls import bounded
from wending.maps.square.sight import clear_line, in_sight


def seen_part(cell, walls):
    """Shapely's answer: the square and its neighbours, less the shadow of each wall."""
    x, y = cell[0] + 0.5, cell[1] + 0.5
    seen = square = shapely.box(x - 1.5, y - 1.5, x + 1.5, y + 1.5)
    for wall in opaque(walls):
        if figure(wall).intersects(shapely.Point(x, y)):
            return shapely.Point(x, y)
        if (part := figure(wall) & square).length:
            far = [(x + (a - x) * 1e5, y + (b - y) * 1e5) for a, b in part.coords]
            seen -= shapely.MultiPoint([*part.coords, *far]).convex_hull
    return seen


def test_a_long_wall_is_told_a_square_at_a_time():
    told = seen_everywhere([Wall(2, 32, 2, 1)])
    assert told[1, 3] == told[2, 3] == ((Wall(2, 3, 2, 4),), ())
    assert told[1, 0] == ((Wall(2, 1, 2, 1),), ())
    assert told[0, 3] == ((), ())


def test_a_wall_or_a_door_cuts_a_square_and_a_window_does_not():
    line, near_side = Wall(1.75, 0, 1.75, 6), ((1, 1), (1.75, 1), (1.75, 2), (1, 2))
    assert seen_everywhere([line])[1, 1] == ((Wall(1.75, 1, 1.75, 2),), near_side)
    assert seen_everywhere([], doors=[line])[1, 1] == ((), near_side)
    assert seen_everywhere([replace(line, see_through=True)])[1, 1] == ((Wall(1.75, 1, 1.75, 2, True),), ())


def ring(*corners):
    return [Wall(*a, *b) for a, b in pairwise([*corners, corners[0]])]


@pytest.mark.parametrize(
    "corners",
    [
        [(3.5, 0.5), (6.5, 3.5), (3.5, 6.5), (0.5, 3.5)],
        [(0.75, 0.625), (6.25, 0.625), (6.25, 6.5), (0.75, 6.5)],
        [(1.75, 0.625), (6.25, 1.75), (5.125, 6.25), (0.625, 5.125)],
    ],
)
def test_a_room_off_the_grid_is_told_with_all_its_floor_and_wall(corners):
    land, room = plan(7, 7, ring(*corners)), shapely.Polygon(corners)
    told = bounded(land, (), (), in_sight(land, (), (3, 3), 6))
    floor = [
        shapely.Polygon(shape) if shape else shapely.box(x, y, x + 1, y + 1) for (x, y), (_, shape) in told.items()
    ]
    drawn = shapely.union_all([figure(piece) for pieces, _ in told.values() for piece in pieces])
    assert room.buffer(1e-9).covers(shapely.union_all(floor))
    assert shapely.union_all(floor).area > room.area - 0.1
    assert drawn.buffer(3 / GRAIN).covers(room.boundary)


def test_a_wall_through_a_neighbour_is_told_only_if_it_hides_the_centre():
    assert seen_everywhere([Wall(2.25, 0, 2.25, 6)])[1, 1] == (
        (Wall(2.25, 1, 2.25, 2),),
        ((1, 1), (2.25, 1), (2.25, 2), (1, 2)),
    )
    assert seen_everywhere([Wall(2.75, 0, 2.75, 6)])[1, 1] == ((), ())


def test_a_square_with_a_wall_through_its_centre_shows_only_that_wall():
    assert seen_everywhere([Wall(0, 0, 6, 6), Wall(1, 2, 2, 2)])[1, 1] == ((Wall(1, 1, 2, 2),), ((1.5, 1.5),) * 3)


@pytest.mark.parametrize(
    "wall", [Wall(3, 0, 3, 6), Wall(0, 2.25, 6, 2.25), Wall(0, 0.25, 6, 3.25), Wall(0, 6, 6, 0), Wall(0.5, 0, 5.5, 6)]
)
@pytest.mark.parametrize("shares", [(0.25, 0.5), (0.3125, 0.375)])
def test_a_secret_door_is_told_exactly_as_wall(wall, shares):
    before, door, after = split(wall, *shares)
    assert seen_everywhere([after, before], [door]) == seen_everywhere([wall]) == seen_everywhere([wall], [door])


def test_a_secret_door_rounded_off_a_slanted_wall_leaves_no_joint():
    for seed in range(60):
        random = Random(seed)
        a, b = (random.randint(0, 6 * GRAIN) / GRAIN for _ in "ab")
        wall = random.choice([Wall(-1, a, 7, b), Wall(a, -1, b, 7)])
        before, door, after = split(wall, random.uniform(0.2, 0.45), random.uniform(0.55, 0.8))
        joints = {(door.x1, door.y1), (door.x2, door.y2)}
        plain = seen_everywhere([wall])
        for cell, (pieces, shape) in seen_everywhere([before, after], [door]).items():
            if any((x // 1, y // 1) == cell and x % 1 and y % 1 for x, y in joints):
                # A side that passes within a grain of the centre may go by way of it.
                centre = {(cell[0] + 0.5, cell[1] + 0.5)}
                assert len(pieces) == len(plain[cell][0])
                assert len(set(shape) - centre) == len(set(plain[cell][1]) - centre)
                assert figure(wall).buffer(1.5 / GRAIN).covers(figure(pieces[0]))


def test_how_walls_are_split_and_listed_changes_nothing():
    for seed in range(15):
        land, doors = random_plan(seed)
        coarse = [wall for wall in land.walls if all(each * 4 % 1 == 0 for each in astuple(wall))]
        parts = [part for wall in coarse for part in [*split(wall, 0.125, 0.75), split(wall, 0.5)[0]]]
        turned = [Wall(part.x2, part.y2, part.x1, part.y1, part.see_through) for part in reversed(parts)]
        whole, broken = (replace(land, walls=tuple(walls)) for walls in (coarse, turned))
        assert bounded(whole, (), doors, cells_of(land)) == bounded(broken, (), doors, cells_of(land))


@pytest.mark.parametrize(
    "front",
    [
        Wall(2, 0, 2, 4),
        Wall(1.75, 0, 1.75, 4),
        Wall(1.5, 0, 2.5, 4),
        Wall(1, 0, 3, 4),
        Wall(2.25, 0, 2.25, 4),
        Wall(1.5, 0, 3.5, 4),
    ],
)
@pytest.mark.parametrize("is_door", [False, True])
def test_nothing_behind_a_wall_or_a_shut_door_shows(front, is_door):
    walls, doors = ([], [front]) if is_door else ([front], [])
    bare, random = seen_everywhere(walls, doors=doors)[1, 1], Random(1)

    def behind():
        y = random.randint(6, 18) / 8
        return front.x1 + (front.x2 - front.x1) * y / 4 + random.choice([0, 0, 0.125, 0.5]), y

    for _ in range(40):
        ends = [(behind(), behind()) for _ in range(3)]
        beyond = [Wall(*a, b[0] + 1 / GRAIN, b[1], random.random() < 0.3) for a, b in ends]
        assert seen_everywhere([*walls, *beyond], doors=doors)[1, 1] == bare


def test_shapes_lie_just_inside_shapelys_and_pieces_along_them():
    for seed in range(20):
        land, doors = random_plan(seed, count=20)
        walls = shapely.GeometryCollection([figure(wall) for wall in land.walls]).buffer(3 / GRAIN)
        for cell, (pieces, shape) in bounded(land, (), doors, cells_of(land)).items():
            square, seen = shapely.box(*cell, cell[0] + 1, cell[1] + 1), seen_part(cell, [*land.walls, *doors])
            told = shapely.make_valid(shapely.Polygon(shape), method="structure") if shape else square
            assert (told - seen).area < 1e-9
            assert ((seen & square) - told).area < 0.03
            for piece in pieces:
                assert all(each * GRAIN % 1 == 0 for each in astuple(piece))
                assert square.buffer(1, join_style="mitre").covers(figure(piece))
                assert walls.covers(figure(piece))
                assert not seen.area or seen.buffer(3 / GRAIN).covers(figure(piece))


def test_lines_between_known_squares_are_as_clear_as_in_truth():
    for seed in range(8):
        random = Random(seed)
        starts = [(random.randint(0, 6), random.randint(0, 6), random.randint(0, 3)) for _ in range(6)]
        walls = [random.choice([Wall(x, y, x + far, y), Wall(x, y, x, y + far)]) for x, y, far in starts]
        land = plan(6, 6, walls)
        believed = as_known(land)
        for a, b in combinations(cells_of(land), 2):
            assert clear_line(believed, (), a, b) == clear_line(land, (), a, b)
