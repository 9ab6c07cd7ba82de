"""Who has a row in the form for making camp."""

import pytest

from tests.support.games.sythian import expedition
from tests.support.maps.hex_text import lane
from wending.engine.rules.command import Denied


def test_an_animal_has_no_row_and_one_for_it_is_refused(new_game):
    game = expedition(new_game, lane("plains"), party=("Ash",), horses=1)
    [form] = [each for each in game.look("camp").offers if each.rows]
    assert [row.label for row in form.rows] == ["Ash"]
    with pytest.raises(Denied):
        game.do("camp", rows={game.id("Horse 1"): {"job": "campsite"}})
