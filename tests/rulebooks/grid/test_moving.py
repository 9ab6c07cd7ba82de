"""Moving, terrain and hazards."""

import pytest

from tests.support.game import numbers
from tests.support.games.squares import dungeon, walked
from wending.engine.rules.command import Denied
from wending.maps.square.map import Wall


@pytest.mark.parametrize(
    ("ground", "sheet", "cost"),
    [
        *((sign, {}, "10 ft") for sign in ".I*=H"),
        *((sign, {}, "15 ft") for sign in ":~"),
        *((sign, {}, None) for sign in "W@OL"),
        ("W", {"swim": 30}, "10 ft"),
        ("O", {"swim": 30}, None),
        *((sign, {"fly": 30}, "10 ft") for sign in ":WOL"),
    ],
)
def test_what_it_costs_to_cross(new_game, ground, sheet, cost):
    game = dungeon(new_game, f".{ground}.", Ash="0,0")
    game.do("edit-character", who="Ash", speed=30, **sheet)
    assert game.highlights("Ash").get("2,0") == cost


def test_furniture_is_difficult_and_doubles_only_once(new_game):
    game = dungeon(new_game, "..:.", Ash="0,0")
    for square in ("1,0", "2,0"):
        game.do("object", at=square, sort="furniture")
    assert game.highlights("Ash") == {"1,0": "10 ft", "2,0": "20 ft", "3,0": "25 ft"}


def test_a_campaign_can_change_the_square(new_game):
    game = dungeon(new_game, ".....", Ash="0,0")
    game.do("set", name="square_feet", value=10)
    assert game.highlights("Ash") == {"1,0": "10 ft", "2,0": "20 ft", "3,0": "30 ft"}


def test_no_corner_is_cut(new_game):
    game = dungeon(new_game, "..\n#.", Ash="0,0")
    game.do("brush", at=["1,1"], fog="seen")
    assert game.preview("move", by="Ash", to="1,1").route == ["0,0", "1,0", "1,1"]


def test_allies_are_passed_and_enemies_are_not(new_game):
    game = dungeon(new_game, ".....", Ash="0,0", Birch="1,0")
    game.do("creature", name="Rat", at="3,0")
    assert game.highlights("Ash") == {"2,0": "10 ft"}
    with pytest.raises(Denied, match="someone else's square"):
        game.do("move", by="Ash", to="1,0")
    game.do("edit-creature", feature="Rat", friendly=True)
    assert walked(game, "Ash", to="4,0", by="Ash") == (20, "4,0")


@pytest.mark.parametrize("danger", ["creature", "trap"])
def test_a_move_stops_at_what_comes_into_view(new_game, danger):
    game = dungeon(new_game, "." * 8, dark=True, Ash="0,0")
    game.do("brush", at=[f"{x},0" for x in range(8)], fog="seen")
    game.do(danger, name="Dart Trap", at="5,0")
    game.do("edit-feature", feature="Dart Trap", visibility="obvious")
    assert (walked(game, "Ash", to="7,0", by="Ash"), game.interrupted) == ((20, "4,0"), True)


def test_a_hidden_creature_is_bumped_into_and_not_named(new_game):
    game = dungeon(new_game, ".....", Ash="0,0")
    game.do("creature", name="Shade", at="3,0", hidden=True)
    said = game.do("move", by="Ash", to="4,0")
    assert (game.where("Ash"), numbers(said)[0], "3,0" in said) == ("2,0", 10, True)
    assert "Shade" not in game.sent("Ash")


def test_snow_takes_footprints_until_the_gm_clears_them(new_game):
    game = dungeon(new_game, ".*.", Ash="0,0")
    game.do("move", by="Ash", to="2,0")
    assert '"footprints":true' in game.sent("Ash")
    [clear] = [each for each in game.look("place", "1,0").offers if each.title == "Clear the footprints"]
    game.do(clear.action, **clear.args)
    assert '"footprints":true' not in game.sent("Ash")


