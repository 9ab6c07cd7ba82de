from tests.support.amending import Amending, last_entry
from tests.support.games.overland import procedure_of, strip
from tests.support.games.procedures import Editor
from tests.support.games.upkeep import EXHAUSTION, EXHAUSTS, give_everyone, levels, member_status, pass_days, quiet_game


def alone(new_game, preset="5e", parts=None, **sheet):
    game = quiet_game(new_game, preset, parts, start="0106", party=())
    game.do("add-character", name="Ash", **sheet)
    return game


def test_a_day_without_water_is_a_level_of_exhaustion(new_game):
    game = alone(new_game, water=0)
    game.do("add-time", days=1)
    assert member_status(game, "Ash", by="Ash") == [
        "Exhaustion",
        "−2 to rolls, −5 to speed",
        "short of water for 1 day",
    ]


def test_starving_costs_nothing_until_the_fifth_day(new_game):
    game = alone(new_game, rations=0, water=99)
    pass_days(game, 4)
    assert levels(game) == [0]
    pass_days(game, 2)
    assert levels(game) == [2]


def test_grace_rests_on_a_stat_and_is_at_least_a_day(new_game):
    game = alone(new_game, "5e2014", rations=0, water=99, constitution=-4)
    game.do("add-character", name="Birch", rations=0, constitution=1)
    pass_days(game, 5)
    assert levels(game) == [4, 1]


def test_half_the_water_calls_for_a_save_and_the_exhausted_take_two_levels(new_game):
    game = alone(new_game, "5e2014", water=0.5)
    game.do("add-time", days=1, faces=[14])
    assert levels(game) == [1]
    game.do("add-time", days=1)
    assert levels(game) == [3]


def test_a_wait_stops_when_water_runs_out_and_not_again(new_game):
    game = alone(new_game, water=1)
    game.do("add-time", days=4)
    assert (game.interrupted, levels(game)) == (True, [1])
    game.do("add-time", days=3)
    assert (game.interrupted, levels(game)) == (False, [4])


def test_levels_from_thirst_stay_until_a_day_with_enough(new_game):
    game = alone(new_game, water=0, exhaustion=1)
    game.do("camp")
    game.do("camp")
    assert levels(game) == [2]
    give_everyone(game, water=1)
    game.do("camp")
    assert levels(game) == [1]


def test_the_night_that_brings_a_level_does_not_take_it_away(new_game):
    game = alone(new_game, "own", {"supplies": [{"name": "Water", "short": [{"effects": EXHAUSTS}]}]} | EXHAUSTION)
    game.do("camp")
    game.do("camp")
    assert levels(game) == [1]


def test_hunger_ends_with_a_day_of_food(new_game):
    game = alone(new_game, "own", rations=0)
    game.do("camp")
    assert game.conditions("Ash") == ("Hungry",)
    give_everyone(game, rations=1)
    game.do("camp")
    assert game.conditions("Ash") == ()


def test_fatigue_clears_only_after_a_meal(new_game):
    game = alone(new_game, "cairn", rations=0, fatigue=3)
    game.do("camp")
    assert levels(game, "Fatigue") == [4]
    give_everyone(game, rations=1)
    game.do("camp")
    assert levels(game, "Fatigue") == [0]


def test_a_fast_spares_the_rations_and_interrupts_nothing(new_game):
    game = alone(new_game, "own")
    game.do("camp", rows={game.id("Ash"): {"meal": False}})
    assert (game.pack("Ash")["ration"], game.conditions("Ash"), game.interrupted) == (7, ("Hungry",), False)


def test_a_journey_stops_once_for_thirst_and_its_preview_says_so(new_game):
    land = "\n".join(f"01{row:02} plains" for row in range(1, 15))
    game = quiet_game(new_game, land=land)
    give_everyone(game, water=0)
    assert "The group runs out of water." in game.preview("travel", to="0112").warnings
    game.do("travel", to="0112")
    assert (game.at, game.interrupted, levels(game)) == ("0105", True, [1, 1])
    game.do("travel-on")
    assert (game.at, levels(game)) == ("0112", [2, 2])


def test_those_who_part_take_their_own_water_and_share_no_more(new_game):
    game = quiet_game(new_game, start="0106")
    game.do("edit-character", who="Birch", water=0)
    game.do("split-group", who="Birch", name="Scouts")
    game.turn_to("Birch").do("add-time", days=1)
    assert (levels(game), levels(game.turn_to("Ash"))) == ([1], [0])


def test_amending_the_water_takes_back_the_exhaustion(new_game):
    game = alone(new_game)
    game.do("edit-character", who="Ash", water=0)
    entry = last_entry(game)
    pass_days(game, 2)
    assert levels(game) == [2]
    Amending(game, entry, args={"who": "Ash", "water": 1}).recalculate()
    assert levels(game) == [1]


def test_two_shortages_that_feed_one_fatal_condition_ask_about_death_once(new_game):
    short = "short = [{ effects = [{ do = 'condition', condition = 'Spent' }] }]"
    supplies = "".join(f"[[supplies]]\nname = '{name}'\n{short}\n" for name in ("Water", "Salt"))
    game = strip(new_game, f"{supplies}[[conditions]]\nname = 'Spent'\nfatal = true")
    assert game.do("add-time", days=1).count("clings to life") == 1


def test_a_shortages_dc_rises_with_each_day_past_its_grace(new_game):
    salt = "[[supplies]]\nname = 'Salt'\nshort = [{ grace_days = 1, effects = [{ do = 'roll', roll = 'Cramp' }] }]"
    cramp = "name = 'Cramp'\nby = 'everyone'\ndice = '1d20'\nat_least = 10\nrises_by = 2\notherwise = [{ do = 'harm' }]"
    game = strip(new_game, f"{salt}\n[[rolls]]\n{cramp}")
    pass_days(game, 1)
    harmed = ["damage" in game.do("add-time", days=1, faces=[face]) for face in (12, 13, 16)]
    assert harmed == [False, True, False]
    assert Editor(procedure_of(f"{salt}\n[[rolls]]\n{cramp}")).blank("Cramp", "Rise in the DC").value == "2"
