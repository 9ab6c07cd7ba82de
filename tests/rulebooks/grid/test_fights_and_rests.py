"""Fights, light, fires and rests."""

import pytest

from tests.support.games.squares import dungeon, walked
from wending.engine.rules.command import Denied
from wending.procedures.day.diet import EATEN
from wending.rulebooks.grid.fights.turns import current_turn
from wending.rulebooks.grid.things.fires import FIRES, HEARTY

LONG = "." * 14


@pytest.fixture
def hall(new_game):
    return dungeon(new_game, LONG, Ash="1,0", Birch="0,0")


def test_a_turn_is_speed_and_one_action(hall):
    hall.do("object", sort="chair", at="8,0")
    hall.do("creature", name="Rat", at="13,0")
    hall.do("fight")
    with pytest.raises(Denied, match="not Birch's turn"):
        hall.do("seek", by="Birch")
    hall.do("move", by="Ash", to="6,0")
    assert hall.highlights("Ash") == {"5,0": "5 ft", "7,0": "5 ft"}
    hall.do("search", by="Ash", feature="Chair")
    hall.do("shift", by="Ash", feature="Chair", way="east")
    with pytest.raises(Denied, match="already taken an action"):
        hall.do("seek", by="Ash")
    with pytest.raises(Denied, match="5 ft left"):
        hall.do("move", by="Ash", to="4,0")
    hall.do("end-turn", by="Ash")
    hall.do("end-turn", by="Birch")
    hall.do("end-turn")
    turn = current_turn(hall.scene)
    assert (turn.round, turn.who, hall.seconds) == (2, hall.id("Ash"), 6)
    hall.do("end-fight")
    assert walked(hall, "Birch", to="7,0", by="Birch") == (35, "7,0")


def test_an_attack_into_darkness_names_only_what_each_sees(hall):
    hall.do("darken")
    hall.do("creature", name="Rat", at="2,0")
    hall.do("creature", name="Rat", at="13,0")
    swing = {"by": "Ash", "target": "Rat", "bonus": 3, "armour": 13, "faces": [11]}
    assert hall.do("attack", **swing) == "Ash misses Rat."
    assert ("Ash misses something unseen." in hall.sent("Birch"), "Rat" in hall.sent("Birch")) == (True, False)
    hall.do("light", by="Birch")
    assert hall.do("attack", **swing) == "Ash hits Rat."


@pytest.mark.parametrize(("light", "furthest", "hours"), [("candle", 2, 1), ("hooded lantern", 12, 6)])
def test_other_lights(hall, light, furthest, hours):
    hall.do("darken")
    hall.do("loot", text=light, to="Birch")
    hall.do("light", by="Birch", item=light)
    hall.do("add-time", minutes=hours * 60 - 1)
    assert len(hall.in_sight("Birch")) == furthest + 1
    hall.do("add-time", minutes=1)
    assert len(hall.in_sight("Birch")) == 2


def test_a_lantern_is_refilled(hall):
    hall.do("loot", text="lantern", to="Ash")
    hall.do("light", by="Ash", item="lantern")
    hall.do("add-time", hours=6)
    with pytest.raises(Denied, match="no oil"):
        hall.do("light", by="Ash", item="lantern")
    hall.do("loot", text="flask of oil", to="Ash")
    hall.do("light", by="Ash", item="lantern")
    assert ([name for name, _ in hall.lit("Ash")], "flask of oil" in hall.pack("Ash")) == (["lantern"], False)


def test_darkvision_counts_only_when_it_is_switched_on(hall):
    hall.do("darken")
    hall.do("edit-character", who="Birch", darkvision=30)
    assert len(hall.in_sight("Birch")) == 2
    hall.do("set", name="darkvision", value=True)
    assert (len(hall.in_sight("Birch")), len(hall.in_sight("Ash"))) == (7, 3)


def test_a_fire_without_tinder_and_with(hall):
    hall.do("campfire", by="Ash", faces=[9])
    assert not hall.mark(FIRES)
    hall.do("campfire", by="Ash", faces=[10])
    assert (len(hall.mark(FIRES)), hall.seconds) == (1, 600)
    hall.do("add-time", hours=8)
    assert not hall.mark(FIRES)
    hall.do("loot", text="tinderbox", to="Birch")
    hall.do("campfire", by="Ash")
    assert (len(hall.mark(FIRES)), hall.rolled()) == (1, [])


def test_cooking_is_done_at_the_fire(hall):
    hall.do("campfire", by="Ash")
    hall.do("move", by="Ash", to="4,0")
    with pytest.raises(Denied, match="no fire within Ash's reach"):
        hall.do("cook", by="Ash")
    hall.do("cook", by="Birch", faces=[9])
    assert (hall.mark(HEARTY, "Birch"), hall.mark(EATEN, "Birch")) == (False, 1)


def test_one_long_rest_a_day_and_it_counts_overland(new_game):
    game = new_game(rules=("zones", "grid"))
    game.add_plan("...", "0,0")
    game.do("edit-character", who="Ash", hp=1, slots_used=2, exhaustion=2)
    game.do("long-rest")
    sheet = game.world.marks[game.id("Ash")]
    assert (game.character("Ash").hp, sheet["grid.slots_used"], sheet["zones.exhaustion"]) == (10, 0, 1)
    with pytest.raises(Denied, match="one long rest"):
        game.do("long-rest")


def test_the_gm_says_whether_an_encounter_spoils_a_rest(hall):
    hall.do("table", name="Vermin", text="rats", sites=["Plan"])
    hall.do("edit-character", who="Ash", hp=1)
    hall.do("short-rest", faces=[2, 1])
    assert (hall.encounter.what, hall.interrupted) == ("rats", True)
    assert (hall.character("Ash").hp, hall.hours) == (1, 1)
