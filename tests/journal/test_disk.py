"""Files that are written whole or not at all."""

import os
import stat
import subprocess
import sys

import pytest

from wending.app.safekeeping.soundness import copy_of
from wending.journal.storage.disk import drafted


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot flush a folder.")
def test_a_file_is_flushed_before_it_is_named_and_its_folder_after(tmp_path, monkeypatch):
    out, flushed = tmp_path / "out", []
    monkeypatch.setattr(os, "fsync", lambda file: flushed.append((stat.S_ISDIR(os.fstat(file).st_mode), out.exists())))
    with drafted(out) as draft:
        draft.write_bytes(b"All of it")
    assert flushed == [(False, False), (True, True)]


def test_a_backup_that_is_killed_before_its_rename_can_be_tried_again(game, tmp_path):
    (folder := tmp_path / "copies").mkdir()
    out = folder / "copy.wending"
    killed = "import os, pathlib, wending.cli as c; pathlib.Path.replace = lambda *_: os._exit(9); c.main()"
    assert subprocess.run([sys.executable, "-c", killed, "backup", game.path, out], check=False).returncode == 9
    assert not out.exists()
    copy_of(game.path, out)
    assert [*folder.iterdir()] == [out]
