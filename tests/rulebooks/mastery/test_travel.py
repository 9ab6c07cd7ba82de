"""Pace, mounts, the Push, and the travelling roles."""

from fractions import Fraction

import pytest

from tests.support.game import BY_THE_BOOK, numbers
from tests.support.games.mastery_road import (
    MEAL,
    REST,
    add_animal,
    camp,
    company,
    edit,
    exhausted,
    on_the_road,
    play,
    tired,
)
from tests.support.maps.hex_text import lane
from tests.support.panels import card_readouts, chances, status
from tests.support.party import health
from wending.engine.model.calendar import HOUR
from wending.engine.rules.command import Denied
from wending.rulebooks.mastery.travel.pace import day_miles, miles, round_miles
from wending.rulebooks.mastery.travel.push import strain

MOVEMENT = [
    (3, 0.6, 2.6, 21), (4, 0.8, 2.8, 22), (5, 1, 2.9, 23), (6, 1.2, 3, 24), (7, 1.4, 3.1, 25), (8, 1.6, 3.3, 26),
    (9, 1.8, 3.4, 27), (10, 2, 3.5, 28), (11, 2.2, 3.6, 29), (12, 2.4, 3.8, 30), (13, 2.6, 3.9, 31), (14, 2.8, 4, 32),
    (15, 3, 4.1, 33), (16, 3.2, 4.3, 34),
]  # fmt: skip


@pytest.mark.parametrize(("speed", "brisk", "hour", "day"), MOVEMENT)
def test_the_movement_table(speed, brisk, hour, day):
    whole = day_miles(BY_THE_BOOK, speed, "normal").total
    shown = [float(miles(each).split()[0]) for each in (round_miles(BY_THE_BOOK, speed).total, whole / 8, whole)]
    assert shown == [brisk, hour, day]


@pytest.mark.parametrize(
    ("seconds", "due"),
    [
        ({"normal": 8 * HOUR}, None),
        ({"slow": 8 * HOUR + 1}, (3, 1)),
        ({"fast": HOUR + 1}, (4, 1)),
        ({"marathon": 2 * HOUR, "fast": HOUR, "normal": 7 * HOUR}, (9, 2)),
    ],
)
def test_the_push_counts_each_hour_begun(seconds, due):
    found = strain(BY_THE_BOOK, seconds)
    assert (found and (found.dc.total, found.tiers)) == due


def miles_a_day(game, to="0102", **args):
    """As the preview of one hex has it."""
    return round(Fraction(6 * 8 * HOUR, game.preview("travel", to=to, nights="press_on", **args).seconds), 1)


def test_pace_and_the_slowest_member_set_the_distance(new_game):
    game = company(new_game, Ash={"agility_tier": 5}, Birch={"agility_tier": 4, "small": True})
    assert [miles_a_day(game, pace=pace) for pace in ("slow", "normal", "fast", "marathon")] == [12, 24, 36, 48]
    edit(game, "Ash", exhausted=3)
    assert miles_a_day(game) == 13


@pytest.mark.parametrize(("terrain", "road", "day"), [("forest", 0, 16), ("swamp", 0, 12), ("swamp", 1, 24)])
def test_bad_ground_slows_them_off_the_road(new_game, terrain, road, day):
    assert miles_a_day(company(new_game, lane("plains", terrain, road=road), Ash={"agility_tier": 3})) == day


def test_a_day_ends_partway_and_the_next_goes_on_from_there(new_game):
    game = company(new_game)
    game.do("travel", to="0105", nights="stop")
    assert (game.at, game.time, status(game, "Ash")["Towards 0105"]) == ("0104", "16:00", "5 miles")
    game.do("camp")
    game.do("travel-on")
    assert (game.at, numbers(status(game)["Today"])) == ("0105", [1, 21])


def test_a_long_journey_camps_and_takes_as_long_as_its_preview(new_game):
    game = company(new_game)
    promised = game.preview("travel", to="0110", pace="fast")
    assert (promised.nights, chances(promised)["Ash fails to keep the pace"]) == (["0106"], 100)
    assert next(numbers(each) for each in promised.warnings if "Push the Pace" in each) == [10]
    game = company(new_game)
    promised = game.preview("travel", to="0110")
    game.do("travel", to="0110")
    assert (game.at, game.seconds, game.pack("Ash")["ration"]) == ("0110", promised.seconds, 5)


def test_a_player_is_shown_each_members_chance(new_game):
    game = company(new_game, Ash={"endurance_tier": 2}, Birch={"endurance_tier": 4})
    [warning] = game.preview("travel", to="0102", pace="fast", by="Ash").warnings
    assert ("DC 4" in warning, "Ash 33%" in warning, "Birch 8%" in warning) == (True, True, True)


def test_a_marathon_costs_two_tiers_and_two_rations(new_game):
    game = company(new_game, Ash={}, Birch={})
    game.do("travel", to="0102", pace="marathon")
    camp(game, {"push/": [2, 3]})
    assert exhausted(game) == [2 - 1, 0]  # The night's rest takes one off.
    assert game.pack("Birch")["ration"] == 5
    camp(game)
    assert game.pack("Birch")["ration"] == 4


