"""Searching, listening, locks, traps and chests on a square map, under a procedure."""

import pytest

from tests.support.games.underground import CELLS, GALLERY, door_at, house_rule, minutes, on_squares
from tests.support.panels import chances, offered
from wending.engine.rules.command import Denied
from wending.engine.widgets.vocabulary import Tool
from wending.game.dungeon.numbers import NUMBERS


@pytest.fixture
def game(new_game):
    return on_squares(new_game, "bx")


def knows(game, feature, who="Ash"):
    return feature.id in game.campaign.state.knows(game.id(who)).features


def lock_the_door(game, **lock):
    door = door_at(game, "5,2").id
    game.do("lock", feature=door, **lock)
    game.do("open", by="Ash", feature=door)
    return door


def is_open(game, id):
    return game.world.features[id].state == "open"


def test_a_search_finds_a_secret_door_one_time_in_six_and_players_see_no_die(game):
    game.do("search", by="Ash", faces=[2])
    assert (knows(game, door_at(game, "2,4")), game.last_sums("Ash")) == (
        False,
        ["A search covers 20 ft", "It takes 1 turn: 10 min"],
    )
    game.do("search", by="Birch", faces=[1])
    assert (knows(game, door_at(game, "2,4")), minutes(game)) == (True, 10)


def test_the_gm_has_everyone_search_in_one_turn(game):
    game.do("search", faces=[3, 1])
    assert (knows(game, door_at(game, "2,4")), minutes(game)) == (True, 10)


def test_each_gets_one_search_for_a_thing_wherever_they_stand(game):
    game.do("search", by="Ash", faces=[2])
    assert offered(game, "status", by="Ash")["Search here"].refusal.rule == "game.dungeon"
    game.do("move", by="Ash", to="2,3")
    game.do("search", by="Ash", faces=[1])
    assert not knows(game, door_at(game, "2,4"))


def test_the_gm_can_allow_a_second_search(game):
    game.do("search", who="Ash", faces=[2])
    game.do("search", who="Ash", faces=[1], waive=["game.dungeon"])
    assert knows(game, door_at(game, "2,4"))


def test_a_search_reaches_only_so_far(new_game):
    game = on_squares(new_game, "cairn", GALLERY, Ash="1,1")
    game.do("trap", name="Near", at="5,1")
    game.do("trap", name="Far", at="6,1")
    game.do("search")
    assert game.found("Ash") == ["Near"]


def test_one_search_is_set_against_each_things_own_dc(new_game):
    game = on_squares(new_game, "5e")
    game.do("edit-character", who="Ash", perception=1, investigation=3)
    for name, at, dc in (("Wire", "1,1", 12), ("Rune", "2,1", 13), ("Plate", "3,1", 0)):
        game.do("trap", name=name, at=at)
        game.do("numbers", feature=name, find=dc)
    game.do("search", by="Ash", faces=[9])
    assert game.found("Ash") == ["Door", "Wire"]


@pytest.mark.parametrize(("hidden", "face", "heard"), [(False, 1, True), (False, 2, False), (True, 1, False)])
def test_listening_tells_players_only_that_something_is_there(game, hidden, face, heard):
    game.do("creature", name="Ghoul", at="9,1", hidden=hidden)
    said = game.do("listen", by="Ash", feature=door_at(game, "5,2").id, faces=[face])
    assert ("something" in said, "Ghoul" in game.sent("Ash"), "Heard: Ghoul" in game.sent()) == (heard, False, heard)


def test_a_door_is_forced_two_times_in_six_in_no_time(game):
    door = lock_the_door(game)
    assert chances(game.preview("force", by="Ash", feature=door)) == {"Failure": 67}
    game.do("force", by="Ash", feature=door, faces=[3])
    assert not is_open(game, door)
    game.do("force", by="Ash", feature=door, faces=[2])
    assert (is_open(game, door), minutes(game)) == (True, 0)


