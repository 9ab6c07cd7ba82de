import pytest

from tests.support.games.laden import coins, facts, laden_game, speeds
from wending.engine.rules.command import Denied


def hoard_card(game, by=None, name="Treasure"):
    return next(each for each in game.look("place", game.at, by).cards if each.title == name)


def at_a_hoard(new_game, holds):
    """The group has walked four hexes from Weir, which are a day's travel."""
    game = laden_game(new_game, start="0101")
    game.do("treasure", holds=holds, at="0105")
    game.do("travel", to="0105")
    return game


def test_a_hoard_says_what_it_will_do_to_speed_and_to_the_days_home(new_game):
    game = at_a_hoard(new_game, "1200 gp")
    expected = {"Load": "1,200 coins", "If taken": "speed 120 → 60", "To Weir": "1 day → 2 days"}
    assert facts(hoard_card(game)).items() >= expected.items()
    assert facts(hoard_card(game, "Ash"))["To Town"] == "1 day → 2 days"
    game.do("take", feature="Treasure", by="Ash")
    assert speeds(game) == [60, 60]


def test_the_days_home_are_from_the_entrance_of_a_dungeon(new_game):
    game = at_a_hoard(new_game, "1 gp")
    game.add_plan("...\n...", "0,0")
    game.do("treasure", name="Urn", holds="1200 gp", at="0,0")
    assert facts(hoard_card(game, name="Urn"))["To Weir"] == "1 day → 2 days"


def test_a_player_is_given_no_way_to_a_home_that_they_do_not_know(new_game):
    game = laden_game(new_game, start="0108")
    game.do("home", feature="Town")
    game.do("treasure", holds="1200 gp")
    assert "To Weir" in facts(hoard_card(game))
    assert list(facts(hoard_card(game, "Ash"))) == ["Holds", "Load", "If taken"]


def test_one_tap_takes_the_best_of_what_will_not_slow_the_group(new_game):
    game = at_a_hoard(new_game, "5000 cp, 300 sp, 500 gp, 4 gems")
    card = hoard_card(game, "Ash")
    assert facts(card)["If taken"] == "too heavy to move"
    [light] = [each for each in card.offers if each.title == "Take what will not slow you"]
    game.do(light.action, by="Ash", **light.args)
    assert (coins(game), game.pack()["gems"], speeds(game)) == ("500 gp 136 sp", 4, [120, 120])


def test_part_of_a_hoard_is_taken_and_the_rest_stays(new_game):
    game = at_a_hoard(new_game, "900 cp, 50 gp, 4 gems")
    with pytest.raises(Denied, match="only 4 × gems"):
        game.do("take-part", feature="Treasure", rows={"gems": {"amount": "5"}})
    game.do("take-part", feature="Treasure", rows={"coins": {"amount": "50 gp"}, "gems": {"amount": "0"}})
    assert (game.pack(), facts(hoard_card(game))["Load"]) == ({"coins": 5000}, "904 coins")


def test_treasure_in_the_gms_notes_is_weighed_with_its_dice_at_their_average(new_game):
    game = laden_game(new_game)
    game.do("new-place", name="Barrow", gm_text="Treasure: 2d6x100 sp")
    assert facts(hoard_card(game, name="Barrow"))["Load"] == "about 700 coins"
    assert facts(hoard_card(game, "Ash", "Barrow")) == {}
