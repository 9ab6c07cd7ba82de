"""Saving a draft of the campaign's procedure."""

import json
from base64 import b64encode

import pytest


@pytest.fixture
def served(serve, new_game):
    game = new_game(rules=["5e"])
    game.do("edit-character", who="Ash", water=2)
    return serve(game.path)


def edit(served, id, value, draft=""):
    return served.ask("procedure/page", "gm", draft=draft, edit={"id": id, "value": value})


def in_play(served):
    return served.post("procedure/toml", "gm").text


def test_saving_is_one_act_that_keeps_what_was_renamed_and_can_be_undone(served):
    before = in_play(served)
    page = edit(served, "supplies/1/name", "Ale", edit(served, "travel/hours", "10")["draft"])
    assert in_play(served) == before
    for _ in range(2):
        assert served.ask("procedure/save", "gm", draft=page["draft"], key="once")["refusal"] is None
    assert "hours = 10" in in_play(served)
    assert not served.ask("procedure/page", "gm", draft=page["draft"])["changed"]
    served.act("edit-character", who="Ash", ale=2)
    assert "Ash: no change." in json.dumps(served.view("gm"))
    for _ in range(2):
        served.ask("undo", "gm", id=served.view("gm")["now"]["undo"]["act"])
    assert in_play(served) == before


def test_a_save_does_not_replace_a_newer_one_unasked(served):
    mine, theirs = (edit(served, "travel/hours", hours)["draft"] for hours in ("9", "10"))
    served.ask("procedure/save", "gm", draft=theirs)
    assert served.ask("procedure/page", "gm", draft=mine)["overtaken"]
    assert "have changed since you began" in served.refused("procedure/save", "gm", draft=mine)
    assert "hours = 10" in in_play(served)
    served.ask("procedure/save", "gm", draft=mine, regardless=True)
    assert "hours = 9" in in_play(served)


def test_a_draft_with_no_work_in_it_follows_the_campaign_and_forgets_what_it_renamed(served):
    untouched, renamed = served.ask("procedure/page", "gm"), edit(served, "supplies/1/name", "Ale")
    served.ask("procedure/save", "gm", draft=renamed["draft"])
    fresh = served.ask("procedure/page", "gm")
    assert [served.ask("procedure/page", "gm", draft=each["draft"]) for each in (untouched, renamed)] == [fresh] * 2


def test_a_slip_a_contradiction_and_a_broken_file_change_nothing(served):
    before = in_play(served)
    for typed, said in (("far", "must be a number"), ("0", "must be more than 0")):
        assert said in served.refused("procedure/save", "gm", draft=edit(served, "travel/allowance", typed)["draft"])
    assert "cannot be read" in served.refused("procedure/save", "gm", draft="{}")
    file = {"filename": "ours.toml", "content": b64encode(b'name = "Ours"\ntravel.hour = 9').decode()}
    assert "travel.hour: There is no such key" in served.refused("procedure/page", "gm", file=file)
    assert "Load it from Your game" in served.refused("import/rules/preview", "gm", **file)
    assert in_play(served) == before
