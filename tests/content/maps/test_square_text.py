from typing import get_args

import pytest

from wending.content.maps.square_text import read_plan
from wending.maps.square.map import Ground, Wall


def test_each_straight_stretch_of_the_outline_is_one_wall():
    slanted = Wall(1, 1, 2, 2)
    draft = read_plan("####\n#...\n ...", [slanted], name="Cell", dark=False)
    assert set(draft.walls) == {Wall(1, 1, 4, 1), Wall(1, 3, 4, 3), Wall(1, 1, 1, 3), Wall(4, 1, 4, 3), slanted}
    assert (draft.name, draft.dark, len(draft.squares), draft.squares[0][0]) == ("Cell", False, 6, (1, 1))


def test_there_is_a_sign_for_every_ground_and_for_bridges():
    squares = [square for _, square in read_plan(".:~W@OLI*=H").squares]
    assert {square.ground for square in squares} == set(get_args(Ground))
    assert [square.ground for square in squares if square.bridge] == ["deep water", "pit"]


@pytest.mark.parametrize(
    ("text", "lines", "visibility", "locked"),
    [
        (".+.", (Wall(1, 0, 1, 1),), "obvious", False),
        (".\n+\n.", (Wall(0, 1, 1, 1),), "obvious", False),
        (".S.", (Wall(1, 0, 1, 1), Wall(2, 0, 2, 1)), "hidden", False),
        (".P.", (Wall(1, 0, 1, 1, see_through=True),), "obvious", True),
    ],
)
def test_a_door_bars_its_passage(text, lines, visibility, locked):
    (door,) = read_plan(text).features
    assert (door.lines, door.visibility, door.locked, door.state) == (lines, visibility, locked, "closed")


@pytest.mark.parametrize(("text", "cause"), [("..\n.?", "'\\?' at 1,1"), (".+.\n...", "door at 1,0")])
def test_a_slip_of_the_pen_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_plan(text)
