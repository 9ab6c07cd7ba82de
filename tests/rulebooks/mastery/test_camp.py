"""The evening's roles, and the night's shifts."""

import pytest

from tests.support.game import numbers
from tests.support.games.mastery_road import (
    HOT,
    MEAL,
    REST,
    ambush,
    camp,
    company,
    edit,
    exhausted,
    foraged,
    on_the_road,
    play,
)
from tests.support.panels import card_readouts
from tests.support.party import health
from wending.engine.rules.command import Denied
from wending.rulebooks.mastery.encounters.defences import DEFENCES
from wending.rulebooks.mastery.encounters.meeting import MEETING
from wending.rulebooks.mastery.sheet import ARMOUR_WEAR, WEAPON_WEAR


def test_the_camp_screen_has_each_members_role_and_morning(new_game):
    game = company(new_game, Ash={"kin": "elf", "exhausted": 1}, Birch={})
    game.do("role", phase="camping", role="cook", by="Birch")
    [sheet] = [each for each in game.look("camp").offers if each.rows]
    ash, birch = sheet.rows
    assert (ash.fields[0].value, birch.fields[0].value) == ("none", "cook")
    assert ("Good Night's" in ash.note, "1d4" in ash.note, numbers(ash.note)[2:]) == (True, True, [HOT, 1, 0])
    assert ("Wilderness" in birch.note, "1d3" in birch.note, numbers(birch.note)[2:]) == (True, True, [HOT])


@pytest.mark.parametrize(
    ("level", "faces", "haul"),
    [(1, [8, 2], {}), (2, [4, 3], {"poor": 5}), (4, [4, 3], {"common": 2}), (6, [4, 4], {"good": 2}),
     (6, [2, 2], {"poor": 2})],
)  # fmt: skip
def test_a_forager_brings_the_best_meals_that_go_round(new_game, level, faces, haul):
    game = company(new_game, Ash={"perception_tier": 5, "wilderness_level": level}, Birch={})
    camp(game, {"Foraging": faces}, Ash="forager")
    assert foraged(game) == haul


def test_foraged_meals_are_eaten_first_and_keep_three_days(new_game):
    game = company(new_game, Ash={"perception_tier": 5, "wilderness_level": 2})
    camp(game, {"Foraging": [5, 2]}, Ash="forager")
    assert game.pack() == {"poor meal, keeps to day 3": 4}
    camp(game, Ash="none")
    assert game.pack() == {"poor meal, keeps to day 3": 3}
    camp(game)
    assert (game.pack(), game.pack("Ash")["ration"]) == ({}, 7)


def test_foraging_twice_in_a_day_is_tiring_and_brings_no_more(new_game):
    game = company(new_game, Ash={"wilderness_level": 2})
    on_the_road(game, Ash="forager")
    game.do("travel", to="0102", pace="slow")
    camp(game, Ash="forager")
    assert (len(game.rolled("Foraging")), foraged(game), exhausted(game)) == (1, {"poor": 4}, [1])
    camp(game)
    assert foraged(game) == {"poor": 2}


def test_a_cook_makes_a_trial_only_for_wild_food(new_game):
    game = company(new_game, Ash={"wilderness_level": 2}, Birch={})
    camp(game, {"Foraging": [2, 2, 1, 1]}, Ash="forager", Birch="cook")
    assert (game.rolled(game.id("Birch"))[0], health(game)) == ([1, 1], [10 + MEAL + REST] * 2)
    camp(game, Ash="none")
    assert (game.rolled("Foraging"), health(game)) == ([], [16 + MEAL + HOT + REST] * 2)


def test_a_healer_treats_each_hurt_once_while_the_kits_last(new_game):
    game = company(new_game, gear="3 healer's kits", Ash={}, Birch={})
    camp(game, Ash="healer")
    assert (health(game), game.pack()) == ([10 + 5 + MEAL + REST] * 2, {"healer's kits": 1})
    camp(game)
    assert (health(game), game.pack()) == ([21 + MEAL + REST] * 2, {"healer's kits": 1})
    edit(game, "Ash", hp=health(game)[0] - 1)
    edit(game, "Birch", hp=health(game)[1] - 2)
    camp(game)
    assert (health(game), game.pack()) == ([26 + MEAL + REST, 25 + 5 + MEAL + REST], {})


def test_a_healer_cures_the_tainted(new_game):
    game = company(new_game, hp=50, gear="2 healer's kits", Ash={"trade_level": 5}, Birch={})
    game.do("condition", who="Birch", name="tainted")
    camp(game, {"Trade": [2, 4]}, Ash="healer")
    assert game.character("Birch").conditions == ("tainted",)
    camp(game, {"Trade": [2, 5]})
    assert (game.character("Birch").conditions, game.pack()) == ((), {})


