"""The worked plays of d20 Grid."""

import re

import pytest

from tests.support.game import numbers
from tests.support.games.squares import dungeon, walked
from wending.engine.rules.command import Denied
from wending.procedures.day.diet import EATEN
from wending.rulebooks.grid.marks import LOCK
from wending.rulebooks.grid.things.fires import HEARTY


@pytest.mark.parametrize(("ground", "cost"), [(".", 15), (":", 30)])
def test_steps_three_diagonals(new_game, ground, cost):
    game = dungeon(new_game, "\n".join([ground * 4] * 4), Ash="0,0")
    assert game.highlights("Ash")["3,3"] == f"{cost} ft"
    assert walked(game, "Ash", to="3,3", by="Ash") == (cost, "3,3")


def test_steps_a_large_creature_pays_for_the_dearest_square(new_game):
    game = dungeon(new_game, ".....\n..:..", Ash="4,0")
    game.do("creature", name="Ogre", at="0,0", size=2)
    assert walked(game, "Ogre", to="1,0") == (10, "1,0")
    assert walked(game, "Ogre", to="2,0") == (5, "2,0")


def test_steps_a_large_creature_needs_a_corridor_two_wide(new_game):
    crossroads = """
        ##..#####.
        ##..######
        ......#..#
        .........#
        ##..######
        ##..######
    """
    game = dungeon(new_game, crossroads, Ash="9,0")
    game.do("creature", name="Ogre", at="2,2", size=2)
    for end in ("2,0", "4,2", "2,4", "0,2"):
        assert walked(game, "Ogre", to=end) == (10, end)
        game.do("move", who="Ogre", to="2,2")
    with pytest.raises(Denied, match="no way to 7,2"):
        game.do("move", who="Ogre", to="7,2")


def corridors(new_game):
    """Known as far as the bend, without a pit and with one."""
    games = [dungeon(new_game, "......\n#####.\n#####.", Ash="0,0") for _ in range(2)]
    games[1].do("trap", name="Pit Trap", at="2,0")
    return games


def test_hidden_pit(new_game):
    plain, game = corridors(new_game)
    assert game.highlights("Ash") == plain.highlights("Ash")
    assert game.preview("move", by="Ash", to="5,0") == plain.preview("move", by="Ash", to="5,0")

    game.do("edit-character", who="Ash", dex_save=0)
    game.send("move", by="Ash", to="5,0")
    assert game.where("Ash") == "2,0"
    assert [each.prompt for each in game.questions("Ash")] == ["Ash: Dexterity save"]
    game.answer(12, by="Ash")
    assert [(each.kind, each.amount) for each in game.questions()] == [("proposal", 6)]
    with pytest.raises(Denied, match="must wait"):
        game.send("move", by="Ash", to="0,0")
    game.answer(choice="apply", amount=2)
    assert next(numbers(line) for line in game.last_sums() if "fall" in line)[:3] == [10, 1, 6]  # 10 ft is 1d6.
    assert (game.character("Ash").hp, game.character("Ash").conditions) == (8, ("In Pit",))
    assert "5,2" not in game.squares("Ash")


def test_hidden_pit_under_a_flier(new_game):
    plain, game = corridors(new_game)
    for each in (plain, game):
        each.do("edit-character", who="Ash", fly=30)
        each.do("move", by="Ash", to="5,0")
    assert game.where("Ash") == "5,0"
    assert game.sent_without_ids("Ash") == plain.sent_without_ids("Ash")


def test_stubborn_lock(new_game):
    game = dungeon(new_game, "...+.", Ash="2,0", Birch="1,0")
    game.do("edit-character", who="Ash", dex=3, trained=True, open_locks=True)
    game.do("loot", text="thieves' tools", to="Ash")
    game.do("lock", feature="Door", lock="difficult")

    game.do("pick", by="Ash", feature="Door", faces=[8])
    assert game.mark(LOCK, "Door").failures == 1
    assert "1d20+7" in game.last_sums("Ash")[0]
    game.do("pick", by="Birch", feature="Door", faces=[3])
    assert [numbers(line) for line in game.last_sums()[-2:]] == [[20], [1, 2]]  # The DC, and one failure at 2 each.
    game.undo()
    game.do("pick", by="Ash", feature="Door", faces=[14])
    game.do("pick", by="Ash", feature="Door", faces=[16])
    assert (game.mark(LOCK, "Door").failures, game.feature("Door").locked) == (3, True)
    game.undo()
    assert not game.preview("pick", by="Ash", feature="Door").chances
    game.do("pick", by="Ash", feature="Door", faces=[17])
    assert not game.feature("Door").locked
    assert "4,0" in game.squares("Ash")
    assert not re.search(r"DC \d|Earlier failures", game.sent("Ash") + game.sent("Birch"))


def test_torch(new_game):
    game = dungeon(new_game, "\n".join(["." * 12] * 5), dark=True, Ash="1,1")
    game.do("light", by="Ash")
    assert [game.in_sight("Ash").get(f"{x},1") for x in (5, 6, 9, 10)] == ["bright", "dim", "dim", None]
    game.do("add-time", minutes=59)
    assert "9,1" in game.in_sight("Ash")
    game.do("add-time", minutes=1)
    assert game.in_sight("Ash").keys() == {f"{x},{y}" for x in range(3) for y in range(3)}
    assert "9,1" in game.squares("Ash")


def test_supper(new_game):
    game = dungeon(new_game, "...", Ash="0,0")
    game.do("edit-character", who="Ash", level=3, max_hp=40, hp=1, hit_die=8, con=2, survival=9)
    game.do("short-rest")
    assert game.hp("Ash") == 1 + 7

    game.do("campfire", by="Ash", faces=[1])
    game.do("cook", by="Ash", faces=[1])
    assert (game.mark(HEARTY, "Ash"), game.mark(EATEN, "Ash")) == (False, 0)
    game.do("cook", by="Ash", faces=[2])
    assert game.mark(HEARTY, "Ash")
    assert game.pack("Ash")["ration"] == 5
    game.do("short-rest")
    assert game.hp("Ash") == 8 + 10

    game.do("short-rest", interrupted=True)
    assert (game.character("Ash").hp, game.hours) == (18, 3)
