import pytest

from tests.support.games.upkeep import levels, quiet_game


def hurt(new_game, preset, parts=None, **sheet):
    game = quiet_game(new_game, preset, parts, start="0106", party=())
    game.do("add-character", name="Ash", max_hp=30, hp=1, **sheet)
    return game


def test_a_long_rest_heals_everything_and_removes_a_level(new_game):
    game = hurt(new_game, "5e", exhaustion=2)
    assert game.look("camp").offers[0].rows[0].note == "heals 29, down to Exhaustion 1"
    game.do("camp")
    assert (game.hp("Ash"), levels(game)) == (30, [1])


@pytest.mark.parametrize(("constitution", "health"), [(2, 7), (-1, 4)])
def test_a_night_heals_a_stat_for_each_level(new_game, constitution, health):
    game = hurt(new_game, "pf2e", level=3, constitution=constitution)
    game.do("camp")
    assert game.hp("Ash") == health


def test_a_day_of_rest_is_24_hours_without_travel(new_game):
    game = hurt(new_game, "bx", weary=True)
    game.do("travel", to="0107")
    game.do("add-time", hours=23)
    assert (game.hp("Ash"), game.conditions("Ash")) == (1, ("Weary",))
    game.do("add-time", hours=1, faces=[2])
    assert (game.hp("Ash"), game.conditions("Ash")) == (3, ())


def test_each_day_at_an_inn_is_a_day_of_rest(new_game):
    game = quiet_game(new_game, "bx", land='0101 plains town "Weir"', party=("Ash",))
    game.do("edit-character", who="Ash", hp=1)
    game.do("stay", days=2, faces=[1, 3])
    assert game.hp("Ash") == 5


@pytest.mark.parametrize(
    "parts",
    [
        {"rest": {"night": {"amount": "3", "needs_food": True}}},
        {"rest": {"night": {"amount": "3"}}, "supplies": [{"name": "Rations", "kind": "food", "stops_healing": True}]},
    ],
)
def test_going_short_can_stop_healing(new_game, parts):
    game = hurt(new_game, "own", parts, rations=1)
    game.do("camp")
    game.do("camp")
    assert game.hp("Ash") == 4


def test_a_switch_can_be_all_that_a_night_heals(new_game):
    tent = {"name": "Tent", "usual": "on", "changes": [{"what": "healing", "add": 2}]}
    game = hurt(new_game, "own", {"switches": [tent]})
    game.do("camp")
    game.do("add-time", days=2)
    assert game.hp("Ash") == 3


def test_a_week_at_home_ends_exhaustion(new_game):
    game = quiet_game(new_game)
    game.do("new-place", name="Weir", settlement=True)
    game.do("home", feature="Weir")
    game.do("edit-character", who="Ash", exhaustion=4)
    game.do("new-group", name="Rooks", who="Ash")
    game.turn_to("Rooks").do("disband")
    game.turn_to("Birch").do("new-group", name="Herons", who="Ash", day=10)
    assert levels(game.turn_to("Ash")) == [0]
