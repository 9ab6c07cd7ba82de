"""The backups in the user's folder. Each is a whole campaign file, beside a label that says what it holds."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from textwrap import shorten
from time import time
from typing import NamedTuple

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from wending.app.campaign import Campaign
from wending.app.home import home
from wending.app.thinning import survivors
from wending.engine.calendar import time_of
from wending.engine.command import derived_id
from wending.journal.copying import copy, copy_as_it_is
from wending.journal.disk import drafted, make_folder, remove_drafts
from wending.journal.faults import BadFile, plainly
from wending.journal.store import Store

EVERY = 600
"""Seconds from one backup to the next, while a campaign changes."""

SPARE_ROOM = 100 * 2**20
"""In bytes. A backup never takes the last of a disk, which play may need."""

_LONGEST_LINE = 160


class Backup(Struct, frozen=True):
    """A label. `source` is the campaign's path, and `line` tells it from others that have been or will be there.

    `stamp` changes whenever the campaign does. One that is `outdated` was taken before a migration,
    and is in the format of the Wending that saved it.
    """

    id: str
    line: str
    source: str
    taken: float
    when: str
    latest: str
    records: int
    stamp: str
    outdated: bool = False

    @property
    def file(self) -> Path:
        return folder() / self.line / f"{self.id}.wending"

    @property
    def label(self) -> Path:
        return self.file.with_suffix(".json")


def folder() -> Path:
    return home() / "backups"


def as_text(path: Path) -> str:
    """In full, and fit for JSON even if the name has bytes that are no text."""
    return str(path.resolve()).encode(errors="replace").decode()


def line_of(campaign: Campaign) -> str:
    """A campaign that takes another's place has a line of its own, so its backups never push out the other's."""
    return derived_id(as_text(campaign.store.path), campaign.history.acts[0].id)


def listed(line: str = "*") -> list[Backup]:
    """The backups of one line, or of all, newest first. Any that a wrong clock dated in the future come last."""
    labels, now = list(_labels(line)), time()
    return sorted(labels, key=lambda each: (each.taken > now, -each.taken))


def _labels(line: str) -> Iterator[Backup]:
    for path in folder().glob(f"{line}/*.json"):
        with suppress(OSError, DecodeError, UnicodeDecodeError):
            # Where it lies says which file it is, whatever is written in it.
            backup = replace(json.decode(path.read_bytes(), type=Backup), id=path.stem, line=path.parent.name)
            if backup.file.is_file():
                yield backup


class Caption(NamedTuple):
    """What a GM knows a backup by: the time in the game, and the last line of the log."""

    when: str
    latest: str


def caption(campaign: Campaign) -> Caption:
    world, log = campaign.state.world, campaign.history.log(None)
    clock = max(map(world.clock, world.groups.values()))
    latest = next((each.text for each in log[-1].notices if each.text), "") if log else ""
    return Caption(f"{world.calendar.date(clock)}, {time_of(clock)}", shorten(latest, _LONGEST_LINE, placeholder="…"))


class Sighting:
    """A campaign as it stands now, which any thread can go on to back up."""

    def __init__(self, store: Store, line: str, caption: Caption) -> None:
        self.store, self.line, self.caption = store, line, caption
        self.moment = store.moment()
        self.stamp = derived_id(json.encode(self.moment).decode())

    @classmethod
    def of(cls, campaign: Campaign) -> "Sighting":
        return cls(campaign.store, line_of(campaign), caption(campaign))

    def is_due(self, after: float) -> bool:
        """Whether no backup holds this, and none was taken in the last `after` seconds."""
        return not any(each.stamp == self.stamp or abs(time() - each.taken) < after for each in listed(self.line))

    def back_up(self) -> None:
        """Older ones are thinned only once this is whole on disk. A damaged campaign raises `BadFile` before that."""
        self._take(lambda out: copy(self.store, self.moment, out), outdated=False)
        _thin(listed(self.line))

    def back_up_outdated(self) -> None:
        if not any(each.outdated and each.stamp == self.stamp for each in listed(self.line)):
            self._take(lambda out: copy_as_it_is(self.store.path, out), outdated=True)

    def _take(self, fill: Callable[[Path], None], *, outdated: bool) -> None:
        taken, path = time(), self.store.path
        id = f"{datetime.fromtimestamp(taken):%Y-%m-%d %H.%M} {token_hex(3)}"
        backup = Backup(id, self.line, as_text(path), taken, *self.caption, self.moment.records, self.stamp, outdated)
        with plainly(path, "backed up"):
            make_folder(backup.file.parent)
            remove_drafts(backup.file.parent)
            if shutil.disk_usage(folder()).free < SPARE_ROOM + (path.stat().st_size if path.exists() else 0):
                raise BadFile(f"{path.name} could not be backed up: the disk is nearly full.")
            fill(backup.file)
            with drafted(backup.label) as draft:
                draft.write_bytes(json.encode(backup))


def _thin(backups: list[Backup]) -> None:
    """The longest history is kept too, in case an old copy of the campaign has been put in its place."""
    longest, now = max(backups, key=lambda each: each.records), time()
    # Those that a wrong clock dated in the future are thinned apart, or they would always count as the latest.
    kept = survivors(each.taken for each in backups if each.taken <= now)
    kept |= survivors(each.taken for each in backups if each.taken > now)
    for each in backups:
        if not (each.taken in kept or each.outdated or each is longest):
            with suppress(OSError):  # Windows will not delete one that is being restored. It goes next time.
                each.file.unlink()
                each.label.unlink()
