"""The backups in the user's folder. Each is a whole campaign file, beside a label that says what it holds."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from time import time

from msgspec import DecodeError, Struct, field, json
from msgspec.structs import replace

from wending.app.campaign import Campaign
from wending.app.home import home
from wending.app.safekeeping.caption import Caption, caption
from wending.app.safekeeping.thinning import survivors
from wending.engine.rules.command import derived_id
from wending.journal.storage.copying import copy, copy_as_it_is
from wending.journal.storage.disk import drafted, make_folder, overwrite, remove_drafts
from wending.journal.storage.faults import BadFile, file_errors
from wending.journal.storage.manifest import Manifest, digest_of
from wending.journal.storage.store import Store

EVERY = 600
"""Seconds from one backup to the next, while a campaign changes."""

SPARE_ROOM = 100 * 2**20
"""The bytes to leave free. A backup never takes the last of a disk, which play may need."""


class Backup(Struct, frozen=True):
    """The label of one backup.

    `source` is the campaign's path, and `series` tells it from others that have been or will be there.

    `stamp` changes whenever the campaign does. One that is `outdated` was taken before a migration, and is in the
    format of the Wending that saved it. `last_checksum` is that of the last of its `records`, and `name` is the
    campaign's. Older labels have neither. One is `missed` from when the campaign's file is found to lack some of its
    play until the GM chooses between the two. `club_revision` counts the changes to its board and reports.
    """

    id: str
    series: str = field(name="line")
    source: str
    taken: float
    when: str
    latest: str
    records: int
    stamp: str
    outdated: bool = False
    last_checksum: int | None = None
    name: str = ""
    missed: bool = False
    club_revision: int = 0

    def is_ahead_of(self, manifest: Manifest) -> bool:
        """Whether this backup has records, or changes to the club, that the manifest's file lacks."""
        if self.club_revision > manifest.club_revision.number:
            return True
        if self.last_checksum is None:
            return self.records > len(manifest.checksums)
        return not manifest.has(self.records, self.last_checksum)

    @property
    def file(self) -> Path:
        return folder() / self.series / f"{self.id}.wending"

    @property
    def label(self) -> Path:
        return self.file.with_suffix(".json")

    def set_missed(self, missed: bool) -> None:
        with suppress(OSError):  # The GM is then told at this opening alone, or once more.
            overwrite(self.label, json.encode(replace(self, missed=missed)))


def folder() -> Path:
    return home() / "backups"


def incremental_file(series: str) -> Path:
    """The file that keeps the records since a series' last backup."""
    return folder() / series / "latest.tail"


def as_text(path: Path) -> str:
    """A path in full, fit for JSON even if its name has bytes that are no text."""
    return str(path.resolve()).encode(errors="replace").decode()


def series_of(campaign: Campaign) -> str:
    return series_at(campaign.store.path, campaign.history.acts[0].id)


def series_at(path: Path, first_act: str) -> str:
    """The id of a campaign's series of backups.

    A campaign that takes another's place has its own series, and never pushes out the other's.
    """
    return derived_id(as_text(path), first_act)


def listed(series: str = "*") -> list[Backup]:
    """The backups of one series, or of all, newest first. Any that a wrong clock dated in the future come last."""
    labels, now = list(_labels(series)), time()
    return sorted(labels, key=lambda each: (each.taken > now, -each.taken))


def _labels(series: str) -> Iterator[Backup]:
    for path in folder().glob(f"{series}/*.json"):
        with suppress(OSError, DecodeError, UnicodeDecodeError):
            # Where it lies says which file it is, whatever is written in it.
            backup = replace(json.decode(path.read_bytes(), type=Backup), id=path.stem, series=path.parent.name)
            if backup.file.is_file():
                yield backup


class BackupSource:
    """A campaign as it stood when its `manifest` was copied, which any thread can go on to back up."""

    def __init__(self, store: Store, series: str, caption: Caption, manifest: Manifest) -> None:
        self.store, self.series, self.caption, self.manifest = store, series, caption, manifest
        beside = json.encode(sorted(manifest.telling_rows().items())).decode()
        self.stamp = derived_id(digest_of(manifest.checksums), beside)

    @classmethod
    def of(cls, campaign: Campaign) -> "BackupSource":
        return cls(campaign.store, series_of(campaign), caption(campaign), campaign.store.manifest())

    def is_due(self, after: float) -> bool:
        """Whether no backup holds the campaign as it is here, and none was taken in the last `after` seconds."""
        return not any(each.stamp == self.stamp or abs(time() - each.taken) < after for each in listed(self.series))

    def back_up(self, fill: Callable[[Path], object] | None = None) -> None:
        """Take a backup, and only then thin the older ones. With no other way to `fill` it, the file must be sound."""
        self._take(fill or self.copy, outdated=False)
        if not fill:
            self.store.release(self.manifest)
        _thin(listed(self.series))

    def copy(self, out: Path) -> None:
        """Make `out` the campaign as it stood. Raises `BadFile` if its file is spoilt."""
        self.store.confirm()
        records, beside = len(self.manifest.checksums), self.manifest.rows_beside()
        copy(self.store, self.store.checkpoint()._replace(records=records, beside=beside), out)

    def back_up_outdated(self) -> None:
        """Copy a file in an older format as it is, before it is migrated, unless that has been done already."""
        if not any(each.outdated and each.stamp == self.stamp for each in listed(self.series)):
            self._take(lambda out: copy_as_it_is(self.store.path, out), outdated=True)

    def _take(self, fill: Callable[[Path], object], *, outdated: bool) -> None:
        taken, path = time(), self.store.path
        id = f"{datetime.fromtimestamp(taken):%Y-%m-%d %H.%M} {token_hex(3)}"
        (name, when, latest), checksums = self.caption, self.manifest.checksums
        backup = Backup(
            id,
            self.series,
            as_text(path),
            taken,
            when,
            latest,
            len(checksums),
            self.stamp,
            outdated,
            checksums[-1],
            name,
            club_revision=self.manifest.club_revision.number,
        )
        with file_errors(path, "backed up"):
            make_folder(backup.file.parent)
            remove_drafts(backup.file.parent)
            size = path.stat().st_size if path.exists() else 0
            if shutil.disk_usage(folder()).free < SPARE_ROOM + size:
                raise BadFile(f"{path.name} could not be backed up: the disk is nearly full.")
            fill(backup.file)
            with drafted(backup.label) as draft:
                draft.write_bytes(json.encode(backup))


def _thin(backups: list[Backup]) -> None:
    """Delete the backups that are no longer needed.

    The longest history is always kept, in case an old copy of the campaign has been put in its place.
    """
    longest, now = max(backups, key=lambda each: each.records), time()
    # Those that a wrong clock dated in the future are thinned apart, or they would always count as the latest.
    kept = survivors(each.taken for each in backups if each.taken <= now)
    kept |= survivors(each.taken for each in backups if each.taken > now)
    for each in backups:
        if not (each.taken in kept or each.outdated or each.missed or each is longest):
            with suppress(OSError):  # Windows will not delete one that is being restored. It goes next time.
                each.file.unlink()
                each.label.unlink()
