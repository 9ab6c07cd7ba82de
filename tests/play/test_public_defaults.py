"""Nothing that the players will read starts out filled with the GM's private words."""

import pytest

from tests.support.games.squares import dungeon
from tests.support.games.zones import heist
from tests.support.panels import offered

ROW = "two smugglers, on their way to the cave under the mill"


@pytest.fixture
def met(game):
    game.do("table", name="Wilds", purpose="encounters", text=ROW, anywhere=True)
    game.do("encounter")
    return game


def starts_as(game, title, name):
    return next(field.value for field in offered(game, "status")[title].fields if field.name == name)


def test_telling_of_an_encounter_starts_blank(met):
    assert not starts_as(met, "Tell them", "what")


def test_a_fight_is_not_named_after_the_tables_row(met):
    met.do("fight")
    assert starts_as(met, "End the fight", "against") == ""


def test_a_fight_is_named_as_the_group_was_told(met):
    met.do("tell-encounter", what="two men with a handcart")
    met.do("fight")
    assert starts_as(met, "End the fight", "against") == "two men with a handcart"


def test_nobody_enters_the_room_that_was_drawn_around_them(new_game):
    game = dungeon(new_game, ".....", Ash="0,0")
    game.do("room", at="0,0", width=2, height=1, name="Porch")
    game.do("room", at="3,0", width=2, height=1, name="Hall")
    assert "enters" not in game.do("move", who="Ash", to="1,0")
    assert "enters" not in game.preview("move", by="Ash", to="0,0").stages[0].text
    assert game.do("move", who="Ash", to="3,0").count("enters") == 1
    game.do("room", at="3,0", width=1, height=1, name="Niche")
    assert "enters" not in game.do("put", who="Ash", to="3,0")


def test_a_suggested_answer_leaves_a_secret_thing_to_the_gm(new_game):
    game = heist(new_game)
    game.do("stock", name="A cat", at="A")
    game.do("stock", name="The assassin", at="A", visibility="secret")
    game.do("investigate", by="Ash", faces=[7])
    game.send("ask", by="Ash", question="creatures")
    [question] = game.questions()
    assert [field.value for field in question.fields] == ["A cat."]
    assert "The assassin" in question.prompt
    assert "assassin" not in game.sent("Ash")


def test_a_question_about_magic_is_answered_with_the_magic(new_game):
    game = heist(new_game)
    game.do("magic", name="A ward", at="A")
    game.do("investigate", by="Ash", skill="sensing", faces=[7])
    assert game.do("ask", by="Ash", question="magic").endswith("A ward.")
