import pytest

from tests.support.files.other_tools import vault
from wending.app.importing import imports


@pytest.fixture
def delve(new_game):
    """Ash, who leads, stands before the locked door of the vault's first room."""
    game = new_game(None, party=["Ash"], rules=("grid",))
    game.campaign.act(imports.adding(imports.read(vault(), "vault.json"), "5,2"))
    game.do("light", who="Ash")
    return game
