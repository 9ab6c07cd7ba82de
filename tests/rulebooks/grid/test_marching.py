"""The group as one: its march, its clock, and its way in and out of sites."""

import pytest

from tests.support.games.squares import dungeon
from wending.engine.rules.command import Denied

LONG = "." * 14
ALL = "Ash", "Birch", "Cedar"


@pytest.fixture
def file(new_game):
    return dungeon(new_game, LONG, Ash="2,0", Birch="1,0", Cedar="0,0")


def test_the_group_keeps_its_order(file):
    file.do("travel", by="Ash", to="8,0")
    assert (file.where(*ALL), file.seconds) == ("8,0 7,0 6,0", 6)
    file.do("travel", by="Ash", to="1,0")
    assert file.where(*ALL) == "1,0 2,0 3,0"
    file.do("marching-order", rows={file.id("Cedar"): {"position": 1}})
    file.do("travel", to="10,0")
    assert file.where(*ALL) == "9,0 8,0 10,0"


def test_the_front_meets_a_pit_first_and_saves_onto_the_square_before_it(file):
    file.do("trap", at="6,0")
    said = file.do("travel", to="10,0", faces=[13])
    assert ("Ash sets off" in said, said.count("sets off")) == (True, 1)
    assert file.where(*ALL) == "5,0 4,0 3,0"


def test_stepping_out_and_falling_in(file):
    file.do("step-out", by="Birch")
    file.do("travel", to="8,0")
    assert file.where(*ALL) == "8,0 1,0 7,0"
    file.do("step-out", by="Birch", out=False)
    file.do("travel", to="9,0")
    assert file.where(*ALL) == "9,0 8,0 7,0"


def test_a_light_at_the_back_keeps_up(file):
    file.do("darken")
    file.do("light", by="Cedar")
    file.do("creature", name="Rat", at="13,0")
    file.do("travel", to="11,0")
    assert file.interrupted
    assert (file.where(*ALL), file.found("Ash")) == ("7,0 6,0 5,0", ["Rat"])


def test_members_act_side_by_side_until_they_march(file):
    for name in ("Ash", "Ash", "Birch"):
        file.do("seek", by=name)
    assert file.seconds == 120
    file.do("travel", to="8,0")
    file.do("seek", by="Cedar")
    assert file.seconds == 186


def test_next_turn_burns_light_and_runs_effects_down(file):
    file.do("light", by="Ash")
    file.do("condition", who="Ash", name="Blessed", minutes=15)
    after = []
    for _ in range(6):
        file.do("next-turn")
        after.append((file.conditions("Ash"), len(file.lit("Ash")), len(file.told("common.light"))))
    assert after == [(("Blessed",), 1, 0), ((), 1, 0), ((), 1, 0), ((), 1, 0), ((), 1, 1), ((), 0, 0)]


def test_each_turn_rolls_in_secret_however_it_passes(file):
    file.do("next-turn")
    assert "Wandering" not in file.sent()
    file.do("table", name="Vermin", text="rats", sites=["Plan"])
    file.do("next-turn", faces=[2])
    assert file.encounter is None
    file.do("add-time", minutes=9)
    file.do("seek", who="Ash", faces=[1, 10])
    assert file.encounter.what == "rats"
    assert "Wandering" not in file.sent("Ash")
    assert "rats" not in file.sent("Ash")


def test_in_down_and_out_on_one_clock(new_game):
    game = new_game(rules=("zones", "grid"))
    game.add_plan("......", "0,0", name="Crypt", entrance="0102")
    game.add_plan("...", name="Deep")
    game.do("link", map="Crypt", at="5,0", to_map="Deep", to="0,0")
    game.do("table", name="Vermin", text="rats", sites=["Crypt", "Deep"])

    def go_through(label):
        [way] = [each for card in game.look("place", label).cards for each in card.offers if each.action == "enter"]
        return game.do(way.action, **way.args)

    game.do("travel", to="0102")
    outside = game.seconds
    go_through("0102")
    with pytest.raises(Denied, match="first get to Stairs"):
        go_through("5,0")
    game.do("travel", to="5,0")
    game.do("add-time", minutes=9)
    go_through("5,0")
    assert game.scene.land.name == "Deep"
    game.do("add-time", minutes=1, faces=[1])
    assert game.encounter.what == "rats"
    go_through("0,0")
    game.do("travel", to="0,0")
    go_through("0,0")
    assert (game.at, game.seconds - outside) == ("0102", 605)


def test_a_room_note_opens_for_whoever_enters_and_not_beyond_their_light(new_game):
    game = dungeon(new_game, LONG, dark=True, Ash="1,0", Birch="0,0")
    game.do("room", at="2,0", width=10, height=1, text="Bones.", gm_text="A ghoul's.")
    assert game.do("move", by="Ash", to="2,0").endswith("Bones.")
    assert [each.extent for each in game.viewpoint("Ash").scene.world.features.values()] == [(2, 1)]
    assert "Bones" not in game.sent("Birch")
    assert "Bones" not in game.do("move", by="Ash", to="3,0")
    assert ("ghoul" in game.sent(), "ghoul" in game.sent("Ash")) == (True, False)
