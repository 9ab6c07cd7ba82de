"""One campaign in one SQLite file."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Any, Literal, NamedTuple, TypeVar

from msgspec import json

from wending.journal.faults import BadFile, Damaged, plainly
from wending.journal.records import Record
from wending.journal.schema import APPLICATION, FORMAT, checksum, format_of, migrate

__all__ = ["BadFile", "Moment", "Pictures", "Store", "Table", "claim", "connect", "upgrade", "write"]

T = TypeVar("T")
Pictures = Sequence[tuple[str, bytes]]
"""Each under a name made from its hash, so that one name never has two contents."""

Table = Literal["journal", "beside", "pictures"]
Row = tuple[Any, bytes]

_RECORDS_AT_ONCE, _SUMS_AT_ONCE = 200, 5000
_RECORD: json.Decoder[Record] = json.Decoder(Record)
_HOLDS = {"journal": "an entry of its history", "beside": "what waits beside its history", "pictures": "a picture"}
_WRITES = {"journal": "INSERT", "beside": "REPLACE", "pictures": "INSERT OR IGNORE"}


class Moment(NamedTuple):
    """A campaign as it stood. Records and pictures are only ever added, so these counts can fetch them later."""

    records: int
    pictures: int
    beside: list[Row]


class Store:
    """The journal is only ever appended to. What is `beside` it, such as waiting commands, is outside history.

    It uses SQLite's rollback journal and not WAL, so that the one file is always the whole campaign. Whatever is read
    is first held against its checksum. Any thread may read.

    `length` counts the records that it has read, skipped or written.
    `format` is the file's own. If that is an older one, a migrated private copy is read, and nothing can be committed.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.length, self._seal = 0, sha256()
        self._turn = Lock()
        if not path.is_file():
            raise BadFile(f"There is no campaign at {path}. Make one with `wending new`.")
        with self._plainly("opened"):
            self._db = connect(path)
        try:
            self._prepare()
        except BadFile:
            self.close()
            raise

    @classmethod
    def create(cls, path: Path) -> "Store":
        claim(path)
        try:
            upgrade(path, "made")
        except BadFile:
            path.unlink()
            raise
        return cls(path)

    def stop_syncing(self) -> "Store":
        """Commit without waiting for the disk from now on. It is for a campaign that a test will throw away."""
        with self._plainly("opened"):
            self._db.execute("PRAGMA synchronous = OFF")
            self._db.execute("PRAGMA journal_mode = MEMORY")
        return self

    def _prepare(self) -> None:
        with self._plainly("opened"):
            self.format = format_of(self._db)
            if self._db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION or self.format < 1:
                raise BadFile(f"{self.path} is not a Wending campaign.")
            if self.format > FORMAT:
                raise BadFile(f"{self.path} was saved by a newer Wending, in format {self.format}. Upgrade to open it.")
            if self.format < FORMAT:
                with closing(self._db) as old:
                    self._db = sqlite3.connect("", check_same_thread=False)
                    old.backup(self._db)
                migrate(self._db)
                self._db.execute("PRAGMA query_only = ON")

    def rows(self, table: Table, where: str = "1", *values: int | str, most: int = -1) -> list[Row]:
        """Keys and contents, oldest first."""
        with self._plainly("read"):
            # All are fetched before any is used, as a writer must wait for as long as a read is open.
            query = f"SELECT * FROM {table} WHERE {where} ORDER BY rowid LIMIT ?"
            rows = self._db.execute(query, (*values, most)).fetchall()
        if not all(isinstance(content, bytes) and checksum(key, content) == kept for key, content, kept in rows):
            raise Damaged(self.path, f"{_HOLDS[table]} is not as it was saved")
        return [row[:2] for row in rows]

    @property
    def seal(self) -> str:
        """Made from the checksums of the first `length` records."""
        return self._seal.hexdigest()

    def skip(self, length: int, seal: str) -> bool:
        """Take the first so many records as read, if they have this seal. Their contents are not looked at."""
        found = sha256()
        for start in range(0, length, _SUMS_AT_ONCE):
            with self._plainly("read"):
                (sums,) = self._db.execute(
                    "SELECT group_concat(checksum || ' ', '') FROM journal WHERE position > ? AND position <= ?",
                    (start, min(start + _SUMS_AT_ONCE, length)),
                ).fetchone()
            found.update((sums or "").encode())
        if matches := found.hexdigest() == seal:
            self.length, self._seal = length, found
        return matches

    def records(self) -> Iterator[Record]:
        """Those that have not yet been read, skipped or written."""
        while rows := self.rows("journal", "position > ?", self.length, most=_RECORDS_AT_ONCE):
            if rows[-1][0] != self.length + len(rows):
                raise Damaged(self.path, "part of its history is missing")
            self._count(rows)
            with plainly(self.path, "read"):
                records = [_RECORD.decode(content) for _, content in rows]
            yield from records

    def record(self, position: int) -> Record:
        rows = self.rows("journal", "position = ?", position)
        if not rows:
            raise Damaged(self.path, "part of its history is missing")
        with plainly(self.path, "read"):
            return _RECORD.decode(rows[0][1])

    def _count(self, rows: Sequence[Row]) -> None:
        self.length += len(rows)
        self._seal.update("".join(f"{checksum(*row)} " for row in rows).encode())

    def beside(self, name: str, kind: Any, default: T) -> T:
        with plainly(self.path, "read"):
            content = dict(self.rows("beside")).get(name)
            value: T = default if content is None else json.decode(content, type=kind)
            return value

    def picture(self, hash: str) -> bytes:
        rows = self.rows("pictures", "hash = ?", hash)
        if not rows:
            raise Damaged(self.path, "a picture is missing")
        return rows[0][1]

    def moment(self) -> Moment:
        """Safe while another thread or process commits: it is read again until no record has come meanwhile."""
        while True:
            counts, beside = self._counts(), self.rows("beside")
            if counts == self._counts():
                return Moment(*counts, beside)

    def _counts(self) -> tuple[int, int]:
        with self._plainly("read"):
            records, pictures = self._db.execute(
                "SELECT (SELECT max(rowid) FROM journal), (SELECT max(rowid) FROM pictures)"
            ).fetchone()
        return records or 0, pictures or 0

    def verify(self) -> None:
        """SQLite's own check of every page and index."""
        with self._plainly("read"):
            verdict = self._db.execute("PRAGMA integrity_check(1)").fetchone()[0]
        if verdict != "ok":
            raise Damaged(self.path, "part of the file is missing or garbled")

    def commit(self, records: Sequence[Record], beside: Mapping[str, Any], pictures: Pictures = ()) -> None:
        """All of it is on disk when this returns, or none of it is. It fails if another writer has appended."""
        rows = [(position, json.encode(record)) for position, record in enumerate(records, self.length + 1)]
        with self._plainly("saved, so nothing was changed"), self._db:
            write(self._db, "journal", rows)
            write(self._db, "pictures", pictures)
            write(self._db, "beside", [(name, json.encode(each)) for name, each in beside.items()])
        self._count(rows)

    def close(self) -> None:
        with self._turn:
            self._db.close()

    @contextmanager
    def _plainly(self, doing: str) -> Iterator[None]:
        with self._turn, plainly(self.path, doing):
            yield


def connect(path: Path) -> sqlite3.Connection:
    """Even a reader asks to write, so that it can roll back what a crash left half done. It never makes the file."""
    db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, check_same_thread=False)
    try:
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # Without it, macOS leaves a commit in the disk's own cache.
    except BaseException:
        db.close()
        raise
    return db


def write(db: sqlite3.Connection, table: Table, rows: Iterable[Row]) -> None:
    summed = [(key, content, checksum(key, content)) for key, content in rows]
    db.executemany(f"{_WRITES[table]} INTO {table} VALUES (?, ?, ?)", summed)


def claim(path: Path) -> None:
    """Make an empty file where there was none."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise BadFile(f"{path} already exists, and Wending never overwrites a file.") from None
    except OSError as error:
        raise BadFile(f"{path} could not be made: {error.strerror}.") from None


def upgrade(path: Path, doing: str = "brought up to date") -> None:
    """Migrate the file itself to today's format."""
    with plainly(path, doing), closing(connect(path)) as db:
        migrate(db)
