"""SQLite connections to a campaign's file, and the writing of its checksummed rows."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import Any, Literal
from urllib.parse import quote

from wending.journal.storage.faults import file_errors
from wending.journal.storage.schema import checksum, migrate

Table = Literal["journal", "beside", "pictures"]
"""The tables of a campaign's file. `beside` holds what is outside history, such as waiting commands."""
Row = tuple[Any, bytes]
"""A row's primary key and its content."""

_WRITES = {"journal": "INSERT", "beside": "REPLACE", "pictures": "INSERT OR IGNORE"}


def uri_of(path: PurePath) -> str:
    """The URI that opens a file for writing, and never makes it.

    Its separators are escaped too. In a usual file URI, SQLite takes the server of a Windows share for a host, and
    refuses it.
    """
    return f"file:{quote(os.fsencode(path), safe='')}?mode=rw"


def connect(path: Path) -> sqlite3.Connection:
    """Open a file that exists. Even a reader asks to write, so that it can roll back what a crash left half done."""
    db = sqlite3.connect(uri_of(path.resolve()), uri=True, check_same_thread=False)
    try:
        db.execute("PRAGMA synchronous = EXTRA")  # A commit is the journal's deletion, so its folder is flushed too.
        db.execute("PRAGMA fullfsync = ON")  # Without it, macOS leaves a commit in the disk's own cache.
    except BaseException:
        db.close()
        raise
    return db


def stop_syncing(db: sqlite3.Connection) -> None:
    """Let a connection commit without waiting for the disk."""
    db.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")


def lay_out(draft: Path) -> None:
    """Give an empty draft the tables of today's format."""
    with filling(draft):
        pass


@contextmanager
def filling(draft: Path) -> Iterator[sqlite3.Connection]:
    """A connection that commits on leaving, and does not wait for the disk: a draft is flushed once, when finished."""
    with closing(connect(draft)) as db:
        stop_syncing(db)
        migrate(db)
        yield db
        db.commit()


def write(db: sqlite3.Connection, table: Table, rows: Iterable[Row]) -> None:
    """Write rows to a table, each with its checksum."""
    summed = [(key, content, checksum(key, content)) for key, content in rows]
    db.executemany(f"{_WRITES[table]} INTO {table} VALUES (?, ?, ?)", summed)


def upgrade(path: Path) -> None:
    """Migrate the file itself to today's format."""
    with file_errors(path, "brought up to date"), closing(connect(path)) as db:
        migrate(db)
