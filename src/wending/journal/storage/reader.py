"""Reading the rows of a campaign's file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from wending.journal.storage.database import Row, Table, connect
from wending.journal.storage.faults import BadFile, Damaged, Unreadable, file_errors
from wending.journal.storage.schema import APPLICATION, FORMAT, checksum, format_of, migrate

AT_ONCE: dict[Table, int] = {"journal": 200, "pictures": 8}
"""How many rows to read at a time: few enough that a commit never waits long."""

HOLDS = {"journal": "an entry of its history", "beside": "what waits beside its history", "pictures": "a picture"}
"""What a row of each table is called in a message about damage."""


class Checkpoint(NamedTuple):
    """How far a campaign's file had got at one moment.

    Records and pictures are only ever added, so these counts can fetch them later.
    """

    records: int
    pictures: int
    beside: list[Row]


class Reader:
    """An open campaign file. Every row that is read is first held against its checksum. Any thread may read.

    `format` is the file's own. If that is an older one, a migrated private copy is read.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = RLock()
        if not path.is_file():
            raise Unreadable(f"There is no campaign at {path}. Make one with `wending new`.")
        with self._file_errors("opened"):
            self._db = connect(path)
        try:
            self._prepare()
        except BadFile:
            self.close()
            raise

    def _prepare(self) -> None:
        name = self.path.name
        with self._file_errors("opened"):
            self.format = format_of(self._db)
            if self._db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION or self.format < 1:
                raise Unreadable(f"{name} is not a Wending campaign.")
            if self.format > FORMAT:
                raise BadFile(f"{name} was saved by a newer Wending, in format {self.format}. Upgrade to open it.")
            if self.format < FORMAT:
                with closing(self._db) as old:
                    self._db = sqlite3.connect("", check_same_thread=False)
                    old.backup(self._db)
                migrate(self._db)
                self._db.execute("PRAGMA query_only = ON")

    def rows(self, table: Table, where: str = "1", *values: int | str, most: int = -1) -> list[Row]:
        """The keys and contents of a table's rows, oldest first. Raises `Damaged` if one fails its checksum."""
        with self._file_errors("read"):
            # All are fetched before any is used, as a writer must wait for as long as a read is open.
            query = f"SELECT * FROM {table} WHERE {where} ORDER BY rowid LIMIT ?"
            rows = self._db.execute(query, (*values, most)).fetchall()
            if not all(self._is_sound(table, *row) for row in rows):
                raise Damaged(self.path, f"{HOLDS[table]} is not as it was saved")
        return [row[:2] for row in rows]

    def _is_sound(self, table: Table, key: int | str, content: bytes, kept: int) -> bool:
        return isinstance(content, bytes) and checksum(key, content) == kept

    def batches(self, checkpoint: Checkpoint) -> Iterator[tuple[Table, list[Row]]]:
        """Every row that the file had at a checkpoint, a few at a time."""
        counts: dict[Table, int] = {"journal": checkpoint.records, "pictures": checkpoint.pictures}
        for table, count in counts.items():
            for start in range(0, count, AT_ONCE[table]):
                end = min(start + AT_ONCE[table], count)
                with self._file_errors("read"):
                    rows = self.rows(table, "rowid > ? AND rowid <= ?", start, end)
                    if len(rows) != end - start:
                        raise Damaged(self.path, "part of the file is missing")
                yield table, rows
        yield "beside", checkpoint.beside

    def picture(self, hash: str) -> bytes:
        with self._file_errors("read"):
            rows = self.rows("pictures", "hash = ?", hash)
            if not rows:
                raise Damaged(self.path, "a picture is missing")
        return rows[0][1]

    def picture_names(self) -> list[str]:
        with self._file_errors("read"):
            return [name for (name,) in self._db.execute("SELECT hash FROM pictures").fetchall()]

    def names_beside(self) -> list[str]:
        with self._file_errors("read"):
            return [str(name) for (name,) in self._db.execute("SELECT name FROM beside").fetchall()]

    def checkpoint(self) -> Checkpoint:
        """How far the file has got, read in one transaction, so that another process may be committing."""
        with self._file_errors("read"), self._db:
            self._db.execute("BEGIN")
            records, pictures = self._db.execute(
                "SELECT (SELECT max(rowid) FROM journal), (SELECT max(rowid) FROM pictures)"
            ).fetchone()
            return Checkpoint(records or 0, pictures or 0, self.rows("beside"))

    def verify(self) -> None:
        """SQLite's own check of every page and index. No commit can be made while it runs."""
        with self._file_errors("read"):
            if self._db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                raise Damaged(self.path, "part of the file is missing or garbled")

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def _file_errors(self, doing: str) -> Iterator[None]:
        with self._lock, file_errors(self.path, doing):
            yield
