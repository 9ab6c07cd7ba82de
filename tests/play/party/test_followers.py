import pytest

from wending.engine.rules.command import Denied


@pytest.fixture
def game(new_game):
    game = new_game(meals_a_day=1)
    game.do("add-follower", name="Porter")
    return game


def test_a_follower_eats_from_the_groups_packs_stands_watch_and_draws_a_wage(game):
    game.do("loot", text="1 gp")
    game.do("camp", rows={game.id("Porter"): {"watch": "first"}})
    game.do("camp")
    assert (game.pack("Ash")["ration"], game.pack("Birch")["ration"], game.pack()) == (3, 5, {"coins": 60})
    assert "First watch: Porter" in str(game.viewpoint("Ash").log[-1])


def test_a_follower_rolls_alone_until_lent(game):
    game.send("roll", who="Porter")
    assert (game.campaign.waiting, game.rolled()) == ([], [[20]])
    with pytest.raises(Denied, match="not yours"):
        game.do("light", by="Ash", who="Porter")
    game.do("terms", who="Porter", lent_to="Ash")
    game.do("give", by="Ash", item="torch", amount="1", to="Porter")
    game.do("light", by="Ash", who="Porter")
    game.send("roll", who="Porter")
    assert game.questions("Birch") == []
    game.answer(7, by="Ash")
    assert (game.campaign.waiting, game.rolled()) == ([], [[7]])


@pytest.mark.parametrize("fate", ["left", "dismissed", "dead"])
def test_whoever_parts_stays_behind_with_a_pack_that_can_be_reached(game, fate):
    game.do("loot", text="map", to="Birch")
    game.do("part", who="Birch", fate=fate)
    game.do("travel", to="0102")
    assert (game.now("Birch").group, "0103" in game.known("Birch")) == (None, False)
    with pytest.raises(Denied, match="in reach"):
        game.do("give", by="Ash", item="map", to="Ash")
    game.do("travel", to="0101")
    game.do("give", by="Ash", item="map", to="Ash")
    assert "map" in game.pack("Ash")


def test_whoever_rejoins_hears_what_the_group_has_learnt(game):
    game.do("part", who="Birch")
    game.do("travel", to="0103")
    game.do("rejoin", who="Birch")
    assert game.known("Birch") == game.known("Ash")
    assert game.now("Birch").group == game.now("Ash").group
