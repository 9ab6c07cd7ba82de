import pytest


@pytest.fixture
def cell(new_game):
    """Ash stands in a room of 3 by 3 squares at 0,0."""
    game = new_game(None, party=["Ash"], rules=["grid"])
    game.do("blank-map", kind="square")
    game.do("dig-room", at="0,0", width=3, height=3)
    game.do("place", to="1,1")
    return game
