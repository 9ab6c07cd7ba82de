"""Turns underground: what one covers, what is rolled as it ends, and the turn of rest."""

import pytest

from tests.support.games.underground import GALLERY, house_rule, minutes, on_squares, on_zones, turn
from tests.support.panels import chances, offered
from wending.engine.rules.command import Denied

ROW = "A - B - C - D - E - F - G - H"
SLOWED = [
    {"name": "Hungry", "removed_by": "supply"},
    {"name": "Weary"},
    {"name": "Winded", "removed_by": "rest_turn"},
    {"name": "Lame", "most": 2, "each_level": [{"what": "speed", "add": -60}]},
]


@pytest.fixture
def game(new_game):
    return on_squares(new_game, "bx", GALLERY, Ash="2,1", Birch="1,1")


def pass_turns(game, count):
    for _ in range(count):
        game.do("next-turn")


@pytest.mark.parametrize(("preset", "feet"), [("bx", 120), ("points", 120), ("5e", 300), ("pf2e", 250), ("cairn", 160)])
def test_a_turn_covers_what_the_preset_says_with_no_second_book(new_game, preset, feet):
    game = on_squares(new_game, preset, GALLERY, Ash="2,1", Birch="1,1")
    game.do("travel", to=f"{2 + feet // 5},1")
    assert (minutes(game), game.world.books) == (10, ("game",))


def test_the_slowest_sets_the_pace_and_the_sum_says_why(game):
    house_rule(game, conditions=SLOWED)
    game.do("edit-character", who="Birch", lame=1)
    game.do("travel", to="14,1")
    assert minutes(game) == 10
    assert {"Birch's speed: 120", "At that speed, a turn covers 60 ft"} <= set(game.sums())


def test_a_slowed_group_takes_longer_over_a_zone_and_a_stopped_one_is_refused(new_game):
    game = on_zones(new_game, "bx", ROW)
    house_rule(game, conditions=SLOWED, dungeon={"zones_a_turn": 2})
    game.do("travel", to="B")
    game.do("edit-character", who="Birch", lame=1)
    game.do("travel", to="C")
    assert minutes(game) == 5 + 10
    game.do("edit-character", who="Birch", lame=2)
    with pytest.raises(Denied, match="Birch cannot move"):
        game.do("travel", to="D")


def test_whoever_has_no_speed_cannot_walk(game):
    game.do("edit-character", who="Ash", speed=0)
    with pytest.raises(Denied, match="Ash cannot move"):
        game.do("move", who="Ash", to="3,1")


def test_wandering_monsters_are_rolled_every_second_turn(game):
    rolled = []
    for _ in range(4):
        game.do("next-turn")
        rolled.append(len(game.rolled("Wandering")))
    assert rolled == [0, 1, 0, 1]


def test_an_encounter_stops_a_long_walk_where_it_comes(game):
    game.do("travel", to="80,1", faces=[1])
    assert (game.where("Ash"), minutes(game), game.encounter is not None) == ("50,1", 20, True)


def test_a_walks_preview_gives_its_time_and_the_chance_of_an_encounter(game):
    preview = game.preview("travel", to="50,1")
    assert (preview.headline, chances(preview)) == ("240 ft, 20 min", {"An encounter": 17})


def test_an_encounter_stops_a_move_through_zones_which_can_be_taken_up(new_game):
    game = on_zones(new_game, "bx", ROW)
    game.do("travel", to="E", faces=[1])
    assert game.at == "C"
    game.do("end-encounter")
    game.do("travel-on")
    assert (game.at, minutes(game)) == ("E", 40)


def test_everyone_sees_the_turn_and_when_the_rest_is_due(game):
    seen = [turn(game, "Ash")]
    for action in ["next-turn"] * 5 + ["rest-turn"]:
        game.do(action)
        seen.append(turn(game, "Ash"))
    assert (seen[0], *seen[4:]) == ("1, rest in 5", "5, rest in 1", "6, rest now", "7, rest in 5")
    assert (turn(game), game.conditions("Ash")) == (seen[-1], ())


