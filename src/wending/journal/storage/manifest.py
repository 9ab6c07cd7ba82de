"""What a store remembers of its file, so that it can tell that file from another and can make it again."""

import sqlite3
from array import array
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256

from wending.journal.storage.club_rows import ALL_BUT_THE_CLUB, CLUB, Revision, revision_of
from wending.journal.storage.database import Row
from wending.journal.storage.schema import checksum

_AT_ONCE = 5000


@dataclass
class Manifest:
    """A list of what a campaign's file should hold, with a copy of whatever no backup has yet.

    `checksums` are those of the records read or written so far, in order. `beside` and `club` are together the
    whole of that table. `records`, `pictures` and `club_changes` hold those that were written since the last backup.
    """

    checksums: "array[int]" = field(default_factory=lambda: array("q"))
    beside: dict[str, bytes] = field(default_factory=dict)
    records: dict[int, bytes] = field(default_factory=dict)
    pictures: dict[str, bytes] = field(default_factory=dict)
    club: Mapping[str, bytes] = field(default_factory=dict)
    club_changes: Mapping[str, bytes] = field(default_factory=dict)

    def copy(self) -> "Manifest":
        """A copy. It shares the club's rows, which are replaced and never changed in place."""
        own = self.checksums[:], self.beside.copy(), self.records.copy(), self.pictures.copy()
        return Manifest(*own, self.club, self.club_changes)

    @property
    def club_revision(self) -> Revision:
        return revision_of(self.club)

    def rows_beside(self) -> list[Row]:
        """Every row that is beside the journal."""
        return [*self.beside.items(), *self.club.items()]

    def telling_rows(self) -> dict[str, bytes]:
        """The few rows beside the journal that tell whether any has changed: the club's revision stands for its own."""
        return self.beside | {CLUB: self.club[CLUB]} if CLUB in self.club else self.beside

    def count(self, records: Iterable[Row]) -> None:
        """Add the checksums of the next records."""
        self.checksums.extend(checksum(*row) for row in records)

    def has(self, position: int, kept: int) -> bool:
        """Whether the record at this position has this checksum."""
        return 0 < position <= len(self.checksums) and self.checksums[position - 1] == kept

    def is_of(self, db: sqlite3.Connection, since: int = 0) -> bool:
        """Whether a file has just these records after the first `since`, and the same beside them."""
        if checksums_in(db, since, len(self.checksums) + 1) != self.checksums[since:]:
            return False
        beside = {name: checksum(name, content) for name, content in self.telling_rows().items()}
        return dict(db.execute(f"SELECT name, checksum FROM beside WHERE {ALL_BUT_THE_CLUB}").fetchall()) == beside


def checksums_in(db: sqlite3.Connection, since: int, until: int) -> "array[int]":
    """The checksums that a file keeps for the records after position `since`. Their contents are not looked at."""
    query = "SELECT ifnull(CAST(checksum AS INTEGER), -1) FROM journal WHERE position > ? AND position <= ?"
    found = array("q")
    for start in range(since, until, _AT_ONCE):
        found.extend(each for (each,) in db.execute(query, (start, min(start + _AT_ONCE, until))).fetchall())
    return found


def digest_of(checksums: "array[int]") -> str:
    """One hash of many records' checksums."""
    return sha256(checksums).hexdigest()
