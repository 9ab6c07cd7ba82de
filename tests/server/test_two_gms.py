"""Two GMs, each with a table of their own."""

import pytest

from tests.support.server.served import key_in


@pytest.fixture
def rooks(seated):
    """The id of Birch's group, which Mira runs. The first GM runs Ash's."""
    seated.keys["Mira"] = key_in(seated.ask("gms/add", "gm", name="Mira")["gms"][0]["url"])
    seated.act("split-group", who=["Birch"], name="Rooks")
    return seated.view("gm")["now"]["behind"]["groups"][1]["id"]


def shown(served):
    handouts = (served.view(who)["now"]["handout"] for who in ("Ash", "Birch", "screen"))
    return [each and each["text"] for each in handouts]


def test_each_shows_and_takes_down_on_their_own_screens(seated, rooks):
    seated.ask("show", "gm", key="a", text="A letter", characters=[seated.id("Ash")], tv=True)
    seated.ask("show", "Mira", key="b", text="A riddle", characters=[seated.id("Birch")], group=rooks)
    assert shown(seated) == ["A letter", "A riddle", "A letter"]
    assert seated.view("Mira", group=rooks)["now"]["behind"]["showing"]["handout"]["text"] == "A riddle"
    seated.ask("show", "gm", key="c")
    assert shown(seated) == [None, "A riddle", None]


def test_what_was_shown_to_both_tables_is_taken_down_from_one(seated, rooks):
    seated.ask("show", "gm", key="a", text="A letter", characters=[seated.id("Ash"), seated.id("Birch")], tv=True)
    seated.ask("show", "Mira", key="b", group=rooks)
    assert shown(seated) == ["A letter", None, "A letter"]


def test_undo_names_the_other_gm_before_and_after(seated, rooks):
    def others(way):
        views = seated.view("gm")["now"], seated.view("Mira", group=rooks)["now"]
        return [(now | now["behind"])[way]["other"] for now in views]

    assert others("undo") == ["", "The first GM"]
    seated.act("edit-character", by="Birch", hp=3)
    assert others("undo") == ["Birch", ""]
    seated.ask("act", "Mira", action="add-time", args={"minutes": 5}, key="k", group=rooks)
    assert others("undo") == ["Mira", ""]
    seated.ask("undo", "gm", id=seated.view("gm")["now"]["undo"]["act"])
    assert others("redo") == ["", "The first GM"]