def test_a_missed_rest_winds_everyone_until_they_take_one(game):
    pass_turns(game, 6)
    assert (game.conditions("Birch"), turn(game)) == (("Winded",), "7, rest overdue")
    assert "Time to rest" in [card.title for card in game.look("status", by="Ash").cards]
    game.do("rest-turn", by="Ash")
    assert (game.conditions("Birch"), turn(game)) == ((), "8, rest in 5")
    game.undo()
    assert (game.conditions("Birch"), turn(game)) == (("Winded",), "7, rest overdue")


def test_a_walk_stops_when_it_is_time_to_rest_and_a_rest_in_mid_turn_counts(game):
    pass_turns(game, 4)
    game.do("travel", to="80,1")
    assert (game.where("Ash"), turn(game)) == ("26,1", "6, rest now")
    game.do("travel", to="30,1")
    game.do("rest-turn")
    assert (game.conditions("Ash"), turn(game)) == ((), "7, rest in 5")


def test_a_game_with_no_rests_offers_none(new_game):
    game = on_zones(new_game, "5e", ROW)
    assert (turn(game), "Rest a turn" in offered(game, "status")) == ("1", False)


def test_a_torch_lasts_six_turns(game):
    game.do("light", who="Ash")
    pass_turns(game, 5)
    assert game.lit("Ash") == [("torch", "09:00")]
    game.do("rest-turn")
    assert game.lit("Ash") == []


def test_added_time_rolls_nothing_and_tires_nobody(game):
    game.do("add-time", hours=3)
    assert (game.rolled(), game.conditions("Ash"), turn(game)) == ([], (), "19, rest in 5")


def test_no_turn_passes_during_a_fight(game):
    game.do("fight")
    for action in ("next-turn", "rest-turn"):
        with pytest.raises(Denied, match="End the fight first"):
            game.do(action)


def test_the_count_goes_on_down_stairs_and_ends_outside(new_game):
    game = new_game(rules=("bx",))
    game.do("zone-map", name="Upper", text="A - B", start=True)
    pass_turns(game, 3)
    game.do("zone-map", name="Lower", text="C - D", start=True)
    assert turn(game) == "4, rest in 2"
    game.do("place", to="0101", map="land")
    assert turn(game) is None
    game.do("place", to="A", map="Upper")
    assert turn(game) == "1, rest in 5"


def test_those_who_split_off_keep_the_count(game):
    pass_turns(game, 3)
    game.do("split-group", who="Birch")
    assert turn(game, "Birch") == "4, rest in 2"


def test_a_new_zone_is_rolled_for_once(new_game):
    game = on_zones(new_game, "cairn", ROW)
    game.do("light", who="Ash")
    game.do("travel", to="B", faces=[4])
    assert game.lit("Ash") == []
    game.do("travel", to="A")
    game.do("travel", to="B")
    assert game.rolled() == []


def test_a_new_room_is_rolled_for_once_whoever_walks_in(new_game):
    game = on_squares(new_game, "cairn", GALLERY, Ash="2,1", Birch="1,1")
    game.do("room", at="10,1", width=5, height=2)
    game.do("travel", to="13,1")
    assert game.rolled("Dungeon event") == [[6]]
    game.do("travel", to="5,1")
    game.do("travel", to="13,1")
    assert game.rolled() == []


def test_a_lost_turn_passes_after_the_step(new_game):
    game = on_zones(new_game, "cairn", ROW)
    game.do("travel", to="B", faces=[5])
    assert (minutes(game), turn(game)) == (20, "3")


@pytest.mark.parametrize("site", ["squares", "zones"])
def test_a_night_underground_has_the_nights_roll_and_no_turns(new_game, site):
    game = on_squares(new_game, "own") if site == "squares" else on_zones(new_game, "own", ROW)
    pass_turns(game, 3)
    assert "Make camp" in offered(game, "camp")
    game.do("camp")
    assert (len(game.rolled("Encounter")), game.rolled("Wandering"), game.time, turn(game)) == (1, [], "06:00", "1")
