"""Copying a campaign that may be in play.

It goes a few rows at a time, so that a commit never waits long. SQLite's own backup would either hold the file
throughout or start again at each commit, and would copy damage without noticing.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from secrets import token_hex

from wending.journal.faults import Damaged, plainly
from wending.journal.schema import migrate
from wending.journal.store import Moment, Store, Table, claim, connect, write

RECORDS_AT_ONCE = 200
PICTURES_AT_ONCE = 8


def copy(store: Store, moment: Moment, out: Path) -> None:
    """Make `out` the campaign as it stood, in today's format. If that fails, there is no `out`."""
    parts: tuple[tuple[Table, int, int], ...] = (
        ("journal", moment.records, RECORDS_AT_ONCE),
        ("pictures", moment.pictures, PICTURES_AT_ONCE),
    )
    with drafted(out) as draft, closing(connect(draft)) as db:
        # A draft that fails is thrown away, and one that is finished is flushed once.
        db.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")
        migrate(db)
        for table, count, step in parts:
            for start in range(0, count, step):
                end = min(start + step, count)
                rows = store.rows(table, "rowid > ? AND rowid <= ?", start, end)
                if len(rows) != end - start:
                    raise Damaged(store.path, "part of the file is missing")
                write(db, table, rows)
        write(db, "beside", moment.beside)
        db.commit()


def copy_as_it_is(path: Path, out: Path) -> None:
    """Byte for byte. Nothing may be writing to it."""
    with drafted(out) as draft:
        shutil.copyfile(path, draft)


@contextmanager
def drafted(out: Path) -> Iterator[Path]:
    """An empty file to fill. It takes the name `out`, which must be free, only once all of it is on disk."""
    draft = out.with_name(f".{token_hex(8)}.draft")
    with plainly(out, "written"):
        try:
            draft.touch()
            yield draft
            with draft.open("rb+") as stream:
                os.fsync(stream.fileno())
            claim(out)
            draft.replace(out)
        finally:
            draft.unlink(missing_ok=True)
