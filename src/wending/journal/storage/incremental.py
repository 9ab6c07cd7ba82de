"""A second copy of the records that a campaign's last backup lacks, in case its file is replaced while it is shut."""

from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from threading import Lock

from wending.journal.storage.club_rows import CLUB, revision_of
from wending.journal.storage.database import connect, filling, write
from wending.journal.storage.disk import drafted, make_folder
from wending.journal.storage.faults import BadFile, file_errors
from wending.journal.storage.manifest import Manifest
from wending.journal.storage.salvage import agrees, extend, gather, readers, sound_records
from wending.journal.storage.schema import checksum, migrate
from wending.journal.storage.store import Store


class IncrementalBackup:
    """The records and the club's rows since the last full backup, in a file with a campaign's tables.

    Its journal starts in the middle. Any thread may use it.

    It survives a killed process, but is not flushed to disk: after a power cut, the campaign's own file has every act.
    `end` is the position and checksum of its last record, if it has any. `club_revision` is the number of its club's
    rows, or 0 if it has none.
    """

    def __init__(self, path: Path) -> None:
        self.path, self._lock, self._pictures = path, Lock(), set[str]()
        self._followed = self.club_revision = 0
        self._club: Mapping[str, bytes] = {}
        self.end: tuple[int, int] | None = None
        for incremental in readers([path]):
            with suppress(BadFile):
                for position, content in sound_records(incremental, [incremental.checkpoint().records]):
                    self.end = position, checksum(position, content)
                self.club_revision = revision_of(dict(incremental.rows("beside", "name = ?", CLUB))).number
        if self.end is None:
            self.discard()

    def is_ahead_of(self, manifest: Manifest) -> bool:
        """Whether this backup has records, or changes to the club, that the manifest's file lacks."""
        if self.end is None:
            return False
        return not manifest.has(*self.end) or self.club_revision > manifest.club_revision.number

    def follow(self, store: Store) -> None:
        """Add what a store has committed since the last call. Raises `BadFile`."""
        with self._lock:
            manifest = store.manifest()
            rows = [row for row in manifest.records.items() if row[0] > self._followed]
            club = [] if manifest.club_changes is self._club else [*manifest.club_changes.items() - self._club.items()]
            if not (rows or club) or self.is_ahead_of(manifest):
                return
            if self.end is None:
                # The record before them shows which history they carry on from.
                rows = [*sound_records(store, [rows[0][0] - 1 if rows else len(manifest.checksums)]), *rows]
            with file_errors(self.path, "written"):
                make_folder(self.path.parent)
                self.path.touch()
                with closing(connect(self.path)) as db:
                    db.execute("PRAGMA synchronous = OFF")
                    migrate(db)
                    with db:
                        write(db, "journal", rows)
                        write(
                            db, "pictures", [row for row in manifest.pictures.items() if row[0] not in self._pictures]
                        )
                        write(db, "beside", [*manifest.beside.items(), *club])
            if rows:
                self.end = rows[-1][0], checksum(*rows[-1])
                self._followed = rows[-1][0]
            if club:
                self.club_revision = manifest.club_revision.number
            self._club = manifest.club_changes
            self._pictures.update(manifest.pictures)

    def release(self, backed_up: Manifest) -> None:
        """Delete the incremental backup, if a full one now has all that it holds."""
        with self._lock:
            if not self.is_ahead_of(backed_up):
                self.discard()

    def discard(self) -> None:
        """Delete the incremental backup, whatever it holds."""
        with suppress(OSError):
            self.path.unlink(missing_ok=True)
            self.end, self._pictures, self.club_revision = None, set(), 0

    def write_whole(self, beginnings: Sequence[Path], out: Path) -> bool:
        """Make `out` the whole campaign, by joining this backup to the first of these files that it carries on.

        Gives False if it carries on from none of them.
        """
        for incremental in readers([self.path]):
            for beginning in readers(beginnings):
                manifest = Manifest()
                extend(manifest, beginning)
                if agrees(manifest, incremental) and extend(manifest, incremental):
                    with drafted(out) as draft, filling(draft) as db:
                        gather(manifest, [beginning, incremental], db)
                    return True
        return False
