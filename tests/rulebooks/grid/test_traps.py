"""Traps: finding, disarming and setting them off."""

import pytest

from tests.support.games.squares import dungeon, walked
from wending.rulebooks.grid.marks import FIRED_AT


@pytest.fixture
def hall(new_game):
    return dungeon(new_game, "......", Ash="1,0", Birch="0,0")


@pytest.mark.parametrize(
    ("name", "dc", "stops_at", "faces", "damage_if_failed", "damage_if_saved"),
    [
        ("Dart Trap", 13, "3,0", [3, 4], 7, 0),
        ("Pressure Plate", 12, "3,0", [7], 7, 0),
        ("Swinging Blade", 14, "3,0", [1, 8], 9, 0),
        ("Falling Rocks", 13, "3,0", [2, 5], 7, 3),
        ("Magical Rune", 15, "2,0", [1, 2, 6], 9, 4),
    ],
)
def test_walking_into_one(hall, name, dc, stops_at, faces, damage_if_failed, damage_if_saved):
    hall.do("trap", name=name, at="3,0")
    hall.do("move", by="Ash", to="5,0", faces=[dc - 1, *faces])
    assert (hall.where("Ash"), hall.character("Ash").hp) == (stops_at, 10 - damage_if_failed)
    hall.do("move", by="Ash", to="5,0")
    hall.do("move", by="Birch", to="4,0", faces=[dc, *(faces if damage_if_saved else [])])
    assert hall.character("Birch").hp == 10 - damage_if_saved
    assert "sets off" not in hall.do("move", by="Ash", to="0,0")


@pytest.mark.parametrize(("face", "verdict"), [(12, "The save failed."), (13, "The save passed.")])
def test_the_harm_card_says_how_the_save_went(hall, face, verdict):
    hall.do("trap", name="Falling Rocks", at="3,0")
    hall.send("move", by="Ash", to="5,0")
    hall.answer(by="Ash", values={})  # The sheet lacks the save's modifier.
    hall.answer(face, by="Ash")
    [harm] = hall.questions()
    assert harm.prompt.endswith(verdict)


def test_a_needle_waits_for_a_failed_pick_and_gas_for_the_lid(hall):
    hall.do("object", at="2,0")
    hall.do("lock", feature="Chest", dc=5)
    for name in ("Poison Needle", "Gas Trap"):
        hall.do("trap", name=name, at="2,0")
    hall.do("pick", by="Ash", feature="Chest", faces=[2, 11, 5])
    assert (hall.hp("Ash"), hall.mark(FIRED_AT, "Poison Needle")) == (10 - 2, (hall.id("Ash"),))
    assert hall.mark(FIRED_AT, "Gas Trap") == ()
    hall.do("pick", by="Ash", feature="Chest", faces=[20, 12, 1, 2])
    assert (hall.hp("Ash"), hall.mark(FIRED_AT, "Gas Trap")) == (8 - 3, (hall.id("Ash"),))


def test_a_trap_on_a_chest_does_not_guard_the_door_beside_it(new_game):
    game = dungeon(new_game, "..+.", Ash="0,0")
    game.do("object", at="1,0")
    game.do("trap", name="Gas Trap", at="1,0")
    assert game.do("open", by="Ash", feature="Door") == "Ash opens the door."
    game.do("remove-feature", feature="Chest")
    game.do("close", by="Ash", feature="Door")
    assert "sets off" in game.do("open", by="Ash", feature="Door")


@pytest.mark.parametrize("at_home", [True, False])
def test_a_monster_is_safe_only_in_its_lair(hall, at_home):
    hall.do("trap", name="Dart Trap", at="3,0")
    hall.do("creature", name="Rat", at="5,0", at_home=at_home)
    assert ("sets off" not in hall.do("move", who="Rat", to="2,0")) == at_home
    assert "Dart" not in hall.sent("Ash")


def test_a_search_counts_once_for_each_and_routes_go_round_a_find(new_game):
    game = dungeon(new_game, ".....\n.....", Ash="0,0", Birch="0,1")
    game.do("trap", name="Dart Trap", at="2,0")
    game.do("trap", name="Pit Trap", at="3,1")
    game.do("edit-character", who="Birch", perception=1, investigation=3, trapfinding=True)
    missed = game.do("seek", by="Ash", faces=[14])
    assert game.do("seek", by="Ash", faces=[20]) == missed
    assert game.found("Ash") == []
    game.do("seek", by="Birch", faces=[10])
    assert game.found("Ash") == ["Dart Trap"]
    assert game.preview("move", by="Ash", to="3,0").route == ["0,0", "1,0", "2,1", "3,0"]


@pytest.mark.parametrize(("name", "fires"), [("Dart Trap", False), ("Pressure Plate", True)])
def test_disarming(hall, name, fires):
    hall.do("edit-character", who="Ash", dex=1, trained=True, trapfinding=True)
    hall.do("loot", text="magical lockpicks", to="Ash")
    hall.do("trap", name=name, at="3,0")
    hall.do("reveal", feature=name)
    hall.do("disarm", by="Ash", feature=name, faces=[7])
    assert bool(hall.mark(FIRED_AT, name)) == fires
    hall.do("disarm", by="Ash", feature=name, faces=[8])
    assert hall.feature(name).state == "disarmed"
    assert (walked(hall, "Birch", to="5,0", by="Birch"), hall.hp("Birch")) == ((25, "5,0"), 10)


def test_a_secret_door_is_found_and_opened(new_game):
    game = dungeon(new_game, "..S..", Ash="1,0")
    game.do("seek", by="Ash", faces=[15])
    assert game.found("Ash") == ["Door"]
    game.do("open", by="Ash", feature="Door")
    assert walked(game, "Ash", to="4,0", by="Ash") == (15, "4,0")
