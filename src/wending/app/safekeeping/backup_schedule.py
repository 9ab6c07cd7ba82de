"""Looking after a campaign's file while it is played: backing it up, and noticing when something is wrong with it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Lock, Thread
from time import monotonic

from wending.app.campaign import Campaign
from wending.app.safekeeping.backups import EVERY, BackupSource, incremental_file, listed, series_of
from wending.app.safekeeping.caption import Caption, caption
from wending.app.safekeeping.missed_play import back_up_incremental, missed_backup
from wending.app.safekeeping.recovery import InMemoryCampaign
from wending.journal.storage.faults import BadFile
from wending.journal.storage.incremental import IncrementalBackup
from wending.views.trouble import FileTrouble

WATCHES_EVERY = 0.5
"""Seconds from one look at whether another program has touched the file to the next."""

LOOKS_EVERY = 30
"""Seconds from one look at whether a backup is due to the next."""


class BackupSchedule:
    """Takes a campaign's backups as they fall due, and watches its file for `trouble`.

    `series` is the id under which the backups are kept. `problem` says why the last backup failed, if it did. Play goes
    on regardless. `ahead` is a backup with play that the file lacks, until the GM has chosen between them. It is
    `rescued` if no backup had that play until this opening.
    """

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.series, self.problem = campaign, series_of(campaign), ""
        self._one_at_a_time = Lock()
        self._caption = Caption()
        self._in_memory: InMemoryCampaign | None = None
        self._capture_campaign()
        self._incremental, self._lost, self.rescued = IncrementalBackup(incremental_file(self.series)), "", False
        if self._incremental.is_ahead_of(campaign.store.manifest()):
            self._rescue_incremental()
        self.ahead = missed_backup(self.series, campaign.store.manifest())
        campaign.listeners.add(self._extend_incremental)

    def _rescue_incremental(self) -> None:
        """Turn the incremental backup into a full one, since it has play that the file lacks."""
        store = self.campaign.store
        try:
            self.rescued = back_up_incremental(self._incremental, store, self.series)
        except BadFile as error:
            self._lost = f"{store.path.name} is older than the file that Wending left. {error} Then start again."
            return
        self._incremental.discard()
        if not self.rescued:
            self._lost = f"{store.path.name} is older than the file that Wending left, and no backup has the rest."

    def _extend_incremental(self) -> None:
        with suppress(BadFile):  # The act is safe in the campaign's file, and the next one tries again.
            self._incremental.follow(self.campaign.store)

    def keep_file(self) -> None:
        """Go on with the file as it is. If it was behind, a new backup settles that for later openings too."""
        was_behind, self.ahead = self.ahead is not None, None
        for each in listed(self.series):
            if each.missed:
                each.set_missed(False)
        if was_behind:
            self.back_up()

    def back_up_if_due(self) -> None:
        """Back up if the last backup is old enough.

        A file with play from elsewhere is backed up at once, since the incremental backup cannot carry on from that.
        """
        if self._incremental.end:
            backed_up, _ = self._incremental.end
        else:
            backed_up = next((each.records for each in listed(self.series)), 0)
        self.back_up(EVERY if backed_up == self.campaign.store.length else 0)

    def _capture_campaign(self) -> None:
        """Copy what a backup needs from the history, which only the thread that plays may look at."""
        with suppress(BadFile):  # The store keeps it as its fault.
            self._caption = caption(self.campaign)
        self._in_memory = InMemoryCampaign.of(self.campaign) if self.campaign.store.fault else None

    @property
    def trouble(self) -> FileTrouble | None:
        """The worst thing that the GM should be told about the file."""
        store = self.campaign.store
        if fault := store.fault:
            return FileTrouble("spoilt", fault.cause)
        if self.ahead:
            return FileTrouble("behind", f"{store.path.name} lacks some play that its last backup has.")
        problem = self._lost or self.problem
        return FileTrouble("no backup", problem) if problem else None

    @contextmanager
    def watching(self) -> Iterator["BackupSchedule"]:
        """Watch the file from another thread, and back up changes on entering, on leaving and every so often."""
        leaving = Event()
        thread = Thread(target=self._watch, args=(leaving, self._source()), daemon=True)
        self.campaign.listeners.add(self._capture_campaign)
        thread.start()
        try:
            yield self
        finally:
            leaving.set()
            thread.join()
            self._inspect()
            self._capture_campaign()
            self.back_up(0)

    def _watch(self, leaving: Event, opening: BackupSource) -> None:
        self.back_up(0, opening)
        self._inspect()
        looked, was_spoilt = monotonic(), False
        while not leaving.wait(min(WATCHES_EVERY, LOOKS_EVERY)):
            self._inspect()
            is_spoilt = self._in_memory is not None
            if is_spoilt and not was_spoilt:
                self.back_up(0)  # The latest acts may now be in memory alone.
            elif monotonic() - looked >= LOOKS_EVERY:
                looked = monotonic()
                self.back_up(EVERY)
            was_spoilt = is_spoilt

    def _inspect(self) -> None:
        store = self.campaign.store
        with suppress(BadFile):  # The store keeps it as its fault.
            store.confirm()
            if store.unchecked:
                store.check()

    def write_copy(self, out: Path) -> None:
        """Make a whole copy of the campaign, even if its file is spoilt. Any thread may ask."""
        if in_memory := self._in_memory:
            in_memory.write(out)
        else:
            self._source().copy(out)

    def back_up(self, after: float | None = None, source: BackupSource | None = None) -> None:
        """Take a backup, or note in `problem` why that failed. Any thread may ask.

        With `after`, it is taken only if the campaign has changed and the last backup is that many seconds old.
        """
        store, in_memory = self.campaign.store, self._in_memory
        with self._one_at_a_time:
            try:
                if in_memory:
                    source = BackupSource(store, self.series, self._caption, in_memory.manifest)
                source = source or self._source()
                if after is None or source.is_due(after):
                    source.back_up(in_memory.write if in_memory else None)
                    self._incremental.release(source.manifest)
                    self.problem = ""
            except BadFile as error:
                if str(error) != self.problem:
                    logging.getLogger("wending").warning("No backup was taken. %s", error)
                self.problem = str(error)

    def _source(self) -> BackupSource:
        return BackupSource(self.campaign.store, self.series, self._caption, self.campaign.store.manifest())