def test_a_smith_mends_four_times_the_roll_with_each_kit(new_game):
    game = company(new_game, gear="2 repair kits", Ash={"weapon_wear": 5}, Birch={"armour_wear": 30, "weapon_wear": 1})
    camp(game, {"Trade": [2, 1]}, Ash="smith")
    assert game.pack() == {}
    wear = [game.scene.mark(mark, each.id) for each in game.scene.members for mark in (ARMOUR_WEAR, WEAPON_WEAR)]
    assert wear == [0, 0, 18, 1]


@pytest.mark.parametrize(("side", "caught"), [(1, True), (2, False)])
def test_a_snare_guards_only_its_side(new_game, side, caught):
    game = company(new_game, Ash={"thievery_level": 5}, Birch={})
    camp(game, ambush(side=side), Ash="snare", Birch="helper")
    note = card_readouts(game, "encounter").get("Also", "")
    assert game.mark(DEFENCES).snares == {"north": 9}
    assert ("caught" in note, numbers(note)) == ((True, [9]) if caught else (False, []))


def test_those_who_miss_a_hidden_camp_miss_its_snare_too(new_game):
    game = company(new_game, Ash={"stealth_level": 7}, Birch={})
    camp(game, ambush(), Ash="camouflage", Birch="snare")
    [unfound] = game.mark(MEETING).notes
    assert ("not find" in unfound, numbers(unfound)) == (True, [9])
    game.do("warning", adjust=-2)
    found, snare = game.mark(MEETING).notes
    assert ("not find" in found, numbers(found), "avoid" in snare) == (False, [7], True)


@pytest.mark.parametrize(("faces", "cover"), [([3, 4], True), ([3, 3], False)])
def test_a_manager_steadies_the_camp_and_may_raise_cover(new_game, faces, cover):
    game = company(new_game, Ash={"tactics_level": 3}, Birch={})
    camp(game, ambush(side=3) | {"Tactics": faces}, Ash="manager", Birch="cook")
    game.do("add-time", minutes=1)
    shown = card_readouts(game, "encounter")
    assert (game.mark(DEFENCES).cover, "Cover" in shown, shown["From"], "Cooking" in shown) == (
        cover,
        cover,
        "the south",
        True,
    )
    play(game, "startle", {"startle": [3, 3, 2, 2]})
    assert (game.conditions("Ash"), game.conditions("Birch")) == (("Impaired 1",), ())


@pytest.mark.parametrize(
    ("evening", "shift", "time", "awake"),
    [
        ({"shift": "second"}, 2, "01:00", "Ash"),
        ({"shift": "second"}, 3, "03:00", "nobody"),
        ({"role": "watchman"}, 1, "23:00", "Ash"),
        ({"role": "rest", "shift": "all_night"}, 4, "05:00", "Ash"),
    ],
)
def test_only_whoever_has_the_shift_gives_warning(new_game, evening, shift, time, awake):
    game = company(new_game)
    camp(game, ambush(shift), Ash=evening)
    shown = card_readouts(game, "encounter")
    assert (game.time, shown["On watch"], shown["Warning from"]) == (time, awake, awake)


def test_unwatched_shifts_are_warned_of_and_watching_all_night_takes_rest(new_game):
    game = company(new_game)
    rows = {game.id("Ash"): {"shift": "first"}, game.id("Birch"): {"role": "watchman"}}
    assert ": third and fourth." in " ".join(game.preview("camp", rows=rows).warnings)
    with pytest.raises(Denied, match="Only one who takes Rest"):
        game.send("camp", rows={game.id("Ash"): {"role": "cook", "shift": "all_night"}})


def test_players_are_not_told_where_an_intruder_comes_from(new_game):
    north, west = company(new_game), company(new_game)
    camp(north, ambush(side=1) | {"lookout": [1, 1]}, Ash="watchman")
    camp(west, ambush(side=4) | {"lookout": [3, 3]}, Ash="watchman")
    assert north.sent_without_ids("Ash") == west.sent_without_ids("Ash")


def test_a_journey_sleeps_out_a_broken_night_before_it_goes_on(new_game):
    game = company(new_game)
    play(game, "travel", ambush(), to="0106")
    [night] = [each for each in game.look("status").cards if each.id == "camp"]
    assert (game.at, [each.title for each in night.offers]) == ("0104", ["Sleep out the night", "Get up now"])
    game.do("end-encounter")
    assert (game.at, game.hp("Ash")) == ("0106", 10 + MEAL + 1)
