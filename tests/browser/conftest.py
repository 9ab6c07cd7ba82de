"""A real browser against a real server. Chromium is found on PATH, or named by WENDING_CHROMIUM."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser.chromium import FLAGS, chromium_path
from tests.support.browser.room import PATIENCE_MS, Room
from tests.support.browser.server import Server, run
from tests.support.paths import FILES


@pytest.fixture(scope="package")
def browser():
    """Playwright holds the thread's event loop while it runs, so it is stopped before other tests need one."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def room(browser):
    room = Room(browser)
    yield room
    room.close()
    assert room.errors == []


@pytest.fixture(scope="session")
def heath_map():
    return FILES / "heath.txt"


@pytest.fixture(scope="session")
def heath_file(tmp_path_factory, heath_map):
    home = tmp_path_factory.mktemp("heath")
    file = home / "Heath.wending"
    run(home, "new", file, "--rules", "zones")
    run(home, "import", file, heath_map)
    for words in (
        "add-character name=Isk",
        "add-character name=Oda",
        "set name=encounter_dice value=0",
        "place to=0202",
        "note text=Smugglers at=0402",
    ):
        run(home, "act", file, *words.split())
    return file


@pytest.fixture
def heath(tmp_path, heath_file):
    """Isk and Oda at 0202 of the heath, at 08:00, where no encounters are rolled."""
    server = Server(tmp_path, shutil.copy(heath_file, tmp_path))
    yield server
    server.kill()


@pytest.fixture
def vale(tmp_path):
    """The demo, with no encounters but those that the GM calls for."""
    file = tmp_path / "Vale.wending"
    run(tmp_path, "new", file, "--rules", "zones", "--demo")
    run(tmp_path, "act", file, "set", "name=encounter_dice", "value=0")
    server = Server(tmp_path, file)
    yield server
    server.kill()


@pytest.fixture
def folder_server(tmp_path):
    """Wending as first started, with no campaigns."""
    server = Server(tmp_path)
    yield server
    server.kill()
