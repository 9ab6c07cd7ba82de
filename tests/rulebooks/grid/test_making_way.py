"""Passing allies, gathering a scattered group, and arriving on a square without a step."""

import pytest

from tests.support.games.squares import dungeon

SIDE_PASSAGE = """
.....
##.##
##.##
##.##
"""
HALL = "\n".join(["." * 14] * 4)
ALL = "Ash", "Birch", "Cedar"


@pytest.fixture
def corner(new_game):
    """Birch stands where the side passage opens, and Ash is behind her."""
    return dungeon(new_game, SIDE_PASSAGE, Ash="1,0", Birch="2,0")


@pytest.mark.parametrize("action", ["move", "travel"])
def test_someone_who_sights_a_creature_from_an_allys_square_stops_on_the_next(corner, action):
    corner.do("step-out", by="Birch")
    corner.do("creature", name="Rat", at="2,3")
    said = corner.do(action, by="Ash", to="4,0")
    assert corner.where("Ash") == "3,0"
    assert "Rat at 2,3" in said


def test_nobody_presses_on_past_an_ally_into_a_trap_that_they_have_just_seen(new_game):
    game = dungeon(new_game, SIDE_PASSAGE, Ash="1,0")
    game.do("creature", name="Dog", at="2,0", friendly=True)
    game.do("trap", at="2,1")
    game.do("edit-feature", feature="Pit Trap", visibility="obvious")
    game.do("move", who="Ash", to="2,2")
    assert (game.where("Ash"), game.found("Ash")) == ("1,0", ["Dog", "Pit Trap"])


def test_the_gm_is_told_which_hidden_creature_is_in_the_way(corner):
    corner.do("creature", name="Shade", at="0,0", hidden=True)
    corner.do("move", by="Ash", to="0,0")
    assert "Shade" in " ".join(notice.text for notice in corner.viewpoint().log[-1].notices)
    assert "Shade" not in corner.sent("Ash")


@pytest.fixture
def scattered(new_game):
    game = dungeon(new_game, HALL, Ash="13,2", Birch="1,0", Cedar="0,0")
    for row in (0, 1, 3):
        game.do("trap", at=f"8,{row}")
    return game


def test_stragglers_make_for_the_goal_and_not_for_where_the_leader_was(scattered):
    assert scattered.do("travel", by="Ash", to="4,2").count("trap") == 0
    assert scattered.where(*ALL) == "4,2 3,1 2,1"


def test_the_preview_has_each_followers_way(scattered):
    told = scattered.preview("travel", by="Ash", to="4,2")
    assert (told.route[-1], told.followers) == ("4,2", [["1,0", "2,1", "3,1"], ["0,0", "1,0", "2,1"]])


def test_a_leaders_phone_previews_the_march_first_only_while_the_group_is_scattered(scattered):
    def acts_in_one_tap():
        [march] = [each for each in scattered.look("place", "6,2", by="Ash").offers if each.action == "travel"]
        return not march.fields

    assert not acts_in_one_tap()
    scattered.do("travel", by="Ash", to="4,2")
    assert acts_in_one_tap()


def test_a_straggler_goes_round_a_trap_that_is_known(new_game):
    game = dungeon(new_game, HALL, Ash="13,1", Birch="0,1")
    game.do("trap", at="3,1")
    game.do("reveal", feature="Pit Trap")
    game.do("travel", to="8,1")
    assert (game.where("Birch"), game.scene.land.ground("3,1")) == ("7,1", "floor")


def test_those_in_file_tread_in_the_leaders_steps_round_a_bend(new_game):
    game = dungeon(new_game, HALL, Ash="2,0", Birch="1,0", Cedar="0,0")
    told = game.preview("travel", to="2,3")
    assert told.followers == [["1,0", "2,0", "2,1", "2,2"], ["0,0", "1,0", "2,0", "2,1"]]


def test_those_who_cannot_fly_go_round_what_the_leader_flies_over(new_game):
    game = dungeon(new_game, "...O....\n...O....\n........", Ash="1,0", Birch="0,0")
    game.do("edit-character", who="Ash", fly=30)
    game.do("travel", to="7,0")
    assert game.where("Ash", "Birch") == "7,0 6,0"


def test_those_who_have_no_way_round_follow_as_far_as_they_can(new_game):
    game = dungeon(new_game, ".....O....", Ash="1,0", Birch="0,0")
    game.do("edit-character", who="Ash", fly=30)
    assert "Birch cannot follow" in game.do("travel", to="9,0")
    assert game.where("Ash", "Birch") == "9,0 4,0"


def test_a_token_that_is_put_on_a_trap_sets_it_off(corner):
    corner.do("trap", at="4,0")
    corner.do("put", who="Ash", to="4,0", faces=[1, 3])
    assert (corner.character("Ash").hp, corner.character("Ash").conditions) == (7, ("In Pit",))


def test_climbing_out_onto_a_trap_sets_it_off(new_game):
    game = dungeon(new_game, ".O", Ash="0,0")
    game.do("put", who="Ash", to="1,0", faces=[1])
    game.do("trap", at="0,0", name="Pressure Plate")
    game.do("climb", who="Ash", faces=[20, 1, 4])
    assert game.character("Ash").hp == 5


@pytest.mark.parametrize("action", ["move", "travel"])
def test_walking_with_no_health_is_warned_of(corner, action):
    assert corner.preview(action, by="Ash", to="4,0").warnings == []
    corner.do("harm", who=["Ash"], dice="10")
    [warning] = corner.preview(action, by="Ash", to="4,0").warnings
    assert "Ash has no health" in warning
    assert "no health left" in corner.do(action, by="Ash", to="4,0")


def test_a_journey_with_someone_who_has_no_health_is_warned_of(new_game):
    game = new_game()
    game.do("harm", who=["Birch"], dice="10")
    assert "Birch has no health" in " ".join(game.preview("travel", to="0103").warnings)


def test_a_straggler_who_is_near_enough_already_is_not_pushed_off_their_square(new_game):
    game = dungeon(new_game, HALL, Ash="13,2", Birch="3,0", Cedar="3,1")
    game.do("travel", to="4,2")
    assert game.where("Ash", "Cedar") == "4,2 3,1"
