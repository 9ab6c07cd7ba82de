"""A secret door in a wall that does not follow the grid is as hidden as any other."""

from random import Random

import pytest

from tests.game import dungeon
from tests.maps.test_bounds import everywhere, split
from wending.maps.squares import GRAIN, Wall

OFF_THE_GRID = [Wall(3.25, 0, 3.25, 6), Wall(2.75, 0, 2.75, 6), Wall(2.125, 0, 3.875, 6), Wall(2, 0, 4, 6)]


def hall(new_game, wall, *, dark=False):
    return dungeon(new_game, "......\n" * 6, dark=dark, walls=[wall], Ash="0,2")


def drawn(game):
    return dict(game.vantage("Ash").scene.land.squares.items())


def test_in_a_slanted_wall_it_is_told_to_the_grain_as_wall():
    for seed in range(30):
        random = Random(seed)
        a, b = (random.randint(0, 6 * GRAIN) / GRAIN for _ in "ab")
        wall = random.choice([Wall(-1, a, 7, b), Wall(a, -1, b, 7)])
        before, door, between, other, after = split(
            wall, *(random.uniform(at, at + 0.1) for at in (0.2, 0.4, 0.6, 0.8))
        )
        assert everywhere([after, before, between], [other, door]) == everywhere([wall]) == everywhere([wall], [door])


@pytest.mark.parametrize("wall", OFF_THE_GRID, ids=str)
def test_it_is_hung_in_the_wall_and_not_beside_it(new_game, wall):
    plain, secret = hall(new_game, wall), hall(new_game, wall)
    secret.do("door", at="2,2", side="east", secret=True)
    assert secret.sent_without_ids("Ash") == plain.sent_without_ids("Ash")
    secret.do("reveal", feature="Door")
    secret.do("move", by="Ash", to="2,2")
    secret.do("open", by="Ash", feature="Door")
    secret.do("move", by="Ash", to="3,2")
    assert secret.where("Ash") == "3,2"


@pytest.mark.parametrize("wall", OFF_THE_GRID, ids=str)
def test_finding_it_or_hiding_it_again_redraws_squares_that_are_out_of_sight(new_game, wall):
    game, everything = hall(new_game, wall, dark=True), [f"{x},{y}" for x in range(6) for y in range(6)]
    game.do("door", at="2,2", side="east", secret=True)
    game.do("brush", at=everything, fog="seen")
    for action in ("reveal", "conceal"):
        game.do(action, feature="Door")
        remembered = drawn(game)
        game.do("brush", at=everything, fog="seen")
        assert remembered == drawn(game), action
