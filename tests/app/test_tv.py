"""Which group the TV shows, once the chosen one has ended."""

import pytest

from wending.app.vantages import tv_vantage
from wending.views.parts import Desk, Screen


@pytest.fixture
def game(new_game):
    """The TV shows Cedar, who has split off from Birch. Ash is in a third group, which is the first."""
    game = new_game(party=("Ash", "Birch", "Cedar"))
    game.do("split-group", who=["Birch", "Cedar"], name="Rooks")
    game.turn_to("Rooks").do("split-group", who="Cedar")
    game.campaign.set_desk(Desk(screen=Screen(game.world.group_of(game.id("Cedar")).id)))
    return game


def test_it_follows_a_part_that_rejoins(game):
    game.do("rejoin", who="Cedar")
    tv = tv_vantage(game.campaign)
    assert (tv.scene.group.name, tv.screen.blank) == ("Rooks", False)


def test_it_goes_blank_rather_than_show_the_map_of_strangers(game):
    game.undo()
    assert tv_vantage(game.campaign).screen.blank
    game.undo()
    assert not tv_vantage(game.campaign).screen.blank
