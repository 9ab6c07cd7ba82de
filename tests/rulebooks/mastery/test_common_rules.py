"""What Mastery adds to the common rules, and what it takes the place of."""

from tests.support.games.mastery_road import MEAL, REST, add_town, camp, company
from tests.support.panels import offered
from tests.support.party import health


def test_startle_takes_the_place_of_the_common_surprise(new_game):
    mastery, other = company(new_game), new_game()
    for game in (mastery, other):
        game.do("encounter")
    assert {"Startle", "Surprise", "Distance"} & offered(mastery, "status").keys() == {"Startle", "Distance"}
    assert "Surprise" in offered(other, "status")


def test_a_settlement_sells_the_kits_that_roles_use_up(new_game):
    game = company(new_game)
    add_town(game)
    game.do("set", name="repair_kit_cp", value=300)
    coins = game.pack()["coins"] + game.pack("Ash").get("coins", 0)
    game.do("buy", by="Ash", name="repair kit")
    assert coins - game.pack()["coins"] - game.pack("Ash").get("coins", 0) == 300
    game.do("buy", by="Ash", name="healer's kit", count=2)
    camp(game, Ash="healer")
    assert health(game) == [10 + 5 + MEAL + REST] * 2
    assert "healer's kit" not in game.pack("Ash")
