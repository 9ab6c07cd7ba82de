"""A lead is settled by going there, or changed by the GM."""

import re

import pytest

from tests.support.games.sythian import fail_to_navigate, lost, on_the_plains
from tests.support.leads import ROAD, leads, question_marks
from tests.support.panels import offered
from tests.support.recaps import recap_text


@pytest.fixture
def game(new_game):
    game = new_game(ROAD)
    game.do("rumour", text="Gold in the ditch", truth="false", at="0102", notes="It is pyrite.")
    return game


def test_going_there_settles_it_and_tells_only_the_gm_the_truth(game):
    told = game.do("travel", to="0102")
    assert ("It was false. It is pyrite." in told, told.count("Gold in the ditch")) == (True, 1)
    assert leads(game, "Ash", "settled") == leads(game, field="settled") == [True]
    assert question_marks(game, "Ash") == []
    assert "pyrite" not in game.sent("Ash")
    game.undo()
    assert question_marks(game, "Ash") == ["0102"]


def test_another_groups_visit_is_news_only_once_they_meet(game):
    game.do("split-group", who=["Birch"], name="Late")
    game.do("travel", to="0102")
    assert leads(game, "Birch", "settled") == [False]
    game.turn_to("Late").do("add-time", hours=1)
    game.turn_to("Ash").do("travel", to="0101")
    game.do("rejoin", who="Birch")
    assert leads(game, "Birch", "settled") == [True]


def test_a_lead_that_nobody_has_heard_is_not_settled_by_passing(game):
    game.do("add-lead", text="A ring in the grass", at="0102")
    game.do("travel", to="0102")
    assert leads(game, field="settled") == [True, False]


def test_the_gm_edits_settles_and_reopens_a_lead_for_the_group(game):
    game.do("edit-lead", lead="ditch", text="Gold in the hills", at="0109")
    assert (leads(game, "Ash"), question_marks(game, "Ash")) == (["Gold in the hills"], ["0109"])
    assert leads(game, field="notes") == ["It is pyrite."]
    game.do("settle-lead", lead="hills")
    assert question_marks(game, "Ash") == []
    game.do("settle-lead", lead="hills", settled=False)
    assert question_marks(game, "Ash") == ["0109"]


def test_the_story_tells_of_hearing_it_and_coming_there_and_not_of_its_truth(game):
    game.do("travel", to="0102")
    told = recap_text(game, "Ash")
    assert re.search("(place of the rumour|the talk had pointed): “Gold in the ditch", told)
    assert (told.count("“Gold in the ditch"), "pyrite" in told) == (2, False)


CHANGES = [
    ("edit-lead", {"text": "Gold in the hills", "at": "0109"}, ["0109"]),
    ("settle-lead", {}, []),
]


@pytest.mark.parametrize(("action", "args", "marks"), CHANGES)
@pytest.mark.parametrize("way", ["rejoining", "the GM"])
def test_a_change_reaches_a_group_that_is_away_only_as_news(game, action, args, marks, way):
    game.do("split-group", who=["Birch"], name="Late")
    before = game.sent("Birch")
    game.turn_to("Ash").do(action, lead="gold", **args)
    assert (question_marks(game, "Ash"), game.sent("Birch")) == (marks, before)
    if way == "rejoining":
        game.do("rejoin", who="Birch")
    else:
        game.turn_to("Late").do("tell-lead", **offered(game, "leads")["Tell Late of the change"].args)
    assert question_marks(game, "Ash") == question_marks(game, "Birch") == marks


def test_going_to_where_a_lead_used_to_point_does_not_settle_it(game):
    game.do("split-group", who=["Birch"], name="Late")
    game.turn_to("Ash").do("edit-lead", lead="gold", at="0109")
    game.turn_to("Late").do("travel", to="0102")
    assert (leads(game, "Birch", "settled"), leads(game, field="settled")) == ([True], [False])
    game.do("travel", to="0101")
    game.do("rejoin", who="Ash")
    assert question_marks(game, "Birch") == ["0109"]


