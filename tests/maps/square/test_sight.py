import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from tests.support.maps.squares import as_known, cells_of, opaque, plan, random_plan, unblocked
from wending.maps.square.map import Wall, covered, steps_between
from wending.maps.square.sight import beside, clear_line, in_sight

ROOM = [Wall(2, 2, 5, 2), Wall(5, 2, 5, 5), Wall(5, 5, 2, 5), Wall(2, 5, 2, 2)]


@pytest.mark.parametrize(("side", "count", "seeds"), [(8, 12, 40), (56, 60, 3), (56, 400, 2)])
def test_sight_is_shapelys(side, count, seeds):
    for seed in range(seeds):
        (land, doors), random = random_plan(seed, side, count), Random(seed)
        cells = cells_of(land)
        for eye in random.sample(cells, 4):
            radius = random.choice([1, side // 4, side // 2, side])
            pairs = [(eye, cell) for cell in cells if 0 < steps_between(eye, cell) <= radius]
            expected = {cell for _, cell in unblocked(opaque([*land.walls, *doors]), pairs)}
            assert in_sight(land, doors, eye, radius) == {eye, *expected}


@pytest.mark.parametrize("solid", [False, True])
def test_clear_lines_are_shapelys(solid):
    for seed in range(20):
        (land, doors), random = random_plan(seed), Random(seed)
        pairs = [tuple(random.sample(cells_of(land), 2)) for _ in range(100)]
        walls = [*land.walls, *doors]
        expected = unblocked(walls if solid else opaque(walls), pairs)
        assert {pair for pair in pairs if clear_line(land, doors, *pair, solid=solid)} == expected


@pytest.mark.parametrize(
    ("wall", "hidden"),
    [
        (Wall(1, 1, 1, 1), {(1, 1), (2, 2)}),
        (Wall(2.25, 0.5, 1.75, 0.5), {(2, 0)}),
        (Wall(2.5, 2.5, 9, 2.5), {(2, 2)}),
        (Wall(0, 1, 1, 0), set(covered((0, 0), 3, 3)) - {(0, 0)}),
        (Wall(1, -9, 1, 9, see_through=True), set()),
    ],
    ids=["a point on a corner", "edge on", "ending on a centre", "through the eye", "a window"],
)
def test_a_touch_blocks(wall, hidden):
    land = plan(3, 3, [wall])
    assert set(cells_of(land)) - in_sight(land, (), (0, 0), 5) == hidden
    assert {cell for cell in cells_of(land) if not clear_line(land, (), (0, 0), cell)} == hidden


def test_a_sealed_room_is_unseen_from_every_square_outside():
    land, inside = plan(8, 8, ROOM), set(covered((2, 2), 3, 3))
    for each in (land, as_known(land)):
        for eye in cells_of(land):
            assert in_sight(each, (), eye, 60) & inside == (inside if eye in inside else set())


def test_sight_follows_changes_to_doors_walls_and_squares():
    land, door = plan(3, 1), Wall(1, 0, 1, 1)
    assert in_sight(land, [], (0, 0), 2) == {(0, 0), (1, 0), (2, 0)}
    assert in_sight(land, [], (0, 0), 0) == {(0, 0)}
    assert in_sight(land, [door], (0, 0), 2) == {(0, 0)}
    assert in_sight(replace(land, walls=(door,)), [], (0, 0), 2) == {(0, 0)}
    assert in_sight(replace(land, squares=land.squares.put([((1, 0), None)])), [], (0, 0), 2) == {(0, 0), (2, 0)}


def test_sight_and_clear_lines_agree_on_knowledge():
    for seed in range(10):
        land, doors = random_plan(seed)
        believed, cells = as_known(land, doors), cells_of(land)
        for eye in cells[::12]:
            assert in_sight(believed, doors, eye, 8) == {
                each for each in cells if clear_line(believed, doors, eye, each)
            }


@pytest.mark.parametrize(
    ("door", "walls", "expected"),
    [
        (Wall(3, 2, 3, 3), [Wall(3, 0, 3, 2), Wall(3, 3, 3, 6)], [(2, 2), (3, 2)]),
        (Wall(3, 2, 3, 3), [Wall(3, 0, 3, 6)], [(2, 2), (3, 2)]),
        (Wall(2, 3, 4, 3), [], [(2, 2), (2, 3), (3, 2), (3, 3)]),
        (Wall(3.25, 2, 3.25, 3), [Wall(0, 2, 6, 2), Wall(0, 3, 6, 3)], [(2, 2), (3, 2)]),
        (Wall(3.5, 2, 3.5, 3), [Wall(0, 2, 6, 2), Wall(0, 3, 6, 3)], [(2, 2), (3, 2), (4, 2)]),
        (Wall(2, 3, 3, 2), [Wall(0, 5, 2, 3), Wall(3, 2, 5, 0)], [(1, 2), (2, 1), (2, 2), (2, 3), (3, 2)]),
        (Wall(3.25, 2, 3.25, 3), [Wall(3, 0, 3, 6)], [(3, 1), (3, 2), (3, 3)]),
    ],
    ids=["plain", "on a wall", "double", "off the grid", "through a centre", "slanted", "behind a wall"],
)
def test_the_squares_beside_a_door(door, walls, expected):
    land = plan(6, 6, walls)
    assert list(beside(land, door)) == expected
    seen = [cell for cell in cells_of(land) if cell[0] < 3]
    assert list(beside(as_known(land, [door], seen), door)) == [cell for cell in expected if cell in seen]


def test_numpy_is_not_loaded_until_someone_looks():
    script = "import sys; from wending.maps.square import seen_walls, sight, walking; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
