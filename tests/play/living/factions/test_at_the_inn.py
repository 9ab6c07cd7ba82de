"""A step that lands on the town where a group is in the middle of a stay."""

import pytest

from tests.support.games.factions import add_faction, complete_a_step, strike
from tests.support.games.inns import LODGING, OVERLAND, TOWN
from wending.content.living.factions.steps import ChangePlace, ChangePrices
from wending.procedures.day.night import unfinished_sleep
from wending.views.summary import summary


def woken_at_dawn(new_game, days, book="zones"):
    """A game whose stay is interrupted at 06:00 on day 2, and the id of its town."""
    game = new_game(TOWN, rules=(book,))
    game.do("loot", text="100 gp, 10 rations")
    game.do("remind", text="bells", day=2, time="06:00")
    game.do("stay", days=days)
    return game, next(iter(game.world.features))


def coins(game):
    return sum(item.count for pack in game.world.packs.values() for item in pack if item.kind == "coin")


def test_a_night_costs_what_it_did_when_the_rooms_were_taken(new_game):
    usual, _ = woken_at_dawn(new_game, 2)
    usual.do("travel-on")
    a_day = (10_000 - coins(usual)) // 2
    game, town = woken_at_dawn(new_game, 2)
    strike(game, ChangePrices(town, 300))
    game.do("travel-on")
    assert a_day >= 2 * LODGING
    assert 10_000 - coins(game) == a_day + 3 * a_day


@pytest.mark.parametrize("book", OVERLAND)
@pytest.mark.parametrize(("days", "action"), [(1, "sleep-on"), (1, "travel-on"), (3, "travel-on"), (1, "get-up")])
def test_a_stay_ends_unpaid_when_its_town_is_burnt(new_game, book, days, action):
    game, town = woken_at_dawn(new_game, days, book)
    strike(game, ChangePlace(town, ruined=True))
    game.do(action)
    assert (game.time, coins(game), unfinished_sleep(game.scene)) == ("06:00", 10_000, None)


def test_waiting_in_the_ruins_is_no_stay(new_game):
    game, town = woken_at_dawn(new_game, 1)
    strike(game, ChangePlace(town, ruined=True))
    game.do("add-time", hours=1)
    assert (coins(game), unfinished_sleep(game.scene)) == (10_000, None)


def test_show_lists_the_steps_that_wait(game):
    add_faction(game)
    complete_a_step(game)
    game.do("ignore-steps")
    complete_a_step(game)
    assert summary(game.viewpoint())["factions"][0]["waiting"] == ["Gloat"]
