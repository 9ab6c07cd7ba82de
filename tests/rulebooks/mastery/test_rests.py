"""The six rests, meals, and what lasts from day to day."""

import pytest

from tests.support.games.mastery_road import (
    HOT,
    MEAL,
    REST,
    add_animal,
    add_town,
    ambush,
    camp,
    company,
    edit,
    exhausted,
    magan,
    on_the_road,
    play,
)
from tests.support.party import health
from wending.engine.rules.command import Denied
from wending.rulebooks.mastery.resting.projects import PROJECT
from wending.rulebooks.mastery.resting.rests import counts_as

CASTER = {"casting_tier": 5, "max_magan": 90}


def cards(game, who):
    return {each.title: each.badge for each in game.look("character", game.id(who)).cards}


@pytest.mark.parametrize(
    ("kind", "marks", "result"),
    [
        ("bed", "interrupted", "civilized"),
        ("dungeon", "interrupted", "none"),
        ("dungeon", "wild_kin", "dungeon"),
        ("none", "danger", "none"),
        ("bed", "danger", "dungeon"),
        ("wilderness", "danger wild_kin", "dungeon"),
        ("wilderness", "wild_kin interrupted", "wilderness"),
        ("wilderness", "danger wild_kin interrupted", "none"),
    ],
)
def test_danger_comes_first_then_the_upgrade_then_a_disturbance(kind, marks, result):
    assert counts_as(kind, **{name: name in marks for name in ("danger", "wild_kin", "interrupted")})[0] == result


@pytest.mark.parametrize(
    ("args", "hours", "gains", "tier"),
    [
        ({"kind": "good_night"}, 22, (4, 8), 2),
        ({"kind": "civilized"}, 24, (8, 16), 1),
        ({"kind": "bed"}, 24, (8 + 4, 16 + 4), 0),
        ({"kind": "bed", "disturbed": True}, 24, (8, 16), 1),
    ],
)
def test_the_rests_at_an_inn_come_with_a_hot_common_meal(new_game, args, hours, gains, tier):
    game = company(new_game, Ash=CASTER | {"exhausted": 3})
    add_town(game)
    game.do("lodge", **args)
    assert (health(game), magan(game)) == ([10 + 2 * 3 + gains[0] + 3], [2 * 5 + gains[1] + 5])
    assert (game.hours, exhausted(game), game.pack("Ash")["ration"]) == (hours, [tier], 7)


def test_an_inn_takes_a_settlement(new_game):
    with pytest.raises(Denied, match="no settlement here"):
        company(new_game).send("lodge")


def test_health_and_magan_roll_apart_in_the_wild(new_game):
    game = company(new_game, Ash=CASTER | {"magan_bonus": 2, "exhausted": 3}, Birch={})
    camp(game, {"/health": [1, 2], "/magan": [3]})
    assert (health(game), magan(game), exhausted(game)) == ([14, 15], [5 + 3 + 2, 0], [2, 0])


def test_danger_is_the_gms_secret_until_it_makes_a_dungeon_rest(new_game):
    game = company(new_game, Ash={"kin": "ranger", "exhausted": 2}, Birch={})
    before = game.look("camp", by="Ash")
    game.do("danger", at="0101")
    assert game.look("camp", by="Ash") == before
    edit(game, "Birch", hp=0)
    camp(game, Birch={"meal": False})
    assert (health(game), exhausted(game)) == ([10 + 3 + 1, 0], [2, 1])


def test_each_day_with_no_rest_is_a_tier(new_game):
    game = company(new_game, hp=50)
    assert "Exhausted" in " ".join(game.preview("add-time", days=1).warnings)
    game.do("add-time", days=2)
    assert exhausted(game) == [2, 2]


def test_the_gm_says_whether_a_broken_night_was_disturbed(new_game):
    game = company(new_game, hp=50, Ash={"exhausted": 2})
    camp(game, ambush())
    game.send("camp")
    assert (game.questions()[0].prompt, game.questions("Ash")) == ("Was the rest disturbed?", [])
    game.answer(choice="no")
    assert (game.time, exhausted(game)) == ("06:00", [1])