def test_new_words_neither_reopen_a_lead_nor_tell_that_another_group_has_been_there(game):
    game.do("split-group", who=["Birch"], name="Late")
    game.turn_to("Late").do("travel", to="0102")
    game.turn_to("Ash").do("edit-lead", lead="gold", text="Gold in the dyke")
    assert leads(game, "Ash", "settled") == [False]
    game.turn_to("Late").do("travel", to="0101")
    game.do("rejoin", who="Ash")
    for who in ("Ash", "Birch"):
        assert (leads(game, who), leads(game, who, "settled")) == (["Gold in the dyke"], [True])


def test_the_gms_list_says_who_has_heard(game):
    game.do("split-group", who=["Birch"], name="Late")
    game.do("add-lead", text="Wolves")
    game.turn_to("Late").do("tell-lead", lead="Wolves")
    game.do("add-lead", text="Bears")
    cards = game.look("leads").cards
    assert [(each.title, each.section, each.readouts[0].text) for each in cards] == [
        ("Wolves", "Heard", "Late"),
        ("Gold in the ditch", "Heard", f"{game.turn_to('Ash').scene.group.name} and Late"),
        ("Bears", "Not yet heard", "nobody"),
    ]


def test_a_lead_outlives_the_map_that_it_pointed_to(game):
    land = game.scene.land.id
    game.add_plan("...", start="0,0")
    game.do("remove-map", map=land)
    assert leads(game, "Ash", "at") == leads(game, field="at") == [None]


def test_a_lost_group_goes_by_where_it_believes_it_is_until_it_finds_its_way(new_game):
    astray, straight = games = on_the_plains(new_game), on_the_plains(new_game)
    for game in games:
        game.do("rumour", text="A well", at="0503")
        game.do("rumour", text="A tomb", at="0602")
    fail_to_navigate(astray, "0503", "0602")
    straight.do("travel", to="0503")
    assert (astray.at, astray.scene.where) == ("0602", "0503")
    assert astray.sent_without_ids("Ash") == straight.sent_without_ids("Ash")
    assert (question_marks(astray, "Ash"), leads(astray, field="settled")) == (["0602"], [False, True])
    astray.do("find-way")
    assert question_marks(astray, "Ash") == ["0503"]


def test_an_inn_still_tells_it_to_a_group_whose_date_is_before_it_was_reached(game):
    game.do("add-lead", text="A bell in the well", at="0102", source="0101")
    game.do("split-group", who=["Birch"], name="Late")
    game.turn_to("Ash").do("tell-lead", lead="bell")
    game.do("add-time", days=5)
    game.do("travel", to="0102")
    game.turn_to("Late").do("stay", days=1)
    assert (leads(game, "Birch")[-1], leads(game, "Birch", "settled")[-1]) == ("A bell in the well", False)


def test_a_lead_to_where_they_stand_is_settled_for_them_and_still_goes_round(game):
    assert "They hear: A bell is under us." in game.do("rumour", text="A bell is under us", at="0101")
    assert (leads(game, "Ash", "settled"), leads(game, field="settled")) == ([False, True], [False, False])
    assert question_marks(game, "Ash") == ["0102"]


def test_a_lead_to_where_a_lost_group_thinks_it_stands_reopens_when_it_finds_its_way(new_game):
    game = lost(new_game)
    game.do("rumour", text="A well", at="0503")
    assert question_marks(game, "Ash") == []
    game.do("find-way")
    assert question_marks(game, "Ash") == ["0503"]


def test_talk_of_a_lair_ends_with_its_dweller(game):
    game.do("new-place", name="Bone Hollow", at="0109", icon="lair")
    game.do("roamer", name="Wyrm", lair="0109", range=0)
    game.do("add-lead", text="A wyrm in the hills", at="0109", source="0101")
    game.do("slay-roamer", roamer="Wyrm")
    game.do("stay", days=1)
    assert leads(game, "Ash") == ["Gold in the ditch"]
    assert [each.title for each in game.look("restock").cards] == ["Bone Hollow (0109)"]
