"""Cutting and building walls."""

import pytest

from wending.maps.square.map import Wall
from wending.maps.square.walling import cut_away, put_up


@pytest.mark.parametrize(
    ("wall", "gap", "left"),
    [
        (Wall(0, 1, 5, 1), Wall(2, 1, 3, 1), [Wall(0, 1, 2, 1), Wall(3, 1, 5, 1)]),
        (Wall(5, 1, 0, 1, True), Wall(0, 1, 3, 1), [Wall(5, 1, 3, 1, True)]),
        (Wall(2, 0, 2, 4), Wall(0, 1, 5, 1), [Wall(2, 0, 2, 4)]),
        (Wall(0, 0, 2, 0), Wall(2, 0, 3, 0), [Wall(0, 0, 2, 0)]),
        (Wall(0, 0, 4, 2), Wall(1, 0, 3, 3), [Wall(0, 0, 1, 0.5), Wall(3, 1.5, 4, 2)]),
        (Wall(1, 1, 2, 2), Wall(0, 3, 3, 0), []),
    ],
    ids=["along it", "drawn backwards", "across it", "end to end", "slanted through a box", "within a box"],
)
def test_a_gap_takes_only_what_lies_in_it(wall, gap, left):
    assert list(cut_away([wall], [gap])) == left


def test_a_new_wall_replaces_bars_and_leaves_a_door_clear():
    walls = put_up([Wall(0, 0, 2, 0, True)], [Wall(1, 0, 5, 0)], [Wall(3, 0, 4, 0)])
    assert walls == (Wall(0, 0, 1, 0, True), Wall(1, 0, 3, 0), Wall(4, 0, 5, 0))
