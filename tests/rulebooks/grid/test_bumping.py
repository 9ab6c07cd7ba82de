"""Walking into a creature that one cannot see."""

import pytest

from tests.support.games.squares import dungeon
from wending.engine.rules.command import Denied

HALL = ".....\n.....\n....."


def haunted(new_game, rows, at, **more):
    game = dungeon(new_game, rows, Ash="0,0")
    game.do("creature", name="Shade", at=at, hidden=True, **more)
    return game


@pytest.mark.parametrize("action", ["move", "travel"])
def test_the_next_route_goes_round_it_and_its_name_is_not_told(new_game, action):
    game, empty = haunted(new_game, HALL, "2,0"), dungeon(new_game, HALL, Ash="0,0")
    assert game.sent_without_ids("Ash") == empty.sent_without_ids("Ash")
    game.do(action, by="Ash", to="4,0")
    assert (game.where("Ash"), "2,0" in game.highlights("Ash")) == ("1,0", False)
    game.do(action, by="Ash", to="4,0")
    assert (game.where("Ash"), "Shade" in game.sent("Ash")) == ("4,0", False)


def test_undo_takes_back_what_was_learnt(new_game):
    game = haunted(new_game, HALL, "2,0")
    game.do("move", by="Ash", to="4,0")
    game.undo()
    assert "2,0" in game.highlights("Ash")


def test_its_leaving_is_learnt_only_from_the_next_square(new_game):
    game = haunted(new_game, ".....", "2,0")
    game.do("move", by="Ash", to="4,0")
    game.do("move", by="Ash", to="0,0")
    game.do("remove-feature", feature="Shade")
    with pytest.raises(Denied):
        game.do("move", by="Ash", to="4,0")
    game.do("move", by="Ash", to="1,0")
    game.do("move", by="Ash", to="4,0")
    assert game.where("Ash") == "4,0"


def test_an_unseen_friend_can_be_passed_but_not_stood_on(new_game):
    game = haunted(new_game, ".....", "1,0", friendly=True)
    game.do("move", by="Ash", to="1,0")
    assert (game.where("Ash"), "1,0" in game.highlights("Ash")) == ("0,0", False)
    game.do("move", by="Ash", to="3,0")
    assert game.where("Ash") == "3,0"


def test_a_tap_on_the_square_says_why_it_cannot_be_entered(new_game):
    game = haunted(new_game, HALL, "2,0")
    game.do("move", by="Ash", to="4,0")
    assert ["unseen" in repr(game.look("place", square, by="Ash")) for square in ("2,0", "3,0")] == [True, False]
