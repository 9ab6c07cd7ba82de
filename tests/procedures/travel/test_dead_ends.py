"""What a group learns by trying to walk off the map."""

import pytest

from tests.support.games.overland import strip
from wending.engine.rules.command import Denied


@pytest.fixture
def turned_back(new_game):
    """A group at the southern edge of its map, which has tried to go on south."""
    game = strip(new_game, "[travel]\nallowance = 8", "..", start="0202")
    assert "no way on" in game.do("travel", to="0203", by="Ash")
    return game


def test_a_player_is_refused_a_step_that_has_been_tried(turned_back):
    with pytest.raises(Denied, match="0203 has been tried"):
        turned_back.do("travel", to="0203", by="Ash")


def test_a_route_goes_round_it(turned_back):
    assert "into 0203" not in turned_back.do("travel", to="0205", by="Ash")


def test_undo_takes_the_lesson_back(turned_back):
    turned_back.undo()
    assert "no way on" in turned_back.do("travel", to="0203", by="Ash")


def test_land_that_the_gm_then_adds_there_can_be_entered(turned_back):
    turned_back.do("grow", towards="south")
    turned_back.do("travel", to="0203", by="Ash")
    assert turned_back.at == "0203"
