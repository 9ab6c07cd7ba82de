"""A file that cannot be written: the act is refused in plain words, and nothing has changed."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from tests.support.damage import on_disk
from wending.app import files
from wending.journal.storage.faults import BadFile
from wending.journal.storage.store import Store

LONG_NOTE = "A long story. " * 600


def test_every_commit_is_flushed_to_the_one_file(game):
    """No kill can show this: only a power cut loses what the system has not yet written."""
    extra = 3
    with files.served(game.path, game.books) as backup_schedule:
        db = backup_schedule.campaign.store._db
        assert db.execute("PRAGMA synchronous").fetchone() == (extra,)
        assert db.execute("PRAGMA journal_mode").fetchone() == ("delete",)


def test_a_full_disk_refuses_the_act_and_play_goes_on_once_there_is_room(game):
    db, before = game.campaign.store._db, game.sent()
    db.execute("PRAGMA max_page_count = 1")  # It stops at the size that the file already has.
    act = files.command("note", {"text": LONG_NOTE, "at": "0102"})
    with pytest.raises(BadFile, match="nothing was changed: the disk is full"):
        game.campaign.act(act)
    assert (game.sent(), on_disk(game)) == (before, game.campaign.state)
    db.execute("PRAGMA max_page_count = 100000")
    assert game.campaign.act(act)
    assert on_disk(game) == game.campaign.state


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on the size of a process's files.")
@pytest.mark.parametrize("words", [("act", "note", "at=0102", f"text={LONG_NOTE}"), ("backup", "copy.wending")])
def test_a_write_that_the_system_refuses_is_a_plain_message(game, words):
    limit = game.path.stat().st_size - (words[0] == "backup")
    limited = f"import resource as r; r.setrlimit(r.RLIMIT_FSIZE, ({limit},) * 2); import wending.cli as c; c.main()"
    done = subprocess.run(
        [sys.executable, "-B", "-c", limited, words[0], game.path, *words[1:]],
        cwd=game.path.parent,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert "the disk is full" in done.stderr
    assert on_disk(game) == game.campaign.state
    assert not [*game.path.parent.glob("copy*"), *game.path.parent.glob(".*")]


def test_a_read_only_file_reads_and_refuses_acts(game):
    game.close()
    game.path.chmod(0o444)
    if os.access(game.path, os.W_OK):
        # An administrator can write to anything, but SQLite takes this byte of its header to mean read-only as well.
        content = game.path.read_bytes()
        game.path.write_bytes(content[:18] + b"\x03" + content[19:])
    before = game.path.read_bytes()
    with files.opened(game.path, game.books, writing=True) as campaign:
        with pytest.raises(BadFile, match="nothing was changed: it is read-only"):
            campaign.act(files.command("rest", {"hours": 1}))
        assert campaign.state == game.campaign.state
    assert game.path.read_bytes() == before


def test_a_second_writer_is_refused_but_a_reader_is_not(game, monkeypatch):
    monkeypatch.setattr(files, "PATIENCE", 0)
    with files.served(game.path, game.books):
        with pytest.raises(files.InUse, match="is being served"), files.opened(game.path, game.books, writing=True):
            pass
        with closing(Store(game.path)) as reader:
            assert [*reader.records()]
