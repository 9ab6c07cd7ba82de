"""The GM calls for any listed book's own check, with no map."""

import pytest

from tests.support.panels import offered


@pytest.mark.parametrize(
    ("title", "faces", "result"),
    [
        ("d20 check", [17, 2], "Ash's Perception: 17"),
        ("Skill check", [17, 2], "Ash's Perception: success"),
        ("Test", [7, 2], "Ash's Recon: Score 6, Low"),
    ],
)
@pytest.mark.parametrize("blind", [False, True])
def test_the_offer_as_it_stands_has_everyone_roll(new_game, title, faces, result, blind):
    game = new_game(None, rules=("zones", "grid", "sythian", "kleptonomicon"))
    offer = offered(game, "tools")[title]
    args = offer.args | {field.name: field.value for field in offer.fields} | {"blind": blind}
    assert result in game.do(offer.action, faces=faces, **args)
    assert (result in game.sent("Birch")) != blind
    assert "DC" not in game.sent("Birch")
