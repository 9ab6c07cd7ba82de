import pytest

from tests.support.games.board import Club


@pytest.fixture
def club(new_game):
    return Club(new_game)


@pytest.fixture
def full(club):
    """Ash and Birch have the two seats of Mine, and Cedar and Dock wait."""
    club.post()
    club.sign_up("Ash", "Birch", "Cedar", "Dock")
    return club
