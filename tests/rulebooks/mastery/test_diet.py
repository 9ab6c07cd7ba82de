"""The day's food and water, as they are settled at dawn."""

from tests.support.games.mastery_road import camp, company
from tests.support.recaps import recap_text


def test_meals_and_hunger_are_costs_in_the_recap(new_game):
    game = company(new_game, rations=0)
    game.do("edit-character", who="Birch", rations=1)
    camp(game)
    costs = recap_text(game, "Ash").partition("Costs")[2]
    assert "1 meal eaten, 0 left." in costs
    assert "Ash had no meal, and is Exhausted 1." in costs
