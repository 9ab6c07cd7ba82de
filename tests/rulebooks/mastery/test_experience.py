"""Experience: banked as things are found, itemised, and awarded by the GM."""

import pytest

from tests.support.game import numbers
from tests.support.games.mastery_site import banked, delve, stock
from tests.support.panels import offered
from wending.engine.rules.command import Denied
from wending.rulebooks.mastery.sheet import XP


def explored(game):
    """The points of each line that exploring here adds, after the site's own."""
    game.do("explore")
    return [xp for _, xp in banked(game)[1:]]


@pytest.mark.parametrize(
    ("visibility", "magic_items", "treasure", "points"),
    [
        ("obvious", 0, True, [1]),
        ("hidden", 0, True, [5]),
        ("obvious", 1, True, [1, 8]),
        ("hidden", 2, False, [8, 8]),
        ("obvious", 2, True, [20]),
        ("hidden", 3, True, [25]),
    ],
)
def test_a_find_is_worth(new_game, visibility, magic_items, treasure, points):
    game = delve(new_game, Ash="investigator")
    stock(game, "treasure", "Chest", "A", visibility, magic_items=magic_items, treasure=treasure)
    game.do("thing", feature="Chest", dc=3)
    assert explored(game) == [1, *points]


def test_what_is_unfound_pays_nothing(new_game):
    game = delve(new_game)
    stock(game, "treasure", "Chest", "A", "hidden")
    stock(game, "occupant", "Ghoul", "A", "hidden")
    assert explored(game) == [1]
    assert "Bank its experience" not in offered(game, "place", "A")


def test_a_site_pays_as_tagged_and_only_once_explored(new_game):
    game = delve(new_game)
    game.do("area", at="C", location="lost", room="secret")
    game.do("travel", to="C")
    assert banked(game) == []
    game.do("explore")
    assert banked(game) == [("Site", 75), ("C", 20)]


def test_a_room_is_still_an_occupied_one_after_the_fight(new_game):
    game = delve(new_game)
    stock(game, "occupant", "Ogre", "B")
    game.do("travel", to="B")
    game.do("remove-feature", feature="Ogre")
    assert explored(game) == [2]


@pytest.mark.parametrize(
    ("text", "to", "points"),
    [("A -secret- B - C", "B", 20), ("A -secret- B - C - A", "B", 1), ("A -secret- B", "A", 1)],
)
def test_a_room_is_secret_if_only_a_secret_way_leads_in(new_game, text, to, points):
    game = delve(new_game, text, Ash="investigator")
    game.do("area", at="A", dc=3)
    game.do("explore")
    game.do("travel", to="B")
    game.do("explore")
    assert next(xp for where, xp in banked(game) if where == to) == points


def test_a_trap_pays_once_if_bypassed_and_never_if_suffered(new_game):
    game = delve(new_game)
    stock(game, "trap", "Pit", "A", "obvious", dc=3)
    stock(game, "trap", "Darts", "A")
    game.do("travel", to="B")
    with pytest.raises(Denied, match="Darts is not"):
        game.do("bank-find", feature="Darts")
    game.do("bank-find", **offered(game, "place", "A")["Bank a clever bypass"].args)
    game.do("breach", trap="Pit")
    assert banked(game) == [("Pit", 3)]


def test_the_gm_adds_and_strikes_lines_and_awards_the_rest_to_each_player(new_game):
    game = delve(new_game)
    game.do("add-follower", name="Porter")
    game.do("set", name="xp_obstacle", value=4)
    game.do("explore")
    game.do("bank", what="the riddle")
    game.do("strike", line="2")
    assert "riddle" not in game.sent("Ash")
    with pytest.raises(Denied, match="Only the GM"):
        game.do("award", by="Ash")
    game.do("award")
    assert [numbers(line) for line in game.last_sums("Birch")] == [[10], [4]]
    assert "the riddle" in game.sent("Birch")
    assert [game.mark(XP, name) for name in ("Ash", "Birch", "Porter")] == [14, 14, 0]
    with pytest.raises(Denied, match="Nothing is banked"):
        game.do("award")
