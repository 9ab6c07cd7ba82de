import pytest

from tests.support.games.upkeep import levels, member_status, quiet_game
from tests.support.panels import offered
from wending.engine.rules.command import Denied
from wending.game.sheet.stats import speed_of


def test_each_level_slows_and_hinders_and_says_so(new_game):
    game = quiet_game(new_game)
    game.do("edit-character", by="Ash", exhaustion=3)
    assert speed_of(game.scene, game.character("Ash")).total == 15
    assert member_status(game, "Ash", by="Birch") == ["Exhaustion 3", "−6 to rolls, −15 to speed"]
    assert offered(game, "character", game.id("Ash"), by="Ash")["Exhaustion"].fields[0].value == 3


def test_levels_add_up_and_one_halves_most_health(new_game):
    game = quiet_game(new_game, "5e2014")
    game.do("edit-character", who="Ash", exhaustion=5)
    assert game.hp("Ash") == 5
    game.do("camp")
    assert member_status(game, "Ash") == [
        "Exhaustion 4",
        "disadvantage on checks, speed halved, disadvantage on saves, most health halved",
    ]
    assert game.hp("Ash") == 5
    game.do("camp")
    assert game.hp("Ash") == 10


def test_there_is_no_level_above_the_highest(new_game):
    with pytest.raises(Denied, match="from 0 to 6"):
        quiet_game(new_game).do("edit-character", who="Ash", exhaustion=7)


def test_a_condition_that_is_removed_by_hand_starts_again_at_one(new_game):
    game = quiet_game(new_game)
    game.do("edit-character", who="Ash", exhaustion=3)
    game.do("condition", who="Ash", name="exhaustion", has=False)
    game.do("condition", who="Ash", name="exhaustion")
    assert levels(game) == [1, 0]


@pytest.mark.parametrize(("choice", "fate"), [("not yet", None), ("dead", "dead")])
def test_the_gm_is_asked_about_the_fatal_level(new_game, choice, fate):
    game = quiet_game(new_game, start="0106", party=("Ash",))
    game.do("edit-character", who="Ash", exhaustion=5, water=0)
    game.send("add-time", days=3)
    (question,) = game.questions()
    assert (question.prompt, game.questions(by="Ash")) == ("Ash is at Exhaustion 6, which is death.", [])
    game.answer(choice=choice)
    assert game.character("Ash").fate == fate


def test_a_player_who_sets_the_fatal_level_leaves_it_to_the_gm(new_game):
    game = quiet_game(new_game)
    game.send("edit-character", by="Ash", exhaustion=6)
    assert (len(game.questions()), game.questions(by="Ash")) == (1, [])


def test_a_condition_that_the_procedure_drops_stays_on_the_sheet_and_does_nothing(new_game):
    game = quiet_game(new_game)
    game.do("edit-character", who="Ash", exhaustion=2)
    game.do("set-procedure", procedure={"name": "Bare"})
    game.do("camp")
    assert member_status(game, "Ash") == ["Exhaustion 2"]
    assert speed_of(game.scene, game.character("Ash")).total == 30
