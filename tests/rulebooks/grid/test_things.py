"""Searching, doors and objects, locks and mimics."""

import pytest

from tests.support.game import numbers
from tests.support.games.squares import dungeon
from wending.conformance.play import offers_in
from wending.engine.rules.command import Denied
from wending.rulebooks.grid.marks import THING


@pytest.fixture
def room(new_game):
    return dungeon(new_game, "....+.\n....##", Ash="2,0", Birch="2,1")


def test_each_has_one_try_and_a_failure_reads_as_empty(room):
    room.do("object", sort="barrel", at="1,0", holds="ring", search_dc=12)
    failed = room.do("search", by="Ash", feature="Barrel", faces=[11])
    assert "already searched" in room.do("search", by="Ash", feature="Barrel")
    assert room.do("search", by="Birch", feature="Barrel", faces=[12]).endswith("Birch finds ring.")
    room.do("reopen", feature="Barrel")
    assert room.do("search", by="Ash", feature="Barrel", faces=[20]) == failed


def test_a_repeatable_search(room):
    room.do("object", sort="barrel", at="1,0", holds="ring", search_dc=12, repeatable=True)
    room.do("search", by="Ash", feature="Barrel", faces=[11])
    assert "finds ring" in room.do("search", by="Ash", feature="Barrel", faces=[12])


def test_a_private_find_looks_like_none_until_it_is_shared(new_game):
    empty, game = (dungeon(new_game, "...", Ash="0,0", Birch="1,0") for _ in range(2))
    for each, holds in ((empty, ""), (game, "opal, 3 rations, 9 gp")):
        each.do("object", sort="barrel", at="2,0", holds=holds, private=True)
        each.do("search", by="Ash", feature="Barrel")
    assert game.sent_without_ids("Birch") == empty.sent_without_ids("Birch")
    share = next(each for each in offers_in([game.look("status", by="Ash")]) if each.action == "share")
    game.do(share.action, by="Ash", **share.args)
    assert "opal" in game.sent("Birch")


def test_a_chest_is_opened_before_it_is_searched(room):
    room.do("object", at="1,0", holds="ring")
    assert room.do("search", by="Ash", feature="Chest").endswith("open it.")
    room.do("open", by="Ash", feature="Chest")
    assert "finds ring" in room.do("search", by="Ash", feature="Chest")


def test_reach_needs_a_clear_line(room):
    room.do("object", sort="barrel", at="4,0")
    room.do("brush", at=["4,0"], fog="seen")
    with pytest.raises(Denied, match="out of Ash's reach"):
        room.do("search", by="Ash", feature="Barrel")
    room.do("open", by="Ash", feature="Door")
    assert "searches" in room.do("search", by="Ash", feature="Barrel")


def test_what_happens_out_of_sight_is_not_told(new_game):
    game = dungeon(new_game, "..#..", Ash="0,0", Birch="3,0")
    game.do("object", at="1,0", holds="ring")
    game.do("object", at="1,0", sort="statue", mimic=15)
    game.do("brush", at=["1,0"], fog="seen")
    game.do("open", by="Ash", feature="Chest")
    game.do("search", by="Ash", feature="Chest")
    game.do("unmask", feature="Statue")
    assert not any(word in game.sent("Birch") for word in ("opens", '"state":"open"', "finds", "imic"))
    assert game.found("Birch") == ["Chest", "Statue"]


@pytest.mark.parametrize("holder", ["Ash", "pool"])
def test_a_key(room, holder):
    room.do("lock", feature="Door", key="Brass key")
    room.do("open", by="Ash", feature="Door")
    assert (room.feature("Door").state, room.feature("Door").locked) == ("closed", True)
    assert {"pick", "force"} <= {each.action for each in offers_in([room.look("status", by="Ash")])}
    room.do("loot", text="brass key", to=holder)
    room.do("open", by="Ash", feature="Door")
    assert (room.feature("Door").state, room.feature("Door").locked) == ("open", False)


@pytest.mark.parametrize(
    ("tools", "dice"),
    [
        ("spoon", "1d20-5"),
        ("improvised lockpicks", "1d20-2"),
        ("thieves' tools", "1d20+3"),
        ("improvised lockpicks, fine lockpicks", "1d20+5"),
        ("magical lockpicks", "1d20+6"),
        ("lockpicks +4", "1d20+7"),
    ],
)
def test_the_best_tool_is_used(room, tools, dice):
    room.do("edit-character", who="Ash", level=5, trained=True)
    room.do("loot", text=tools, to="Ash")
    room.do("lock", feature="Door")
    room.do("pick", by="Ash", feature="Door")
    assert f"{dice} (" in room.last_sums("Ash")[0]


