"""The one way to eat, and what a diet can change in it."""

from wending.engine.rules.answers import NoSurprises
from wending.engine.rules.command import Command
from wending.engine.rules.happenings import Befell
from wending.engine.rules.setting import Cited
from wending.engine.rules.table import Table
from wending.procedures.day.diet import EATEN, Diet, Round
from wending.procedures.day.food import days_of_food, eat, end_the_day, fast_tonight
from wending.procedures.day.inn import AT_THE_INN, SERVED
from wending.procedures.supplies.supply import FOOD, Supply

TWO_MEALS = Cited(2, "common.food", "ruling")


def party(new_game, pool="", **rations):
    """A table for a rule to play on. Each member is named beside their rations."""
    game = new_game(party=())
    for name, count in rations.items():
        game.do("add-character", name=name, rations=count)
    if pool:
        game.do("loot", text=pool)
    return Table(game.books, game.campaign.state, Command("test", "", {}), NoSurprises())


def marks(table, mark):
    return [table.mark(mark, member) for member in table.members]


def test_nobodys_pack_is_shared_until_its_owner_has_eaten(new_game):
    table = party(new_game, Ash=0, Birch=3)
    eat(table, TWO_MEALS)
    assert (marks(table, EATEN), FOOD.count(table)) == ([1, 2], 0)


def test_a_diet_orders_the_helpings(new_game):
    table = party(new_game, Ash=0, Birch=3)
    eat(table, TWO_MEALS, Diet(rounds=lambda _, eaters, meals: [Round(eaters, 1), Round(eaters, meals)]))
    assert marks(table, EATEN) == [2, 1]


def test_an_inn_serves_all_who_are_not_fasting_and_spares_the_packs(new_game):
    table = party(new_game, Ash=1, Birch=1)
    table.set_mark(AT_THE_INN, table.group, 0)
    fast_tonight(table, [table.members[1].id])
    eat(table, TWO_MEALS)
    assert (marks(table, EATEN), marks(table, SERVED), FOOD.count(table)) == ([2, 0], [2, 0], 2)


def test_all_who_go_short_pay_the_diets_toll_but_a_fast_is_no_mishap(new_game):
    table, tolled = party(new_game, Ash=2, Birch=1, Cedar=0), []

    def go_hungry(_, short):
        tolled.extend(member.name for member in short)
        return short

    fast_tonight(table, [table.members[2].id])
    end_the_day(table, TWO_MEALS, Diet(go_hungry=go_hungry))
    assert tolled == ["Birch", "Cedar"]
    assert (table.happenings, len(table.stops), marks(table, EATEN)) == ([Befell("out_of_food")], 1, [0, 0, 0])


def test_only_the_first_hungry_day_stops_a_journey(new_game):
    table = party(new_game, Ash=0)
    end_the_day(table, TWO_MEALS)
    end_the_day(table, TWO_MEALS)
    assert (table.members[0].conditions, len(table.stops)) == (("Hungry",), 1)


def test_the_food_lasts_by_those_who_eat(new_game):
    table = party(new_game, Ash=7, Birch=2)
    only_ash = Diet(eaters=lambda scene: scene.members[:1])
    assert [days_of_food(table, 2), days_of_food(table, 2, only_ash), days_of_food(table, 0)] == [2, 4, None]


def test_a_supply_is_taken_from_what_spoils_first_and_then_from_the_takers_own_pack(new_game):
    table = party(new_game, "2 apple", Ash=5, Birch=1)
    fare = Supply(lambda item: item.name in ("ration", "apple"), spoils_at=lambda _: {"apple": 1})
    taken = fare.take(table, table.members[1], 4)
    assert [(item.name, item.count) for item in taken] == [("apple", 2), ("ration", 1), ("ration", 1)]
    assert (fare.count(table), fare.take(table, table.members[1], 1, sharing=False)) == (4, [])
