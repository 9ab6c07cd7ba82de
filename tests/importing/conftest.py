import pytest

from tests.support.files.other_tools import vault
from wending.formats.source import Source
from wending.importing.maps.plan import MapImport
from wending.importing.maps.reading import read_map


@pytest.fixture
def delve(new_game):
    """Ash, who leads, stands before the locked door of the vault's first room."""
    game = new_game(None, party=["Ash"], rules=("grid",))
    game.campaign.act(MapImport(read_map(Source(vault(), "vault.json")), "5,2").command)
    game.do("light", who="Ash")
    return game
