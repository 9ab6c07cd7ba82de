"""Going round a way that someone does not fit."""

import pytest

from tests.support.games.zones import heist
from tests.support.panels import offered


@pytest.fixture
def game(new_game):
    game = heist(new_game, "A - B - C - D\nA - D")
    game.do("brush", at=["A", "B", "C", "D"], fog="visited")
    game.do("squeeze", at="A", to="D", largest="small")
    return game


def test_the_gm_s_route_goes_round(game):
    assert game.preview("travel", to="D").route == ["A", "B", "C", "D"]


def test_a_player_s_goes_round_once_they_have_tried_it_and_until_it_is_widened(game):
    assert game.preview("travel", to="D", by="Ash").route == ["A", "D"]
    game.do("travel", to="D", by="Ash")
    assert (game.at, len(game.told("kleptonomicon.size", "Ash"))) == ("A", 1)
    assert game.preview("travel", to="D", by="Ash").route == ["A", "B", "C", "D"]
    game.do("squeeze", at="A", to="D")
    game.do("travel", to="D", by="Ash")
    assert (game.at, len(game.told("kleptonomicon.covert"))) == ("D", 1)


def test_a_boat_that_is_scenery_in_a_site_is_not_boarded(game):
    game.do("new-place", name="The water gate", icon="boat")
    assert "Board" not in offered(game, "place", "A", by="Ash")
