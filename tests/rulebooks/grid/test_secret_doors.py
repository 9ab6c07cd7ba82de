"""A secret door in a wall that does not follow the grid is as hidden as any other."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.support.games.squares import dungeon
from tests.support.maps.squares import seen_everywhere, split
from wending.content.maps.draft import FeatureDraft
from wending.content.maps.square_text import read_plan
from wending.maps.square.map import GRAIN, Wall

OFF_THE_GRID = [Wall(3.25, 0, 3.25, 6), Wall(2.75, 0, 2.75, 6), Wall(2.125, 0, 3.875, 6), Wall(2, 0, 4, 6)]


def hall(new_game, wall, *, dark=False):
    return dungeon(new_game, "......\n" * 6, dark=dark, walls=[wall], Ash="0,2")


def drawn(game):
    return dict(game.viewpoint("Ash").scene.land.squares.items())


def test_in_a_slanted_wall_it_is_told_to_the_grain_as_wall():
    for seed in range(30):
        random = Random(seed)
        a, b = (random.randint(0, 6 * GRAIN) / GRAIN for _ in "ab")
        wall = random.choice([Wall(-1, a, 7, b), Wall(a, -1, b, 7)])
        before, door, between, other, after = split(
            wall, *(random.uniform(at, at + 0.1) for at in (0.2, 0.4, 0.6, 0.8))
        )
        assert (
            seen_everywhere([after, before, between], [other, door])
            == seen_everywhere([wall])
            == seen_everywhere([wall], [door])
        )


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


def close_shave(seed):
    """A wall at any angle that all but touches the centre of 3,3, whole and in three parts with rounded joints."""
    random = Random(seed)
    slope, miss = random.uniform(-0.9, 0.9), random.uniform(-1, 1) / GRAIN
    ends = [(round((3.5 + miss + slope * (y - 3.5)) * GRAIN) / GRAIN, y) for y in (-1, 7)]
    wall = Wall(*ends[0], *ends[1])
    return wall, split(wall, random.uniform(0.4, 0.5), random.uniform(0.6, 0.7))


@pytest.mark.parametrize("seed", range(60))
def test_however_its_ends_were_rounded_the_squares_are_those_of_a_plain_wall(seed):
    wall, (before, door, after) = close_shave(seed)
    assert seen_everywhere([before, after], [door]) == seen_everywhere([wall]) == seen_everywhere([before, door, after])


@pytest.mark.parametrize("seed", range(8))
def test_however_its_ends_were_rounded_a_player_is_sent_the_same_as_for_a_plain_wall(new_game, seed):
    wall, (before, door, after) = close_shave(seed)
    plan = read_plan("......\n" * 6, dark=False)
    hidden = FeatureDraft("3,3", "Door", "door", visibility="hidden", kind="door", state="closed", lines=(door,))
    plain, secret = (new_game(None, party=["Ash"], rules=("grid",)) for _ in range(2))
    plain.do("add-map", draft=replace(plan, walls=(*plan.walls, wall)), start="0,3")
    secret.do("add-map", draft=replace(plan, walls=(*plan.walls, before, after), features=(hidden,)), start="0,3")
    for square in ("1,3", "2,3", "5,3"):
        for game in plain, secret:
            game.do("put", who="Ash", to=square)
        assert secret.sent_without_ids("Ash") == plain.sent_without_ids("Ash")