def test_a_lock_is_picked_from_a_phone_in_a_turn_and_once_each(game):
    door = lock_the_door(game)
    assert {"Open", "Listen", "Pick the lock", "Force it"} <= offered(game, "place", "4,2", by="Ash").keys()
    game.send("pick", by="Ash", feature=door)
    game.answer(2, by="Ash")
    with pytest.raises(Denied, match="Ash has had the one try"):
        game.do("pick", by="Ash", feature=door)
    game.do("pick", by="Birch", feature=door, faces=[1])
    assert (is_open(game, door), minutes(game)) == (True, 10)


def test_a_locks_own_dc_counts_and_is_kept_from_players(new_game):
    game = on_squares(new_game, "5e")
    door = lock_the_door(game, dc=19)
    assert chances(game.preview("pick", by="Ash", feature=door)) == {}
    game.do("pick", by="Ash", feature=door, faces=[18])
    assert (is_open(game, door), "DC" in game.sent("Ash")) == (False, False)
    game.do("pick", by="Ash", feature=door, faces=[19])
    assert is_open(game, door)


def test_a_key_opens_its_lock(game):
    door = lock_the_door(game, key="iron key")
    game.do("loot", text="iron key")
    game.do("open", by="Ash", feature=door)
    assert is_open(game, door)


def test_a_chest_shows_what_it_holds_once_it_is_open(game):
    game.do("object", at="4,1", holds="500 gp, jade frog")
    assert "jade" not in game.sent("Ash")
    game.do("open", by="Ash", feature="Chest")
    game.do("take", by="Ash", feature="Chest")
    assert (game.pack()["jade frog"], "Take" in offered(game, "status", by="Ash")) == (1, False)


def test_any_search_turns_up_what_is_in_a_barrel(game):
    game.do("object", at="4,1", sort="barrel", holds="iron key")
    assert "iron key" not in game.sent("Ash")
    game.do("search", by="Ash", faces=[6])
    game.do("take", by="Ash", feature="Barrel")
    assert game.pack()["iron key"] == 1


@pytest.fixture
def gallery(new_game):
    game = on_squares(new_game, "bx", "#" * 12 + "\n#" + "." * 10 + "#\n" + "#" * 12, Ash="2,1", Birch="1,1")
    game.do("trap", name="Pit", at="5,1", damage="1d4")
    return game


def test_a_trap_that_does_not_go_off_is_passed_unawares(gallery):
    gallery.do("travel", by="Ash", to="9,1", faces=[3, 6])
    assert (gallery.where("Ash", "Birch"), gallery.found("Ash")) == ("9,1 8,1", [])


def test_a_trap_may_let_the_leader_by_and_catch_the_next_and_goes_off_once(gallery):
    hp = gallery.hp("Ash")
    gallery.do("travel", by="Ash", to="9,1", faces=[3, 2, 3])
    assert (gallery.where("Ash", "Birch"), gallery.hp("Ash"), gallery.hp("Birch")) == ("6,1 5,1", hp, hp - 3)
    gallery.do("travel", to="2,1")
    assert (gallery.feature("Pit").state, gallery.rolled("trap")) == ("sprung", [])


def test_a_traps_sign_may_stop_the_group_short(gallery):
    gallery.do("numbers", feature="Pit", sign="The floor sags.")
    said = gallery.do("travel", by="Ash", to="9,1", faces=[1])
    assert (gallery.where("Ash", "Birch"), gallery.found("Ash"), "floor sags" in said) == ("4,1 3,1", ["Pit"], True)


def test_a_disarmed_trap_is_safe(gallery):
    gallery.do("travel", to="4,1")
    gallery.do("search", faces=[1, 6])
    gallery.do("disarm", by="Ash", feature="Pit", faces=[1])
    gallery.do("travel", to="9,1")
    assert (gallery.feature("Pit").state, gallery.rolled("trap"), gallery.where("Ash")) == ("disarmed", [], "9,1")


@pytest.mark.parametrize(("save", "damage"), [(16, 4), (17, 0)])
def test_a_trapped_chest_calls_for_a_save_at_its_own_dc(new_game, save, damage):
    game = on_squares(new_game, "5e")
    game.do("object", at="4,1")
    game.do("trap", name="Needle", at="4,1", damage="4", on_opening=True)
    game.do("numbers", feature="Needle", save=17)
    hp = game.hp("Ash")
    game.do("open", by="Ash", feature="Chest", faces=[save])
    assert hp - game.hp("Ash") == damage


