"""What a recap calls the hexes of a route."""

from tests.support.recaps import recap_text


def test_a_hex_is_named_after_a_place_and_never_after_treasure(game):
    game.do("treasure", holds="9 gp", at="0102")
    game.do("treasure", holds="9 gp", at="0103")
    game.do("new-place", name="Mill", at="0103")
    game.do("travel", to="0103")
    for by in (None, "Ash"):
        assert "0101 → 0102 → Mill (0103)" in recap_text(game, by)
