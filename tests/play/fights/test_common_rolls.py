"""An encounter's card offers no common roll that the book's fight would set aside."""

from tests.support.games.squares import dungeon
from tests.support.games.sythian import expedition
from tests.support.games.zones import heist
from tests.support.maps.hex_text import lane
from tests.support.panels import offered


def common_rolls(game):
    return {"Surprise", "Distance"} & offered(game, "status").keys()


def test_who_notices_whom_takes_the_place_of_surprise(new_game):
    game = expedition(new_game, lane("plains"))
    game.do("encounter")
    assert common_rolls(game) == {"Distance"}


def test_sneaking_in_takes_the_place_of_surprise(new_game):
    game = heist(new_game)
    game.do("encounter")
    assert common_rolls(game) == {"Surprise", "Distance"}
    game.do("end-encounter")
    game.do("travel", to="B", sneak=True)
    game.do("encounter")
    assert common_rolls(game) == {"Distance"}


def test_distance_is_rolled_on_squares_only_until_an_enemy_is_in_sight(new_game):
    game = dungeon(new_game, "." * 9, Ash="0,0")
    game.do("encounter")
    assert common_rolls(game) == {"Surprise", "Distance"}
    game.do("creature", name="Rat", at="7,0")
    assert common_rolls(game) == {"Surprise"}
