import pytest

from wending.engine.rules.command import Denied


def test_a_torch_warns_and_dies_on_the_dot_within_one_jump(game):
    game.do("light", by="Ash")
    said = game.do("travel", to="0103")
    assert "Ash's torch gutters at 08:50. Ash's torch goes out at 09:00." in said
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
    assert offer.refusal.reason == "Ash has nothing left to light."
    with pytest.raises(Denied):
        game.do("light", by="Ash")


def test_every_light_that_is_put_out_is_named(game):
    game.do("light", by="Ash")
    game.do("light", by="Ash")
    game.do("add-time", minutes=5)
    game.do("light", by="Ash")
    assert game.do("douse", by="Ash") == "Ash puts out 3 torches."


def test_torches_that_were_lit_together_go_out_together(game):
    game.do("light", by="Ash")
    game.do("light", by="Ash")
    assert "Ash's 2 torches go out at 09:00." in game.do("add-time", hours=1)
