"""An encounter's distance, morale and lookout, under a procedure."""

import pytest

from tests.support.games.underground import house_rule, on_squares, on_zones
from tests.support.panels import card_readouts


@pytest.mark.parametrize(
    ("preset", "hex", "distance"), [("5e", "0103", "360 ft"), ("5e", "0104", "160 ft"), ("bx", "0104", "240 yards")]
)
def test_distance_goes_by_the_preset_and_the_terrain(new_game, preset, hex, distance):
    game = new_game(start=hex, rules=(preset,))
    game.do("encounter")
    assert game.encounter.details["distance"] == distance


def test_underground_it_has_dice_of_its_own_whatever_is_in_sight(new_game):
    squares, zones = on_squares(new_game, "bx"), on_zones(new_game, "bx", "A - B")
    squares.do("creature", name="Rat", at="1,1")
    for game in (squares, zones):
        game.do("encounter", faces=[2, 3])
        game.do("fight")
        assert card_readouts(game, "table-fight")["Distance"].startswith("50 ft")


def test_a_fight_with_what_is_on_the_map_is_measured_and_handed_to_the_table(new_game):
    game = on_squares(new_game, "bx")
    game.do("creature", name="Rat", at="1,1")
    game.do("fight")
    facts = card_readouts(game, "table-fight")
    assert (facts["Distance"], facts["Light"]) == ("Rat 10 ft", "bright for Ash, Birch and Rat")


def test_morale_is_rolled_on_the_procedures_dice(new_game):
    game = new_game(rules=("bx",))
    house_rule(game, encounters={"morale": "3d4"})
    game.do("encounter")
    game.do("morale")
    assert game.rolled("morale") == [[4, 4, 4]]


@pytest.mark.parametrize(
    ("preset", "pace", "score"), [("5e", "normal", 13), ("5e", "slow", 18), ("5e", "fast", 8), ("5e2014", "fast", 8)]
)
def test_a_lookouts_passive_score_is_on_the_card(new_game, preset, pace, score):
    game = new_game(rules=(preset,))
    game.do("edit-character", who="Birch", perception=3)
    game.do("job", who="Birch", job="Lookout")
    game.do("switch", switch="Pace", to=pace)
    game.do("encounter")
    assert card_readouts(game, "encounter")["Lookout"].startswith(f"Birch, passive Perception {score} ")
