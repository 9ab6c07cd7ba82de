"""One campaign in one SQLite file."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

from msgspec import DecodeError, json

from wending.journal.loading import uncollected
from wending.journal.records import Record

T = TypeVar("T")
Pictures = Sequence[tuple[str, bytes]]
"""Each under a name made from its hash, so that one name never has two contents."""

FORMAT = 1
_APPLICATION = int.from_bytes(b"Wend")
_SCHEMA = f"""
    BEGIN;
    PRAGMA application_id = {_APPLICATION};
    PRAGMA user_version = {FORMAT};
    CREATE TABLE journal (position INTEGER PRIMARY KEY, record BLOB NOT NULL);
    CREATE TABLE beside (name TEXT PRIMARY KEY, value BLOB NOT NULL);
    CREATE TABLE pictures (hash TEXT PRIMARY KEY, content BLOB NOT NULL);
    COMMIT;
"""
_RECORD: json.Decoder[Record] = json.Decoder(Record)


class BadFile(Exception):
    """A campaign that cannot be opened or written. The message names the file and the cause."""


class Store:
    """The journal is only ever appended to. What is `beside` it, such as waiting commands, is outside history.

    It uses SQLite's rollback journal and not WAL, so that the one file is always the whole campaign.
    """

    def __init__(self, path: Path, *, new: bool = False) -> None:
        self.path = path
        self._length = 0
        self._turn = Lock()
        if not path.is_file():
            raise BadFile(f"There is no campaign at {path}. Make one with `wending new`.")
        with self._plainly("opened"):
            self._db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, check_same_thread=False)
        try:
            self._prepare(new)
        except BadFile:
            self.close()
            raise

    @classmethod
    def create(cls, path: Path) -> "Store":
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            raise BadFile(f"{path} already exists, and Wending never overwrites a campaign.") from None
        except OSError as error:
            raise BadFile(f"{path} could not be made: {error.strerror}.") from None
        return cls(path, new=True)

    def _prepare(self, new: bool) -> None:
        with self._plainly("opened"):
            self._db.execute("PRAGMA synchronous = FULL")
            if new:
                self._db.executescript(_SCHEMA)
            application, version = (
                self._db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version")
            )
        if application != _APPLICATION:
            raise BadFile(f"{self.path} is not a Wending campaign.")
        if version > FORMAT:
            raise BadFile(f"{self.path} was saved by a newer Wending, in format {version}. Upgrade to open it.")

    def records(self) -> list[Record]:
        with self._plainly("read"), uncollected():
            # All are fetched before any is decoded, as a writer must wait for as long as a read is open.
            rows = self._db.execute("SELECT position, record FROM journal ORDER BY position DESC").fetchall()
            self._length = len(rows)
            if rows and rows[0][0] != len(rows):
                raise BadFile(f"{self.path} is damaged: part of its history is missing.")
            return [_RECORD.decode(rows.pop()[1]) for _ in range(self._length)]

    def beside(self, name: str, kind: Any, default: T) -> T:
        with self._plainly("read"):
            row = self._db.execute("SELECT value FROM beside WHERE name = ?", (name,)).fetchone()
            value: T = default if row is None else json.decode(row[0], type=kind)
            return value

    def picture(self, hash: str) -> bytes:
        """Any thread may ask."""
        with self._plainly("read"):
            row = self._db.execute("SELECT content FROM pictures WHERE hash = ?", (hash,)).fetchone()
        if row is None:
            raise BadFile(f"{self.path} is damaged: a picture is missing.")
        content: bytes = row[0]
        return content

    def commit(self, records: Sequence[Record], beside: Mapping[str, Any], pictures: Pictures = ()) -> None:
        """All of it is on disk when this returns, or none of it is. It fails if another writer has appended."""
        rows = [(position, json.encode(record)) for position, record in enumerate(records, self._length + 1)]
        with self._plainly("saved, so nothing was changed"), self._db:
            self._db.executemany("INSERT INTO journal VALUES (?, ?)", rows)
            self._db.executemany("INSERT OR IGNORE INTO pictures VALUES (?, ?)", pictures)
            self._db.executemany(
                "REPLACE INTO beside VALUES (?, ?)", [(name, json.encode(each)) for name, each in beside.items()]
            )
        self._length += len(rows)

    def close(self) -> None:
        with self._turn:
            self._db.close()

    @contextmanager
    def _plainly(self, doing: str) -> Iterator[None]:
        try:
            with self._turn:
                yield
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
                raise BadFile(f"{self.path} is not a Wending campaign.") from None
            raise BadFile(f"{self.path} could not be {doing}: {error}.") from None
        except DecodeError as error:
            raise BadFile(f"{self.path} is damaged: {error}.") from None
