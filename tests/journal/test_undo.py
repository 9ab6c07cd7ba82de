import pytest

from tests.support.games.zones import site
from wending.engine.rules.command import Denied
from wending.journal import timeline
from wending.journal.storage.store import BadFile
from wending.views.shapes import GmSwitches


def test_one_undo_takes_back_a_whole_journey_and_redo_keeps_its_dice(game):
    before = game.campaign.state
    game.do("travel", to="0108", faces=[2, 3, 4, 5])
    after, log = game.campaign.state, game.sent("Ash")
    game.undo()
    game.restart()
    assert game.campaign.state == before
    game.redo()
    assert (game.campaign.state, game.sent("Ash")) == (after, log)


def test_undo_goes_back_further_than_the_states_that_are_kept(game, monkeypatch):
    monkeypatch.setattr(timeline, "KEPT_STATES", 3)
    views = []
    for _ in range(7):
        views.append(game.sent("Ash"))
        game.do("rest", hours=1)
    assert len(game.campaign.history.timeline.kept) < len(game.campaign.history.acts) - 3
    for view in reversed(views):
        game.undo()
        assert game.sent("Ash") == view


def test_a_new_act_ends_redo(game):
    game.do("rest", hours=1)
    game.undo()
    undone = game.viewpoint().redo.act
    game.do("rest", hours=2)
    game.restart()
    with pytest.raises(Denied, match="no longer be redone"):
        game.campaign.redo(undone)
    assert (game.viewpoint().redo, game.hours) == (None, 2)


def test_undo_names_its_act_and_so_never_takes_back_another(game):
    game.do("rest", hours=1)
    first = game.viewpoint().undo.act
    game.do("rest", hours=2)
    second = game.viewpoint().undo.act
    with pytest.raises(Denied, match="Something else has happened since"):
        game.campaign.undo(first, None)
    game.campaign.undo(second, None)
    game.campaign.undo(second, None)
    assert game.hours == 1


def test_the_beginning_cannot_be_undone(new_game):
    game = new_game(None, party=())
    with pytest.raises(Denied, match="nothing to undo"):
        game.campaign.undo(game.campaign.history.acts[0].id, None)


def test_undoing_a_journey_that_waits_takes_its_question_and_redo_brings_it_back(game):
    game.campaign.set_switches(GmSwitches(real_dice=True))
    game.send("travel", to="0103")
    game.answer(2, 2)
    asked = game.questions()
    game.undo()
    assert (game.at, game.questions()) == ("0101", [])
    game.restart()
    game.redo()
    assert (game.at, game.questions()) == ("0102", asked)
    game.answer(2, 2)
    game.undo()
    assert game.at == "0101"


def test_undoing_a_character_ends_the_roll_that_they_were_asked_for(game):
    game.send("roll", who=["Birch"])
    game.undo()
    game.restart()
    [wait] = game.viewpoint().waiting
    assert ["“Birch”" in reason for reason in wait.answered] == [True]


def test_an_undo_that_cannot_be_saved_changes_nothing(game, monkeypatch):
    def disk_full(*_):
        raise BadFile("The disk is full.")

    game.send("roll", who=["Birch"])
    before = game.sent()
    monkeypatch.setattr(game.campaign.store, "commit", disk_full)
    with pytest.raises(BadFile):
        game.undo()
    assert game.sent() == before


def test_a_player_undoes_their_own_small_act(game):
    game.do("edit-character", by="Ash", hp=3)
    with pytest.raises(Denied, match="Only the GM"):
        game.campaign.undo(game.viewpoint("Ash").undo.act, game.id("Birch"))
    game.undo(by="Ash")
    assert game.character("Ash").hp == 10


@pytest.mark.parametrize("weather_table", [False, True])
def test_a_players_undo_does_not_betray_whether_secret_dice_fell(game, weather_table):
    game.do("lead", who="Ash")
    if weather_table:
        game.do("table", name="Sky", text="clear\nclear", purpose="weather", anywhere=True)
    game.do("rest", by="Ash", hours=24)
    assert bool(game.campaign.history.acts[-1].entries[0].answers) == weather_table
    assert game.viewpoint("Ash").undo is None


def test_undo_names_what_was_done_and_not_only_what_came_first(new_game):
    game = site(new_game)
    said = game.do("travel", to="B")
    assert sum(bool(notice.text) for entry in game.entries for notice in entry.notices) > 1
    assert game.viewpoint().undo.text == said
    game.undo()
    assert game.viewpoint().redo.text == said
