import gc
import socket

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from tests.support.game import Game  # noqa: E402
from tests.support.server.served import WIFI  # noqa: E402

SLOW = ("tests/browser/", "tests/conformance/", "tests/limits/", "tests/server/", "examples/")
"""What `--quick` leaves out, besides the tests that are marked slow."""

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out browsers, servers, conformance and slow tests")


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        items[:] = [each for each in items if not (each.nodeid.startswith(SLOW) or each.get_closest_marker("slow"))]


def pytest_collection_finish():
    """Keep the garbage collector from going over the modules and tests again and again, which took a tenth of a run."""
    gc.freeze()
    gc.set_threshold(20_000)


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


@pytest.fixture
def wifi():
    try:
        socket.create_server((WIFI, 0)).close()
    except OSError:
        pytest.skip(f"This system has no {WIFI}. On macOS: sudo ifconfig lo0 alias {WIFI}")
    return WIFI