def test_those_who_flee_early_in_the_night_can_still_rest(new_game):
    rested, sleepless = company(new_game, Ash={}), company(new_game, Ash={})
    for game in (rested, sleepless):
        camp(game, ambush(shift=1))
        game.do("travel", to="0102")
        assert health(game) == [10 + MEAL]
    camp(rested)
    assert health(rested) == [10 + MEAL + REST]
    sleepless.do("add-time", hours=6)
    assert (exhausted(rested), exhausted(sleepless)) == ([0], [1])


def test_fleeing_just_before_dawn_is_a_disturbed_rest(new_game):
    game = company(new_game, Ash={})
    camp(game, ambush(shift=4))
    game.do("travel", to="0102")
    assert (health(game), exhausted(game)) == ([10 + MEAL + 1], [0])


def test_another_books_rest_is_a_dungeon_rest_and_the_days_only_one(new_game):
    game = company(new_game, rules=("mastery", "grid"), Ash=CASTER | {"exhausted": 2})
    game.do("long-rest")
    assert magan(game) == [5 + 1]
    assert "Already rested" in [each.label for each in game.look("camp").readouts]
    camp(game)
    assert (health(game), magan(game), exhausted(game)) == ([50], [5 + 1], [2])


def test_under_another_overland_book_there_are_no_rests_or_meals(new_game):
    game = company(new_game, rules=("zones", "mastery"))
    add_town(game)
    for action, args in (("mastery.camp", {}), ("lodge", {}), ("eat", {"who": "Ash"})):
        with pytest.raises(Denied, match="Another book keeps the day"):
            game.do(action, **args)


def test_companions_rest_by_their_own_rules(new_game):
    game = company(new_game, Ash={"wilderness_level": 6})
    companions = {
        "Wolf": {"companion": "animal"},
        "Puca": {"companion": "puca", "endurance_tier": 5},
        "Wisp": {"companion": "agathion", "absent": True},
        "Cat": {"companion": "familiar"},
    }
    for name, sheet in companions.items():
        add_animal(game, name, hp=1, **sheet)
        game.do("terms", who=name, lent_to="Ash")
    camp(game)
    assert [each.hp for each in game.scene.members][1:] == [1 + 10, 1 + 8, 1, 1]
    add_town(game)
    game.do("lodge", kind="bed")
    assert [each.hp for each in game.scene.members][1:] == [11 + 20 + 4, 9 + 16 + 4, 1, 1]


def test_an_ability_returns_with_the_rest_that_it_names_or_a_better_one(new_game):
    game = company(new_game)
    game.do("ability", name="Rage", used=True, by="Ash")
    game.do("ability", name="Vision", needs="good_night", used=True, by="Ash")
    camp(game)
    assert cards(game, "Ash") == {"Rage": "ready", "Vision": "used"}
    add_town(game)
    game.do("stay", days=1)
    game.do("remove-ability", name="Rage", by="Ash")
    assert cards(game, "Ash") == {"Vision": "ready"}


@pytest.mark.parametrize(
    ("food", "hot", "gains"),
    [
        ("iron ration", False, (3, 5)),
        ("dry ration", False, (3, 5)),
        ("dry ration", True, (6, 10)),
        ("standard ration", False, (6, 10)),
        ("poor meal", False, (3, 5)),
        ("common meal", False, (6, 10)),
        ("good meal", False, (3 * 4, 3 * 8)),
        ("banquet", False, (4 * 4, 4 * 8)),
    ],
)
def test_each_meal_restores_by_the_tiers(new_game, food, hot, gains):
    game = company(new_game, gear=food, Ash=CASTER)
    game.do("eat", who="Ash", food=food, hot=hot)
    assert (health(game), magan(game), game.pack()) == ([10 + gains[0]], [gains[1]], {})


