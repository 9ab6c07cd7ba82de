"""Copying a campaign that may be in play.

It goes a few rows at a time, so that a commit never waits long. SQLite's own backup would either hold the file
throughout or start again at each commit, and would copy damage without noticing.
"""

import shutil
from pathlib import Path

from wending.journal.storage.database import filling, write
from wending.journal.storage.disk import drafted
from wending.journal.storage.reader import Checkpoint, Reader


def copy(source: Reader, checkpoint: Checkpoint, out: Path) -> None:
    """Make `out` the campaign as it stood, in today's format. If that fails, there is no `out`."""
    with drafted(out) as draft, filling(draft) as db:
        for table, rows in source.batches(checkpoint):
            write(db, table, rows)


def copy_as_it_is(path: Path, out: Path) -> None:
    """Copy a file byte for byte. Nothing may be writing to it."""
    with drafted(out) as draft:
        shutil.copyfile(path, draft)
