"""One campaign in one SQLite file."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from msgspec import json

from wending.journal.records import Record
from wending.journal.storage.club_rows import parted, with_next_revision
from wending.journal.storage.database import Table, lay_out, stop_syncing, write
from wending.journal.storage.disk import drafted
from wending.journal.storage.faults import BadFile, Damaged, Displaced, file_errors
from wending.journal.storage.manifest import Manifest, checksums_in, digest_of
from wending.journal.storage.reader import AT_ONCE, Reader

__all__ = ["BadFile", "Pictures", "Store"]

T = TypeVar("T")
Pictures = Sequence[tuple[str, bytes]]
"""Pictures to store, each under a name made from its hash, so that one name never has two contents."""

_RECORD: json.Decoder[Record] = json.Decoder(Record)


class Store(Reader):
    """A campaign's records, which are only ever appended to, and what is `beside` them, such as waiting commands.

    It uses SQLite's rollback journal and not WAL, so that the one file is always the whole campaign.
    `fault` is the damage or displacement that has been found, if any. The file is `unchecked` until `check` has read
    it all, and again once another program has touched it.
    """

    def __init__(self, path: Path) -> None:
        self.fault: Damaged | Displaced | None = None
        self.unchecked = True
        self._manifest, self._left_as = Manifest(), _fingerprint(path)
        super().__init__(path)

    @classmethod
    def create(cls, path: Path) -> "Store":
        with drafted(path) as draft:
            lay_out(draft)
        return cls(path)

    def _prepare(self) -> None:
        super()._prepare()
        self._manifest.beside, self._manifest.club = parted(dict(self.rows("beside")))

    def stop_syncing(self) -> "Store":
        """Commit without waiting for the disk from now on. It is for a draft, or a campaign that a test throws away."""
        with self._file_errors("opened"):
            stop_syncing(self._db)
        return self

    @property
    def length(self) -> int:
        """How many records have been read, skipped or written."""
        return len(self._manifest.checksums)

    @property
    def digest(self) -> str:
        """A hash of the checksums of the first `length` records."""
        return digest_of(self._manifest.checksums)

    def manifest(self) -> Manifest:
        """A copy of what the store remembers of its file."""
        with self._lock:
            return self._manifest.copy()

    def release(self, backed_up: Manifest) -> None:
        """Stop holding the newer rows of an earlier manifest, now that a backup has them."""
        with self._lock:
            for position in backed_up.records:
                self._manifest.records.pop(position, None)
            for name in backed_up.pictures:
                self._manifest.pictures.pop(name, None)
            self._manifest.club_changes = dict(self._manifest.club_changes.items() - backed_up.club.items())

    def skip(self, length: int, digest: str) -> bool:
        """Take the first so many records as read, if they have this digest. Their contents are not looked at."""
        with self._file_errors("read"):
            found = checksums_in(self._db, 0, length)
        if matches := digest_of(found) == digest:
            self._manifest.checksums = found
        return matches

    def records(self) -> Iterator[Record]:
        """The records that have not yet been read, skipped or written."""
        while rows := self.rows("journal", "position > ?", self.length, most=AT_ONCE["journal"]):
            with self._file_errors("read"):
                if rows[-1][0] != self.length + len(rows):
                    raise Damaged(self.path, "part of its history is missing")
                self._manifest.count(rows)
                records = [_RECORD.decode(content) for _, content in rows]
            yield from records

    def record(self, position: int) -> Record:
        with self._file_errors("read"):
            if content := self._manifest.records.get(position):
                return _RECORD.decode(content)
            rows = self.rows("journal", "position = ?", position)
            if not rows:
                raise Damaged(self.path, "part of its history is missing")
            return _RECORD.decode(rows[0][1])

    def _is_sound(self, table: Table, key: int | str, content: bytes, kept: int) -> bool:
        if table == "journal" and int(key) <= self.length and not self._manifest.has(int(key), kept):
            return False
        return super()._is_sound(table, key, content, kept)

    def beside(self, name: str, kind: Any, default: T) -> T:
        """Decode the value that is kept beside the journal under this name, or give `default` if there is none."""
        with file_errors(self.path, "read"):
            content = self._manifest.beside.get(name)
            value: T = default if content is None else json.decode(content, type=kind)
            return value

    def club(self, prefix: str, kind: Any) -> dict[str, Any]:
        """Decode the club's values whose names start with this prefix. Each is under the rest of its name."""
        with file_errors(self.path, "read"):
            rows = (row for row in self._manifest.club.items() if row[0].startswith(prefix))
            return {name.removeprefix(prefix): json.decode(content, type=kind) for name, content in rows}

    def commit(self, records: Sequence[Record], beside: Mapping[str, Any], pictures: Pictures = ()) -> None:
        """Save all of this to disk, or none of it. It is refused unless the file is as this store left it."""
        rows = [(position, json.encode(record)) for position, record in enumerate(records, self.length + 1)]
        values, club = parted({name: json.encode(each) for name, each in beside.items()})
        with self._file_errors("saved, so nothing was changed"):
            self.confirm()
            if club:
                club = with_next_revision(club, self._manifest.club_revision)
            with self._db:
                # A copy can have the same size, time and change count, and SQLite would go on trusting its cache.
                self._db.execute("PRAGMA shrink_memory")
                self._db.execute("BEGIN IMMEDIATE")
                if not self._manifest.is_of(self._db, max(self.length - 1, 0)):
                    raise Displaced(self.path, gone=False)
                write(self._db, "journal", rows)
                write(self._db, "pictures", pictures)
                write(self._db, "beside", (values | club).items())
            self._left_as = _fingerprint(self.path)
            self._manifest.count(rows)
            self._manifest.records.update(rows)
            self._manifest.pictures.update(pictures)
            self._manifest.beside.update(values)
            if club:
                self._manifest.club = {**self._manifest.club, **club}
                self._manifest.club_changes = {**self._manifest.club_changes, **club}

    def confirm(self) -> None:
        """Raise `Displaced` unless the file at its path holds what this store left there. A true copy will do."""
        with self._file_errors("read"):
            found = _fingerprint(self.path)
            if found is None:
                raise Displaced(self.path, gone=True)
            if found == self._left_as and not isinstance(self.fault, Displaced):
                return
            if not self._reconnect():
                raise Displaced(self.path, gone=False)
            self._left_as, self.fault, self.unchecked = found, None, True

    def _reconnect(self) -> bool:
        """Change over to the file that is now at its path, if that matches the manifest."""
        with suppress(BadFile):
            other = Reader(self.path)
            try:
                with file_errors(self.path, "read"):
                    if other.format == self.format and self._manifest.is_of(other._db):
                        self._db, other._db = other._db, self._db
                        return True
            finally:
                other.close()
        return False

    def check(self) -> None:
        """Read every row while play goes on, and then check the pages, which are by then cached. Raises `Damaged`."""
        self.unchecked = False
        for _ in self.batches(self.checkpoint()):
            pass
        self.verify()

    @contextmanager
    def _file_errors(self, doing: str) -> Iterator[None]:
        try:
            with super()._file_errors(doing):
                yield
        except Displaced as fault:
            self.fault = fault
            raise
        except Damaged as fault:
            self.fault = self.fault or fault
            raise


def _fingerprint(path: Path) -> tuple[int, int, int] | None:
    """Numbers that change when a file is written or replaced. None if there is no file."""
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_ino, stat.st_size, stat.st_mtime_ns
