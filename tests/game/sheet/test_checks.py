import pytest

from tests.support.games.upkeep import quiet_game
from tests.support.panels import chances, offered
from wending.engine.rules.command import Denied


@pytest.fixture
def game(new_game):
    game = quiet_game(new_game)
    game.do("edit-character", who="Ash", survival=3)
    return game


def test_everyone_rolls_against_a_dc_that_only_the_gm_sees(game):
    told = game.do("call-check", stat="survival", dc=13, faces=[10, 12])
    assert told == "Ash's Survival: 13, success. Birch's Survival: 12, failure. 1 of 2 succeeded."
    assert "Check: DC 13" in game.sums()
    assert "DC 13" not in game.sent(by="Ash")


def test_a_blind_check_tells_the_player_nothing(game):
    game.do("call-check", who="Ash", stat="Survival", blind=True, faces=[14])
    assert "Survival: 17" in game.sent()
    assert "Survival: 17" not in game.sent(by="Ash")


def test_a_blank_stat_is_asked_of_its_player_once(game):
    game.send("call-check", who="Birch", stat="Stealth")
    game.answer(by="Birch", values={"stealth": 5})
    game.answer(9, 9, by="Birch")
    game.send("call-check", who="Birch", stat="Stealth")
    assert [each.prompt for each in game.questions(by="Birch")] == ["Birch: Check (Stealth +5, disadvantage)"]


@pytest.mark.parametrize(("edge", "percent"), [("neither", 50), ("advantage", 25), ("disadvantage", 75)])
def test_the_gm_is_given_the_odds(game, edge, percent):
    assert chances(game.preview("call-check", who="Ash", stat="Survival", dc=14, edge=edge)) == {"Ash fails": percent}


def test_advantage_cancels_the_disadvantage_of_a_fast_pace(game):
    game.do("travel", to="0102", pace="fast")
    assert "Survival: 7," in game.do("call-check", who="Ash", stat="Survival", faces=[18, 4])
    assert "Survival: 21," in game.do("call-check", who="Ash", stat="Survival", edge="advantage", faces=[18])
    assert game.rolled() == [[18]]


def test_a_player_rolls_from_the_sheet_with_their_exhaustion(game):
    game.do("edit-character", who="Ash", exhaustion=1)
    assert game.do("roll-stat", by="Ash", stat="Survival", edge="advantage", faces=[4, 15]) == "Ash's Survival: 16."
    with pytest.raises(Denied, match="not yours"):
        game.do("roll-stat", by="Ash", who="Birch", stat="Survival")


def test_a_score_is_rolled_under(new_game):
    game = quiet_game(new_game, "bx")
    fields = offered(game, "tools")["Call for a check"].fields
    assert [field.name for field in fields] == ["who", "stat", "easier_by", "edge", "blind"]
    told = game.do("call-check", stat="Strength", easier_by=-2, faces=[8, 9])
    assert told == "Ash's Strength: 8, success. Birch's Strength: 9, failure. 1 of 2 succeeded."


def test_a_game_with_no_stats_rolls_the_dice_alone(new_game):
    assert quiet_game(new_game, "own").do("call-check", who="Ash", faces=[15]) == "Ash's check: 15, success."


def test_a_stat_that_there_is_not_is_refused(game):
    with pytest.raises(Denied, match="no stat “Luck”"):
        game.do("call-check", stat="Luck")


def test_the_pace_of_a_journey_does_not_follow_the_group_underground(game):
    game.do("call-check", who="Ash", stat="Stealth")
    assert len(game.rolled()[0]) == 2
    game.do("zone-map", name="Crypt", text="Hall -door- Vault", start=True)
    game.do("call-check", who="Ash", stat="Stealth")
    assert len(game.rolled()[0]) == 1
