"""Put a token here."""

import pytest

from tests.support.games.squares import dungeon
from wending.engine.rules.command import Denied


@pytest.fixture
def hall(new_game):
    return dungeon(new_game, "......", Ash="1,0", Birch="0,0")


@pytest.mark.parametrize(("square", "faces", "hp"), [("2,0", [], 8), ("3,0", [], 8), ("5,0", [3], 5)])
def test_one_who_is_in_a_pit_falls_only_into_another(hall, square, faces, hp):
    hall.do("brush", at=["2,0", "3,0", "5,0"], terrain="pit")
    hall.do("put", who="Ash", to="2,0", faces=[2])
    hall.do("put", who="Ash", to=square, faces=faces)
    ash = hall.character("Ash")
    assert (ash.place.label, ash.hp, ash.conditions) == (square, hp, ("In Pit",))


def test_a_member_of_another_group_is_said_to_be_with_it(hall):
    hall.do("split-group", who="Birch", name="Scouts")
    with pytest.raises(Denied, match="Birch is with Scouts"):
        hall.do("put", who="birch", to="3,0")
