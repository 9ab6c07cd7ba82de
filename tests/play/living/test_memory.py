"""What a hex remembers, for the GM and for those who know of it."""

import pytest

from tests.support.games.roaming import on_plains, remembered


@pytest.fixture
def game(new_game):
    game = on_plains(new_game)
    game.do("split-group", who=["Birch"], name="Scouts")
    game.turn_to("Scouts").do("travel", to="0102")
    return game


def test_the_gm_has_what_was_drawn_and_players_what_they_were_told(game):
    game.do("encounter", what="a pedlar")
    game.do("encounter", what="a doppelganger")
    game.do("tell-encounter", what="a lost child")
    assert remembered(game, "0102") == [
        "Day 1: Scouts met: a lost child",
        "Day 1: Scouts had an encounter: a doppelganger",
    ]
    assert remembered(game, "0102", "Birch") == ["Day 1: Scouts met: a lost child"]
    assert remembered(game, "0102", "Ash") == []
    game.undo()
    assert remembered(game, "0102", "Birch") == []


def test_only_a_groups_last_camp_is_kept(game):
    game.do("camp")
    game.do("camp")
    game.restart()
    assert remembered(game, "0102") == remembered(game, "0102", "Birch") == ["Day 2: Scouts camped here"]


@pytest.mark.parametrize(("days", "found"), [(0, False), (3, True), (40, False)])
def test_a_later_group_finds_the_camp_and_not_whose_it_was(game, days, found):
    game.do("camp")
    game.do("travel", to="0103")
    game.turn_to("Ash").do("add-time", days=days, minutes=1)
    game.do("travel", to="0102")
    assert ("a cold camp, about 3 days old" in game.sent("Ash")) == found
    assert remembered(game, "0102", "Ash") == (["Day 1: Someone camped here"] if found else [])


def test_groups_that_rejoin_learn_what_the_other_remembers(game):
    game.do("camp")
    game.do("travel", to="0101")
    game.do("rejoin", who="Ash")
    assert remembered(game, "0102", "Ash") == ["Day 1: Scouts camped here"]
