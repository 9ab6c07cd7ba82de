import pytest
from hypothesis import settings

from tests.game import Game

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("WENDING_HOME", str(tmp_path / "home"))


@pytest.fixture
def new_game(tmp_path):
    games = []

    def make(*args, **options):
        games.append(Game(tmp_path / f"game {len(games)}.wending", *args, **options))
        return games[-1]

    yield make
    for each in games:
        each.close()


@pytest.fixture
def game(new_game):
    return new_game()


pytest.register_assert_rewrite("tests.server.served")
