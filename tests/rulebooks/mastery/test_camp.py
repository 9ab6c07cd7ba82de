"""The evening's roles, and the night's shifts."""

import pytest

from tests.support.games.mastery_road import ambush, camp, company, edit, exhausted, health, on_the_road, play
from tests.support.games.sythian import card_readouts
from wending.engine.rules.command import Denied
from wending.rulebooks.mastery.sheet import ARMOUR_WEAR, WEAPON_WEAR


def test_the_camp_screen_has_each_members_role_and_morning(new_game):
    game = company(new_game, Ash={"kin": "elf", "exhausted": 1}, Birch={})
    game.do("role", phase="camping", role="cook", by="Birch")
    [sheet] = [each for each in game.look("camp").offers if each.rows]
    assert [(row.fields[0].value, row.note) for row in sheet.rows] == [
        ("none", "Good Night's Rest: 1d4 health, + 3 with a hot meal, Exhausted 1 to 0"),
        ("cook", "Wilderness Rest: 1d3 health, + 3 with a hot meal"),
    ]


@pytest.mark.parametrize(
    ("level", "faces", "haul"),
    [(1, [8, 2], "nothing"), (2, [4, 3], "5 Poor meals"), (4, [4, 3], "2 Common meals"), (6, [4, 4], "2 Good meals"),
     (6, [2, 2], "2 Poor meals")],
)  # fmt: skip
def test_a_forager_brings_the_best_meals_that_go_round(new_game, level, faces, haul):
    game = company(new_game, Ash={"perception_tier": 5, "wilderness_level": level}, Birch={})
    assert f"Ash brings in {haul}." in camp(game, {"Foraging": faces}, Ash="forager")


def test_foraged_meals_are_eaten_first_and_keep_three_days(new_game):
    game = company(new_game, Ash={"perception_tier": 5, "wilderness_level": 2})
    camp(game, {"Foraging": [5, 2]}, Ash="forager")
    assert game.pack() == {"poor meal, keeps to day 3": 4}
    camp(game, Ash="none")
    assert "Spoilt: 2 × poor meal" in camp(game)
    assert (game.pack(), game.pack("Ash")["ration"]) == ({}, 7)


def test_foraging_twice_in_a_day_is_tiring_and_brings_no_more(new_game):
    game = company(new_game, Ash={"wilderness_level": 2})
    on_the_road(game, Ash="forager")
    game.do("travel", to="0102", pace="slow")
    said = camp(game, Ash="forager")
    assert (said.count("brings in"), "already foraged" in said, exhausted(game)) == (1, True, [1])
    assert "brings in" in camp(game)


def test_a_cook_makes_a_trial_only_for_wild_food(new_game):
    game = company(new_game, Ash={"wilderness_level": 2}, Birch={})
    said = camp(game, {"Foraging": [2, 2, 1, 1]}, Ash="forager", Birch="cook")
    assert ("Birch fails to make the wild food safe." in said, "2 meals eaten" in said) == (True, True)
    said = camp(game, Ash="none")
    assert ("wild food" in said, "2 hot meals eaten" in said) == (False, True)


def test_a_healer_treats_each_hurt_once_while_the_kits_last(new_game):
    game = company(new_game, gear="3 healer's kits", Ash={}, Birch={})
    assert "Ash heals Ash for 5. Ash heals Birch for 5." in camp(game, Ash="healer")
    assert "heals" not in camp(game)
    edit(game, "Ash", hp=health(game)[0] - 1)
    edit(game, "Birch", hp=health(game)[1] - 2)
    assert "Ash heals Birch for 5. Ash has no healer's kit." in camp(game)


def test_a_healer_cures_the_tainted(new_game):
    game = company(new_game, hp=50, gear="2 healer's kits", Ash={"trade_level": 5}, Birch={})
    game.do("condition", who="Birch", name="tainted")
    camp(game, {"Trade": [2, 4]}, Ash="healer")
    assert game.character("Birch").conditions == ("tainted",)
    camp(game, {"Trade": [2, 5]})
    assert (game.character("Birch").conditions, game.pack()) == ((), {})


def test_a_smith_mends_four_times_the_roll_with_each_kit(new_game):
    game = company(new_game, gear="2 repair kits", Ash={"weapon_wear": 5}, Birch={"armour_wear": 30, "weapon_wear": 1})
    assert "Ash has no repair kit." in camp(game, {"Trade": [2, 1]}, Ash="smith")
    wear = [game.scene.mark(mark, each.id) for each in game.scene.members for mark in (ARMOUR_WEAR, WEAPON_WEAR)]
    assert wear == [0, 0, 18, 1]


@pytest.mark.parametrize(("side", "note"), [(1, "They are caught in the snare, at DC 9."), (2, None)])
def test_a_snare_guards_only_its_side(new_game, side, note):
    game = company(new_game, Ash={"thievery_level": 5}, Birch={})
    assert "A snare guards the north." in camp(game, ambush(side=side), Ash="snare", Birch="helper")
    assert card_readouts(game, "encounter").get("Also") == note


def test_those_who_miss_a_hidden_camp_miss_its_snare_too(new_game):
    game = company(new_game, Ash={"stealth_level": 7}, Birch={})
    camp(game, ambush(), Ash="camouflage", Birch="snare")
    notes = [each.text for found in game.look("status").cards for each in found.readouts if each.label == "Also"]
    assert notes == ["They do not find the camp, at DC 9."]
    assert "They find the camp, at DC 7. They avoid the snare" in game.do("warning", adjust=-2)


@pytest.mark.parametrize(("faces", "cover"), [([3, 4], "Partial, against attacks from outside"), ([3, 3], None)])
def test_a_manager_steadies_the_camp_and_may_raise_cover(new_game, faces, cover):
    game = company(new_game, Ash={"tactics_level": 3}, Birch={})
    camp(game, ambush(side=3) | {"Tactics": faces}, Ash="manager", Birch="cook")
    game.do("add-time", minutes=1)
    shown = card_readouts(game, "encounter")
    assert (shown.get("Cover"), shown["From"], "Cooking" in shown) == (cover, "the south", True)
    assert "Ash is Impaired 1. Birch is ready." in play(game, "startle", {"startle": [3, 3, 2, 2]})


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
    assert "Nothing will give warning in these shifts: third and fourth." in game.preview("camp", rows=rows).warnings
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
    assert "Ash, Dungeon Rest: 1 health." in game.do("end-encounter")
    assert game.at == "0106"