def test_ice_breaks_into_the_water_beneath(new_game):
    game = dungeon(new_game, ".I.", Ash="1,0", Birch="0,0")
    [crack] = [each for each in game.look("place", "1,0").offers if each.title == "Break the ice"]
    game.send(crack.action, **crack.args)
    [harm] = game.questions()
    assert (harm.kind, harm.amount, "Ash" in harm.prompt, "deep water" in harm.prompt) == ("proposal", 0, True, True)
    game.answer(choice="ignore")
    assert game.highlights("Birch") == {}


@pytest.mark.parametrize(("pit", "faces"), [({"depth": 5}, [3]), ({"depth": 29}, [1, 2]), ({"damage": "1d4"}, [3])])
def test_a_fall(new_game, pit, faces):
    game = dungeon(new_game, ".O", Ash="0,0")
    game.do("edit-square", at="1,0", **pit)
    game.do("put", who="Ash", to="1,0", faces=faces)
    assert game.hp("Ash") == 10 - 3


def test_the_brush_opens_a_pit_under_two_who_climb_out(new_game):
    game = dungeon(new_game, "....", Ash="1,0", Birch="2,0")
    game.do("brush", at=["1,0", "2,0"], terrain="pit", faces=[1, 2])
    assert [game.character(name).hp for name in ("Ash", "Birch")] == [9, 8]
    with pytest.raises(Denied, match="first climb out"):
        game.do("move", by="Ash", to="0,0")
    game.do("climb", by="Ash", faces=[9])
    assert game.conditions("Ash") == ("In Pit",)
    game.do("climb", by="Ash", faces=[10])
    assert game.conditions("Ash") == ()
    game.do("loot", text="silk rope")
    game.do("climb", by="Birch")
    assert (game.rolled(), game.conditions("Birch")) == ([], ())
    assert (game.where("Ash", "Birch"), game.character("Ash").conditions) == ("0,0 3,0", ())


def test_the_brush_reveals_and_hides_all_but_what_is_in_sight(new_game):
    game = dungeon(new_game, "..#..", Ash="0,0")
    game.do("object", at="4,0")
    game.do("trap", at="3,0")
    game.do("brush", at=["3,0", "4,0"], fog="seen")
    assert (game.squares("Ash"), game.found("Ash")) == ({"0,0", "1,0", "3,0", "4,0"}, ["Chest"])
    game.do("brush", at=["1,0", "3,0", "4,0"], fog="unknown")
    assert (game.squares("Ash"), game.found("Ash")) == ({"0,0", "1,0"}, [])


def test_a_climber_crosses_a_wide_pit_to_its_edge(new_game):
    game = dungeon(new_game, ".....", Ash="0,0")
    game.do("brush", at=["1,0", "2,0", "3,0", "4,0"], terrain="pit")
    game.do("put", who="Ash", to="3,0")
    game.do("climb", by="Ash")
    assert (game.character("Ash").place.label, game.character("Ash").conditions) == ("0,0", ())


def test_in_a_fight_deep_water_is_crossed_at_the_swim_speed(new_game):
    game = dungeon(new_game, ".....", Ash="0,0")
    game.do("brush", at=["1,0", "2,0", "3,0", "4,0"], terrain="deep water")
    game.do("edit-character", who="Ash", swim=10)
    game.do("fight")
    assert list(game.now("Ash").status.reach.costs) == ["1,0", "2,0"]
    with pytest.raises(Denied, match="10 ft left"):
        game.do("move", by="Ash", to="3,0")


def test_a_secret_door_can_be_cut_through_a_wall(new_game):
    game = dungeon(new_game, "..\n..\n..", walls=[Wall(1.0, 0.0, 1.0, 3.0)], Ash="0,1")
    before = game.sent("Ash")
    game.do("door", at="0,1", side="east", secret=True)
    assert game.sent("Ash") == before
    game.do("swing", feature="Door")
    game.do("move", by="Ash", to="1,1")
    assert game.character("Ash").place.label == "1,1"
