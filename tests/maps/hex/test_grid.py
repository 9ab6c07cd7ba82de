from itertools import pairwise, product
from math import dist, sqrt

import pytest

from wending.maps.hex.grid import SIDES, HexGrid, cell_of, label_of, opposite

CELLS = list(product(range(-3, 4), repeat=2))


@pytest.fixture(params=list(product([False, True], ["odd", "even"])), ids=str)
def grid(request):
    return HexGrid(*request.param)


def centre(grid, cell):
    """Where a hex is drawn, with neighbours one apart and y running down."""
    along, line = cell if grid.pointy else cell[::-1]
    along += 0.5 * (line % 2 == {"odd": 1, "even": 0}[grid.shoved])
    return (along, line * sqrt(3) / 2) if grid.pointy else (line * sqrt(3) / 2, along)


@pytest.mark.parametrize(
    ("cell", "label"),
    [((3, 2), "0302"), ((0, 0), "0000"), ((-1, -2), "-01-02"), ((1, -2), "01-02"), ((100, 5), "100.05")],
)
def test_a_label_is_column_then_row(cell, label):
    assert label_of(cell) == label


def test_labels_round_trip():
    for cell in product([-9999, -100, -99, -10, -1, 0, 1, 9, 10, 99, 100, 9999], repeat=2):
        assert cell_of(label_of(cell)) == cell


@pytest.mark.parametrize("text", ["", "101", "01011", "01 01", "north", "1.", "\u0660\u0661" * 2, "10000.01"])
def test_other_text_is_no_label(text):
    assert cell_of(text) is None


def test_sides_run_clockwise_as_the_map_is_drawn(grid):
    h = sqrt(3) / 2
    flat = [(0, -1), (h, -0.5), (h, 0.5), (0, 1), (-h, 0.5), (-h, -0.5)]
    pointy = [(0.5, -h), (1, 0), (0.5, h), (-0.5, h), (-1, 0), (-0.5, -h)]
    for cell, side in product(CELLS, SIDES):
        (x, y), (near_x, near_y) = centre(grid, cell), centre(grid, grid.neighbour(cell, side))
        assert (near_x - x, near_y - y) == pytest.approx((pointy if grid.pointy else flat)[side])


def test_neighbours_face_each_other(grid):
    for cell, side in product(CELLS, SIDES):
        assert grid.side_towards(grid.neighbour(cell, side), cell) == opposite(side)
    assert grid.side_towards((0, 0), (0, 0)) is None
    assert grid.side_towards((0, 0), (0, 2)) is None


@pytest.mark.parametrize("start", [(0, 0), (1, 2), (-3, -1)])
def test_distance_and_within_count_steps(grid, start):
    reached = {start}
    for steps, size in enumerate([1, 7, 19, 37], 1):
        assert sorted(grid.within(start, steps - 1)) == sorted(reached)
        assert len(reached) == size
        ring = {grid.neighbour(cell, side) for cell in reached for side in SIDES} - reached
        assert {grid.distance(start, cell) for cell in ring} == {steps}
        reached |= ring


def test_a_line_is_a_shortest_run_that_keeps_to_the_ruler(grid):
    for start, end in product([(0, 0), (-3, 1)], CELLS):
        line = grid.line(start, end)
        assert (line[0], line[-1], len(line)) == (start, end, grid.distance(start, end) + 1)
        assert all(grid.distance(*pair) == 1 for pair in pairwise(line))
        for index, cell in enumerate(line[1:], 1):
            ends = zip(centre(grid, start), centre(grid, end), strict=True)
            aim = [a + (b - a) * index / (len(line) - 1) for a, b in ends]
            assert dist(centre(grid, cell), aim) < 0.51
