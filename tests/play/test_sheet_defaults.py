"""A sheet's number is asked for only while nobody has given it."""

import pytest


@pytest.mark.parametrize("by", [None, "Ash"])
def test_a_number_that_is_given_as_its_default_is_not_asked_for(new_game, by):
    game = new_game(rules=("sythian",), party=("Ash",), encounter_dc=21)
    game.do("edit-character", by=by, who="Ash", crafting=0, speed=25, perception=0, con=0)
    game.restart()
    game.send("camp", rows={game.id("Ash"): {"job": "fortify"}})
    assert {question.kind for question in game.questions()} == {"roll"}