def test_two_meals_a_day_count_and_one_banquet_and_heat_counts_once(new_game):
    game = company(new_game, Ash={})
    for fare in ("banquet", "banquet", "poor", "poor"):
        game.do("eat", who="Ash", fare=fare, hot=True)
    assert health(game) == [10 + 16 + 3]
    camp(game)
    assert health(game) == [29 + HOT + REST]
    camp(game)
    assert health(game) == [35 + MEAL + REST]
    assert game.pack("Ash")["ration"] == 6


def test_a_player_cannot_serve_themselves_a_banquet(new_game):
    with pytest.raises(Denied, match="GM"):
        company(new_game).do("eat", fare="banquet", by="Ash")


def test_owners_eat_their_own_last_ration_and_the_rest_go_hungry(new_game):
    game = company(new_game, rations=0)
    game.do("edit-character", who="Birch", rations=1)
    assert "runs out" in " ".join(game.preview("camp").warnings)
    camp(game)
    assert (health(game), exhausted(game)) == ([10 + REST, 10 + MEAL + REST], [1, 0])


def test_water_is_drunk_only_where_it_is_tracked(new_game):
    game = company(new_game, gear="3 water")
    camp(game)
    game.do("set", name="track_water", value=True)
    camp(game)
    assert game.pack() == {"water": 1}
    assert "Birch is short" in camp(game)


def test_effects_end_by_the_clock_or_when_the_gm_calls_it(new_game):
    game = company(new_game, Ash={})
    spans = {"Hasted": "encounter", "Warded": "half_day", "Blessed": "adventuring_day", "Lit": "travel_round"}
    for name, lasts in spans.items():
        game.do("effect", name=name, lasts=lasts, rounds=2, by="Ash")
    left = []
    for action, args in (("add-time", {"minutes": 10}), ("add-time", {"hours": 2}), ("end", {"span": "half_day"})):
        game.do(action, **args)
        left.append(game.character("Ash").conditions)
    assert left == [("Warded", "Blessed", "Lit"), ("Warded", "Blessed"), ("Blessed",)]
    camp(game)
    assert game.conditions("Ash") == ()


@pytest.mark.parametrize(
    ("handwork", "road", "evening", "days"),
    [
        (True, "sage", "cook", 1),
        (True, "watchman", "cook", 1),
        (True, "scout", "cook", 0),
        (False, "sage", "cook", 0),
        (False, "scout", "none", 1),
        (True, "none", "none", 1),
    ],
)
def test_a_project_advances_once_a_day_and_on_the_road_only_by_hand(new_game, handwork, road, evening, days):
    game = company(new_game, Ash={})
    game.do("project", who="Ash", name="A scroll", days=3, handwork=handwork)
    on_the_road(game, Ash=road)
    game.do("travel", to="0102")
    camp(game, Ash=evening)
    assert cards(game, "Ash") == {"A scroll": f"day {days} of 3"}


def test_bench_work_goes_on_in_town_but_not_during_a_civilized_rest(new_game):
    game = company(new_game, Ash={})
    add_town(game)
    game.do("project", who="Ash", name="A sword", days=2)
    game.do("stay", days=1)
    play(game, "lodge")
    with pytest.raises(Denied, match="still at work on A sword"):
        game.do("project", who="Ash", name="A helm")
    assert game.mark(PROJECT, "Ash").done == 1
    play(game, "lodge")
    assert game.mark(PROJECT, "Ash") is None
    game.do("project", who="Ash", name="A helm")
    game.do("abandon-project", who="Ash")
    assert cards(game, "Ash") == {}


def test_a_night_spent_waiting_in_the_open_is_a_wilderness_rest(new_game):
    game = company(new_game)
    game.do("split-group", who="Birch", name="Rooks")
    game.turn_to("Rooks").do("camp")
    game.turn_to("Ash").do("rejoin", group="Rooks")
    assert (game.character("Ash").hp, game.character("Birch").hp) == (16, 16)
