import pytest

from tests.support.game import numbers
from wending.engine.rules.command import Denied


def test_an_open_roll_is_told_to_the_group_without_its_dc(game):
    game.send("roll", who="all", dice="2d6+1", dc=777)
    game.answer(3, 4, by="Birch")
    assert numbers(game.answer(by="Ash")) == [13, 2, 6, 1, 8, 2, 6, 1]  # Each total, and its 2d6+1.
    assert "misses DC 777" in game.sent()
    assert "DC 777" not in game.sent("Ash")


def test_a_blind_roll_is_told_to_the_gm_alone(game):
    before = game.sent("Ash")
    game.send("roll", who="Ash", blind=True)
    assert game.answer(by="Ash") == ""
    assert game.sent("Ash") == before
    assert "Ash rolls 20" in game.sent()


@pytest.mark.parametrize(
    ("ruling", "hp"), [({"choice": "apply"}, 4), ({"choice": "apply", "amount": 2}, 8), ({"choice": "ignore"}, 10)]
)
def test_harm_lands_as_the_gm_leaves_it(game, ruling, hp):
    game.send("harm", who="Ash")
    assert game.character("Ash").hp == 10
    game.answer(**ruling)
    assert game.character("Ash").hp == hp


def test_bad_dice_are_named(game):
    with pytest.raises(Denied, match="“2d” is not dice"):
        game.do("roll", dice="2d")
