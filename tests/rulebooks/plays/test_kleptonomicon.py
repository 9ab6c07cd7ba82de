"""The worked plays of The Kleptonomicon."""

import pytest

from tests.support.game import numbers
from tests.support.games.zones import heist, scores, site
from tests.support.panels import offered
from wending.engine.rules.command import Denied
from wending.rulebooks.kleptonomicon.investigate import HELD


def stats(game):
    return game.look("character", game.id("Ash"), by="Ash").grids[0].columns


def test_point_roll(new_game):
    game = site(new_game, book="kleptonomicon")
    assert "Roll your stats" in offered(game, "status", by="Ash")
    game.send("point-roll", by="Ash")
    for face in (0, 3, 7, 9, 1, 3, 5, 10, 4):
        game.answer(face, by="Ash")
    game.answer(by="Ash", choice="might")
    [keep] = game.questions("Ash")
    assert {each.value: numbers(each.label) for each in keep.options} == {
        "First set": [0, -1, 1],
        "Second set": [2, 1, -1],
    }
    game.answer(by="Ash", choice="Second set")
    assert stats(game) == ("Might +2", "Artifice +1", "Tuning -1")
    with pytest.raises(Denied, match="already made"):
        game.send("point-roll", by="Ash")


def test_point_buy(new_game):
    game = site(new_game, book="kleptonomicon", stat_method="point_buy")
    assert "Choose your stats" in offered(game, "status", by="Ash")
    with pytest.raises(Denied, match=r"4 points.* 5"):
        game.do("point-buy", by="Ash", might=1, artifice=1, tuning=3)
    game.do("point-buy", by="Ash", might=0, artifice=1, tuning=3)
    assert stats(game) == ("Might -1", "Artifice +0", "Tuning +2")


def test_false_aura(new_game):
    warded, bare = heist(new_game, tuning=1), heist(new_game, tuning=1)
    warded.do("magic", name="Ward", at="A", state="dormant")
    for game, face, score in ((warded, 3, "Score 4, Low"), (bare, 9, "Score 10, High")):
        game.send("test", by="Ash", skill="Sensing")
        assert game.questions("Ash")[0].hidden
        game.answer(face, by="Ash")
        assert score in game.questions()[0].prompt
    assert warded.sent_without_ids("Ash") == bare.sent_without_ids("Ash")
    assert "false" in warded.answer(values={"text": "no magic here"})
    assert "false" not in bare.answer(values={"text": "no magic here"})
    assert "no magic here" in warded.sent("Ash")
    assert warded.sent_without_ids("Ash") == bare.sent_without_ids("Ash")


def test_wrong_skill(new_game):
    game = heist(new_game, might=-1, artifice=2)
    game.do("lore", at="A", skill="Rumor", text="The cult is two years old.")
    game.do("test", by="Ash", skill="History", faces=[6])
    assert scores(game) == [5]
    assert "Redirect to" in offered(game, "status")
    assert numbers(game.send("redirect", skill="Rumor")) == [8]
    assert [each.kind for each in game.questions()] == ["blanks"]
    game.answer()
    assert "two years old" in game.sent("Ash")
    assert "two years old" not in game.sent("Birch")


def test_held_question(new_game):
    game = heist(new_game, might=1)
    game.do("stock", name="Warden", at="A")
    game.do("investigate", by="Ash", skill="recon", faces=[9])
    assert (scores(game), len(game.mark(HELD, "Ash"))) == ([10], 2)
    assert game.do("ask", by="Ash", question="creatures").endswith("Warden.")
    game.restart()
    assert "Ask" in offered(game, "status", by="Ash")
    assert game.do("ask", by="Ash", question="danger").endswith("Nothing.")
    with pytest.raises(Denied, match="holds no question"):
        game.do("ask", by="Ash", question="way")
    with pytest.raises(Denied, match="already Investigated"):
        game.do("investigate", by="Ash", skill="analysis")
    game.do("investigate", by="Birch", faces=[7])
    assert len(game.mark(HELD, "Birch")) == 1
