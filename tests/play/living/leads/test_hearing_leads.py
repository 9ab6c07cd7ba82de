"""A rumour leaves a lead, which spreads by road, is heard at inns and is shared."""

import pytest

from tests.support.leads import ROAD, leads, question_marks
from wending.app.viewpoints import tv_viewpoint
from wending.engine.rules.command import Denied
from wending.views.feed import Feed
from wending.views.search.results import search


@pytest.fixture
def game(new_game):
    return new_game(ROAD)


def test_a_rumour_leaves_a_question_mark_and_shows_no_land(game):
    game.do("rumour", text="Gold in the hills", truth="false", at="0109", notes="It is pyrite")
    assert (leads(game, "Ash", "at"), leads(game, field="truth")) == (["0109"], ["false"])
    assert question_marks(game, "Ash") == question_marks(game) == ["0109"]
    assert "0109" not in game.known("Ash")
    assert "pyrite" not in game.sent("Ash")
    assert [each.label for each in Feed().update(tv_viewpoint(game.campaign)).markers if each.kind == "lead"] == [
        "0109"
    ]
    game.restart()
    assert leads(game, "Birch") == ["Gold in the hills"]
    game.undo()
    assert leads(game, "Ash") == leads(game) == question_marks(game, "Ash") == []


def test_an_open_screen_is_sent_a_new_lead_once(game):
    feed = Feed()
    assert feed.update(game.viewpoint("Ash")).leads is None
    game.do("rumour", text="Gold in the **hills**", at="Foot")
    update = feed.update(game.viewpoint("Ash"))
    assert [(each.text, each.at.label) for each in update.leads] == [("Gold in the hills", "0107")]
    assert update.markers[-1].label == "0107"
    game.do("add-time", hours=1)
    assert feed.update(game.viewpoint("Ash")).leads is None


@pytest.mark.parametrize(
    "args", [{"text": "Gold", "at": "Nowhere"}, {"at": "0109"}, {"text": "Gold", "truth": "maybe"}]
)
def test_a_rumour_that_makes_no_sense_is_refused(game, args):
    with pytest.raises(Denied):
        game.do("rumour", **args)
    assert leads(game) == []


def test_a_lead_reaches_an_inn_by_each_groups_own_date(game):
    game.do("split-group", who=["Birch"], name="Late")
    game.do("add-lead", text="Foot is afire", source="Foot")
    game.do("stay", days=1)
    assert leads(game, "Ash") == []
    game.do("stay", days=1)
    assert leads(game, "Ash") == ["Foot is afire"]
    game.turn_to("Late").do("stay", days=1)
    assert leads(game, "Birch") == []


def test_a_lead_from_open_country_goes_to_the_nearest_settlement_and_no_further_without_a_road(game):
    game.do("add-lead", text="Smoke", source="0109")
    game.do("add-lead", text="Aside is dull", source="Aside")
    game.do("stay", days=3)
    assert leads(game, "Ash") == []
    game.do("stay", days=1)
    game.do("stay", days=9)
    assert leads(game, "Ash") == ["Smoke"]


def test_each_stay_brings_one_new_rumour_until_the_table_is_spent(game):
    game.do(
        "table", name="Rumours", text="1 Wolves at the ford (F)\n2 A tomb lies open in hex 0108 (T)", purpose="other"
    )
    game.do("stay", days=3)
    assert (leads(game, "Ash", "at"), leads(game, field="truth")) == (["0108"], ["true"])
    game.do("stay", days=1)
    assert leads(game, "Ash") == ["A tomb lies open in hex 0108", "Wolves at the ford"]
    game.do("stay", days=1)
    assert (len(leads(game, "Ash")), game.rolled("rumour")) == (2, [])


def test_a_stay_with_nothing_to_hear_rolls_no_die(game):
    game.do("stay", days=1)
    assert (leads(game), game.rolled("rumour")) == ([], [])


@pytest.mark.parametrize(
    ("row", "at"),
    [
        ("A bell rings | False. Hex: 0108", "0108"),
        ("A bell rings (0109)", "0109"),
        ("A bell rings | False. It is really in hex 0108", None),
        ("The bell was cast in 1203, and weighs 1000 lb", None),
    ],
)
def test_a_row_points_only_where_it_says(game, row, at):
    game.do("table", name="Rumours", text=f"1-6 {row}", purpose="other")
    game.do("rumour")
    assert leads(game, "Ash", "at") == [at]


def test_leads_are_shared_on_rejoining(game):
    game.do("split-group", who=["Birch"], name="Late")
    game.turn_to("Late").do("rumour", text="Gold", at="0109")
    assert leads(game, "Ash") == []
    game.do("rejoin", who="Ash")
    assert question_marks(game, "Ash") == ["0109"]


def test_a_dropped_lead_is_not_learnt_again_from_a_map_left_at_home(game):
    game.do("home", feature=game.world.features_at(game.scene.place)[0].id)
    game.do("split-group", who=["Birch"], name="Late")
    game.do("rumour", text="Gold")
    assert leads(game, "Birch") == ["Gold"]
    game.do("drop-lead", lead="gold")
    game.do("add-character", name="Cob")
    game.do("split-group", who=["Cob"], name="New")
    assert leads(game, "Birch") == leads(game, "Cob") == leads(game) == []


def test_search_finds_for_a_player_only_what_they_heard(game):
    game.do("rumour", text="Gold in the hills", notes="pyrite")
    game.do("add-lead", text="Gold in the river")

    def found(words, by=None):
        return [hit.title for each in search(game.viewpoint(by), words) if each.title == "Leads" for hit in each.hits]

    assert (found("gold", "Ash"), found("pyrite", "Ash")) == (["Gold in the hills"], [])
    assert (len(found("gold")), found("pyrite")) == (2, ["Gold in the hills"])