def test_darkvision_sees_as_far_as_the_sheet_says(new_game):
    game = on_squares(new_game, "5e", GALLERY, Ash="1,1", Birch="1,2")
    game.do("darken")
    game.do("edit-character", who="Ash", darkvision=30)
    assert [("7,1" in game.in_sight(who), "8,1" in game.in_sight(who)) for who in ("Ash", "Birch")] == [
        (True, False),
        (False, False),
    ]


def test_a_change_of_procedure_changes_the_search(game):
    house_rule(game, dungeon={"search": {"dice": "1d6", "at_most": 3, "turns": 2}})
    game.do("search", by="Ash", faces=[3, 6])
    assert (knows(game, door_at(game, "2,4")), minutes(game)) == (True, 20)


@pytest.mark.parametrize(("preset", "asked"), [("bx", ["key"]), ("5e", ["key", "dc"])])
def test_the_editor_places_everything_and_asks_only_for_dcs_that_count(new_game, preset, asked):
    game = on_squares(new_game, preset, CELLS)
    widgets = game.scene.widgets("editor", game.scene.land.id)
    tools = {each.offer.title: each.offer for each in widgets if isinstance(each, Tool)}
    assert {"Door", "Object", "Lock", "Trap", "Light", "Creature", "Room note"} <= tools.keys()
    assert [field.name for field in tools["Lock"].fields] == asked


def test_a_friendly_creature_lets_the_group_by(gallery):
    gallery.do("creature", name="Hermit", at="3,1")
    with pytest.raises(Denied, match="in the way"):
        gallery.do("move", who="Ash", to="4,1")
    gallery.do("befriend", feature="Hermit")
    gallery.do("move", who="Ash", to="4,1")
    assert gallery.where("Ash") == "4,1"


def test_bad_numbers_are_refused_and_change_nothing(gallery):
    gallery.do("object", at="8,1")
    with pytest.raises(Denied, match="not a trap"):
        gallery.do("numbers", feature="Chest", damage="1d6")
    with pytest.raises(Denied):
        gallery.do("numbers", feature="Pit", find=12, damage="lots")
    assert gallery.mark(NUMBERS, "Pit").find == 0


def offers_to_disarm(game):
    return [each for card in game.look("status", by="Ash").cards for each in card.offers if each.title == "Disarm"]


@pytest.mark.parametrize(("at", "ash"), [("5,2", "6,2"), ("5,2", "4,2"), ("2,1", "4,2")])
def test_a_trap_that_is_removed_in_the_dark_is_missed_from_within_reach(game, at, ash):
    game.do("trap", name="Needle", at=at, damage="1d4", on_opening=at == "5,2")
    game.do("reveal", feature="Needle")
    game.do("put", who="Birch", to="1,5")
    game.do("put", who="Ash", to=ash)
    game.do("darken", dark=True)
    assert offers_to_disarm(game)
    game.do("remove-feature", feature="Needle")
    assert offers_to_disarm(game) == []


def test_trying_a_removed_trap_from_afar_does_not_tell_that_it_is_gone(game):
    game.do("trap", name="Pit", at="8,2", damage="1d4")
    pit = game.feature("Pit")
    game.do("reveal", feature="Pit")
    game.do("remove-feature", feature="Pit")
    with pytest.raises(Denied, match="out of Ash's reach"):
        game.do("disarm", by="Ash", feature=pit.id)
    assert knows(game, pit)


def test_the_gm_is_told_what_stops_a_move_and_a_creature_stops_it_again_only_if_it_has_moved(new_game):
    game = on_squares(new_game, "bx", "#########\n#.......#\n#####.###\n#####.###\n#####.###\n#########", Ash="1,1")
    game.do("creature", name="Ghoul", at="5,4")
    assert "In view: Ghoul at 5,4." in game.do("move", who="Ash", to="7,1")
    game.do("move", who="Ash", to="1,1")
    game.do("move", who="Ash", to="7,1")
    assert game.where("Ash") == "7,1"

    game.do("put", who="Ghoul", to="5,3")
    assert "In view: Ghoul at 5,3." in game.do("move", who="Ash", to="1,1")
