"""The day's food and water, as they are settled at dawn."""

from tests.support.game import numbers
from tests.support.games.mastery_road import REST, camp, company, edit, exhausted, tired
from tests.support.recaps import recap_text


def test_meals_and_hunger_are_costs_in_the_recap(new_game):
    game = company(new_game, rations=0)
    game.do("edit-character", who="Birch", rations=1)
    camp(game)
    costs = recap_text(game, "Ash").partition("Ledger")[2]
    eaten, hungry = game.told("mastery.meals", "Ash")[-2:]
    assert (numbers(eaten), "Ash" in hungry, numbers(hungry)) == ([1, 0], True, [1])
    assert (eaten in costs, hungry in costs) == (True, True)


def test_a_meal_before_phasing_out_does_not_count_for_a_later_day(new_game):
    game = company(new_game, rations=0)
    game.do("eat", who="Birch", fare="poor")
    edit(game, "Birch", absent=True)
    camp(game)
    assert exhausted(game) == [1, 0]
    edit(game, "Birch", absent=False)
    before = game.hp("Birch")
    camp(game)
    assert (game.id("Birch") in tired(game), game.hp("Birch")) == (True, before + REST)


def test_a_marathon_doubles_the_water_and_half_a_draught_is_short(new_game):
    game = company(new_game, gear="3 water")
    game.do("set", name="track_water", value=True)
    game.do("travel", to="0102", pace="marathon")
    said = camp(game)
    assert ("Ash is short" in said, "Birch is short" in said) == (False, True)
    assert game.pack() == {}


def test_with_nothing_to_eat_a_camp_previews_the_rations_that_are_lacking(new_game):
    needed = [each.text for each in company(new_game, rations=0).preview("camp").readouts if each.icon == "food"]
    assert needed == ["2"]
