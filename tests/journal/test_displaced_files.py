"""A file that another program replaces, moves or deletes while it is open."""

import shutil
from contextlib import closing
from pathlib import PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from tests.support.damage import MISHAPS, befall, by_rename, emptied, in_place, on_disk
from wending.app import files
from wending.app.campaign import Campaign
from wending.journal.storage.database import uri_of
from wending.journal.storage.faults import Displaced
from wending.journal.storage.store import Store


def note(text):
    return files.command("note", {"text": text, "at": "0102"})


def copy_with_notes(game, count):
    other = shutil.copy(game.path, game.path.with_name("other.wending"))
    with closing(Store(other).stop_syncing()) as store:
        campaign = Campaign(store, game.books)
        for _ in range(count):
            campaign.act(note("Theirs"))
    return other


@pytest.mark.parametrize(("mishap", "notes"), [*((each, 0) for each in MISHAPS), (in_place, 2), (in_place, 3)])
def test_a_write_to_a_file_that_is_not_the_one_left_there_is_refused(game, mishap, notes):
    other = copy_with_notes(game, notes)
    for _ in range(2):
        game.campaign.act(note("Ours.."))
    befall(mishap, game.path, other)
    state, found = game.campaign.state, {each: each.read_bytes() for each in game.path.parent.glob("*.wending")}
    for change in (lambda: game.campaign.act(note("Lost")), lambda: game.campaign.set_shown_handouts([])):
        with pytest.raises(Displaced):
            change()
    assert game.campaign.state == state
    assert {each: each.read_bytes() for each in game.path.parent.glob("*.wending")} == found


@pytest.mark.parametrize("mishap", [in_place, by_rename])
def test_play_goes_on_once_a_true_copy_is_in_its_place(game, mishap):
    true_copy = copy_with_notes(game, 0)
    emptied(game.path, true_copy)
    with pytest.raises(Displaced):
        game.campaign.act(note("Refused"))
    befall(mishap, game.path, true_copy)
    assert game.campaign.act(note("Kept"))
    assert (on_disk(game), game.campaign.store.fault) == (game.campaign.state, None)


@pytest.mark.parametrize("path", [r"\\attic\games\Fen #2.wending", r"Z:\100% true?\Fen.wending"])
def test_a_windows_path_reaches_sqlite_whole_and_with_no_host(path):
    parts = urlsplit(uri_of(PureWindowsPath(path)))
    assert (parts.netloc, unquote(parts.path), parts.query) == ("", path, "mode=rw")