def test_force_meets_the_base_dc_and_is_noisy(room):
    room.do("lock", feature="Door", lock="simple", one_try=True)
    room.do("pick", by="Ash", feature="Door", faces=[2])
    assert "jammed" in room.do("pick", by="Birch", feature="Door")
    room.do("force", who="Ash", feature="Door", faces=[9])
    assert (room.feature("Door").state, numbers(room.told("grid.locks")[-1])) == ("closed", [4, 0])
    room.do("force", by="Ash", feature="Door", faces=[10])
    assert room.feature("Door").state == "open"
    room.do("close", by="Ash", feature="Door")
    room.do("open", by="Ash", feature="Door")
    assert room.feature("Door").state == "open"


@pytest.mark.parametrize(("kind", "taken"), [("", 7), ("cold", 3), ("fire", 14), ("acid", 6), ("poison", 0)])
def test_hardness_then_resistance_then_vulnerability(room, kind, taken):
    room.do("edit-thing", feature="Door", hardness=2, resists="cold, acid", vulnerable="fire, acid")
    room.do("strike", feature="Door", damage=9, kind=kind)
    assert room.mark(THING, "Door").hp == 15 - taken


def test_a_broken_door_is_open_for_good(room):
    room.do("lock", feature="Door")
    room.do("strike", feature="Door", damage=15)
    with pytest.raises(Denied, match="is broken"):
        room.do("close", by="Ash", feature="Door")
    assert "5,0" in room.highlights("Ash")


def test_a_blank_on_a_sheet_is_asked_for_once(room):
    room.do("lock", feature="Door", dc=40)
    room.send("force", by="Ash", feature="Door")
    assert [each.label for each in room.questions("Ash")[0].fields] == ["Athletics"]
    room.answer(by="Ash", values={"grid.athletics": 4})
    room.answer(10, by="Ash")
    room.send("force", by="Ash", feature="Door")
    assert [each.dice for each in room.questions("Ash")] == ["1d20+4"]


@pytest.mark.parametrize(
    ("action", "args"),
    [
        ("search", {"by": "Ash", "feature": "Chest", "faces": [15]}),
        ("seek", {"by": "Ash", "faces": [15]}),
        ("open", {"by": "Ash", "feature": "Chest"}),
        ("unmask", {"feature": "Chest"}),
    ],
)
def test_a_mimic_is_found_out(room, action, args):
    room.do("object", at="1,0", mimic=15)
    assert "a mimic!" in room.do(action, **args)
    assert room.found("Birch") == ["Door", "Mimic"]


def test_until_then_it_is_the_real_thing(new_game):
    real, mimic = (dungeon(new_game, "...", Ash="0,0") for _ in range(2))
    for each, dc in ((real, 0), (mimic, 15)):
        each.do("object", sort="barrel", at="1,0", holds="apple", mimic=dc)
        each.do("seek", by="Ash", faces=[14])
        each.do("search", by="Ash", feature="Barrel", faces=[14])
    assert mimic.sent_without_ids("Ash") == real.sent_without_ids("Ash")


def test_each_has_one_try_at_a_shut_mimic(room):
    room.do("object", at="1,0", mimic=15)
    room.do("search", by="Ash", feature="Chest", faces=[14])
    assert "mimic" not in room.do("search", by="Ash", feature="Chest", faces=[20])
    assert "mimic" in room.do("search", by="Birch", feature="Chest", faces=[15])


def test_growing_beside_a_wall_shows_nothing_beyond_it(new_game):
    game = dungeon(new_game, "..#..\n..#..\n..#..", Ash="1,0")
    before = game.squares("Ash")
    game.do("edit-character", who="Ash", size=3, by="Ash")
    assert game.squares("Ash") == before


def test_a_chair_that_is_shifted_in_the_dark_is_remembered_where_it_went(new_game):
    game = dungeon(new_game, ".....", dark=True, Ash="0,0")
    game.do("object", sort="chair", at="2,0")
    game.do("brush", at=["2,0", "3,0"], fog="seen")
    game.do("shift", by="Ash", feature="Chair", way="east")
    assert [each.place.label for each in game.viewpoint("Ash").scene.world.features.values()] == ["3,0"]
    assert "search" not in [each.action for each in offers_in([game.look("status", by="Ash")])]
