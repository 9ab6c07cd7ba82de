import pytest

from tests.support.game import numbers
from wending.engine.rules.command import Denied


def test_a_torch_warns_and_dies_on_the_dot_within_one_jump(game):
    game.do("light", by="Ash")
    said = game.do("travel", to="0103")
    assert ("08:50" in game.told("common.light")[0], "09:00" in said, game.lit("Ash")) == (True, True, [])
    assert game.pack("Ash")["torch"] == 2


def test_a_light_that_is_put_out_keeps_its_time_and_is_used_first(game):
    game.do("light", by="Ash")
    game.do("add-time", minutes=45)
    game.do("douse", by="Ash")
    game.do("add-time", hours=3)
    game.do("light", by="Ash")
    assert [each.text for each in game.now("Birch").status.readouts if each.label == "Light"] == ["15 min left"]


def test_with_no_torch_the_offer_says_why(game):
    game.do("edit-character", who="Ash", torches=0)
    offer = next(each for each in game.now("Ash").status.offers if each.action == "light")
    assert "nothing left" in offer.refusal.reason
    with pytest.raises(Denied):
        game.do("light", by="Ash")


def test_every_light_that_is_put_out_is_named(game):
    game.do("light", by="Ash")
    game.do("light", by="Ash")
    game.do("add-time", minutes=5)
    game.do("light", by="Ash")
    assert (numbers(game.do("douse", by="Ash")), game.lit("Ash")) == ([3], [])


def test_torches_that_were_lit_together_go_out_together(game):
    game.do("light", by="Ash")
    game.do("light", by="Ash")
    said = game.do("add-time", hours=1)
    assert (said.count("09:00"), said.count("Ash's 2"), game.lit("Ash")) == (1, 2, [])
