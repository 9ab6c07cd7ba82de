import pytest

from tests.support.games.laden import laden_game, loads
from wending.engine.rules.command import Denied


@pytest.fixture
def game(new_game):
    game = laden_game(new_game, parts={"switches": [{"name": "Mounted", "set_by": "mounts"}]}, party=["Ash"])
    game.do("add-follower", name="Mule", kind="animal")
    return game


def test_a_mount_carries_its_riders_load_and_all_of_the_pool(game):
    game.do("loot", text="1000 gp", to="Ash")
    game.do("loot", text="1000 gp")
    assert loads(game) == loads(game, by="Ash") == [1080, 2080]
    game.do("travel", to="0103")
    assert game.hours == 1 + 4


def test_on_foot_in_a_site_each_carries_their_own(game):
    game.do("loot", text="1000 gp", to="Ash")
    game.add_plan("....", "0,0")
    assert loads(game) == [1080, 0]


@pytest.mark.parametrize(("ash", "mule"), [(1600, 1), (1500, 2600)])
def test_too_much_on_rider_or_mount_stops_the_group_until_it_is_shed(game, ash, mule):
    game.do("loot", text=f"{ash} gp", to="Ash")
    game.do("loot", text=f"{mule} gp", to="Mule")
    with pytest.raises(Denied, match="can move with at most"):
        game.do("travel", to="0103")
    game.do("shed")
    game.do("travel", to="0103")
    assert game.at == "0103"