def test_a_rider_has_the_trot_of_a_mount_that_is_not_burdened(new_game):
    game = company(new_game)
    add_animal(game, "Mare", walk=6, trot=12)
    game.do("ride", mount="Mare", by="Ash")
    assert miles_a_day(game) == 23
    with pytest.raises(Denied, match="Ash is already riding it"):
        game.send("ride", mount="Mare", by="Birch")
    add_animal(game, "Cob", walk=7, trot=14)
    game.do("ride", mount="Cob", by="Birch")
    assert miles_a_day(game) == 30
    edit(game, "Cob", burdened=True)
    assert miles_a_day(game) == 25


def test_a_long_gallop_or_a_long_day_is_warned_of(new_game):
    game = company(new_game, Ash={})
    add_animal(game, "Mare", gallop=16)
    assert "gallop" not in " ".join(game.preview("travel", to="0102", pace="brisk").warnings)
    game.do("ride", mount="Mare", by="Ash")
    galloping = game.preview("travel", to="0102", pace="brisk")
    assert [numbers(each) for each in galloping.warnings if "gallop" in each] == [[2]]
    long_day = game.preview("travel", to="0108", nights="press_on")
    assert [numbers(each) for each in long_day.warnings if "animals" in each] == [[8]]


def test_a_second_brisk_round_in_the_hour_is_marathon(new_game):
    game = company(new_game)
    game.do("travel", to="0102", pace="brisk")
    assert (numbers(status(game)["Today"]), chances(game.preview("camp")).keys()) == ([1, 10], {"An encounter"})
    game.do("add-time", minutes=50)
    game.do("travel", to="0102", pace="brisk")
    assert chances(game.preview("camp")).keys() == {"An encounter"}
    game.do("travel", to="0102", pace="brisk")
    camp(game)
    assert [numbers(line) for line in game.told("mastery.push")] == [[4]]


def test_the_encounter_die_is_rolled_each_half_day(new_game):
    game = company(new_game)
    play(game, "travel", {"encounter/0": [6], "encounter/1": [1]}, to="0106", nights="stop")
    assert (game.at, card_readouts(game, "encounter")["Warning from"]) == ("0103", "nobody")
    assert "encounter" not in [each.id for each in game.look("status", by="Ash").cards]


def test_an_active_role_is_startled_unless_the_watchman_warns(new_game):
    game = company(new_game, Ash={"perception_tier": 4, "alertness_level": 3}, Birch={}, Cedar={})
    on_the_road(game, Ash="watchman", Birch="sage")
    play(game, "travel", {"encounter/0": [1], "lookout": [1, 2]}, to="0102")
    play(game, "startle", {"startle": [3, 3, 3, 3, 1, 2]})
    assert [each.conditions for each in game.scene.members] == [(), ("Impaired 2",), ("Impaired 2",)]

    play(game, "warning", {"lookout": [8, 8]})  # Danger Sense matches their Stealth, so the d6 is a d8.
    assert card_readouts(game, "encounter")["Warning from"] == "Ash"
    play(game, "startle", {"startle": [3, 3, 3, 3, 2, 2]})
    assert [each.conditions for each in game.scene.members] == [(), (), ("Impaired 1",)]


def test_a_healer_on_the_road_treats_the_worst_hurt_at_the_days_worst_pace(new_game):
    game = company(new_game, gear="2 healer's kits", Ash={"intelligence_tier": 5, "trade_level": 4}, Birch={}, Cedar={})
    on_the_road(game, Ash="healer", Cedar="helper")
    edit(game, "Birch", hp=4)
    game.do("travel", to="0102", pace="fast")
    game.do("travel", to="0103", pace="slow")
    camp(game, {"Trade": [5, 4]})
    assert health(game) == [10 + MEAL + REST, 4 + 7 + MEAL + REST, 10 + MEAL + REST]
    assert {"The day's pace: -4", "Cedar helps: +2"} <= {*game.sums()}


def test_a_scout_and_a_sage_report_their_trials(new_game):
    game = company(new_game)
    on_the_road(game, Ash="scout", Birch="sage")
    game.do("travel", to="0102", pace="slow")
    camp(game)
    for who, trial in (("Birch", "Lore"), ("Ash", "Stalking"), ("Ash", "Orienteering"), ("Ash", "Weather Sense")):
        assert game.rolled(f"{game.id(who)}/{trial}") == [[3, 2]]
    assert [numbers(line) for line in game.told("mastery.trial")] == [[5]] * 4


@pytest.mark.parametrize(
    ("road", "evening", "spared"),
    [("none", "none", False), ("teamster", "none", True), ("none", "animal_handler", True)],
)
def test_animals_bear_a_long_day_if_they_are_tended(new_game, road, evening, spared):
    game = company(new_game, Ash={"wilderness_level": 6})
    add_animal(game, "Mule")
    on_the_road(game, Ash=road)
    game.do("travel", to="0112", hours=9, nights="stop")
    camp(game, Ash=evening)
    assert (game.id("Mule") in tired(game)) != spared


def test_marching_through_the_night_is_a_push_and_no_rest(new_game):
    game = company(new_game, Ash={"endurance_tier": 7})
    game.do("travel", to="0112", nights="press_on")
    assert (game.at, exhausted(game), health(game)) == ("0112", [1], [17])
