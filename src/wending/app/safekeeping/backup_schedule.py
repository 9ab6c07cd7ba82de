"""Looking after a campaign's file while it is played: backing it up, and noticing when something is wrong with it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Lock, Thread
from time import monotonic

from wending.app.campaign import Campaign
from wending.app.safekeeping.backups import EVERY, Caption, Sighting, caption, line_of, listed, tail_of
from wending.app.safekeeping.missed_play import back_up_tail, missed_backup
from wending.app.safekeeping.recovery import Remembered
from wending.journal.storage.faults import BadFile
from wending.journal.storage.tail import Tail
from wending.views.trouble import FileTrouble

WATCHES_EVERY = 0.5
"""Seconds from one look at whether another program has touched the file to the next."""

LOOKS_EVERY = 30
"""Seconds from one look at whether a backup is due to the next."""


class Keeper:
    """Takes a campaign's backups, and knows its `trouble`.

    `problem` says why the last backup failed, if it did. Play goes on regardless. `ahead` is a backup with play that
    the file lacks, until the GM has chosen between them. It is `rescued` if no backup had that play until this opening.
    """

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.line, self.problem = campaign, line_of(campaign), ""
        self._one_at_a_time = Lock()
        self._caption = Caption()
        self._remembered: Remembered | None = None
        self._take_note()
        self._tail, self._lost, self.rescued = Tail(tail_of(self.line)), "", False
        if self._tail.is_ahead_of(campaign.store.ledger()):
            self._rescue_tail()
        self.ahead = missed_backup(self.line, campaign.store.ledger())
        campaign.listeners.add(self._extend_tail)

    def _rescue_tail(self) -> None:
        store = self.campaign.store
        try:
            self.rescued = back_up_tail(self._tail, store, self.line)
        except BadFile as error:
            self._lost = f"{store.path.name} is older than the file that Wending left. {error} Then start again."
            return
        self._tail.discard()
        if not self.rescued:
            self._lost = f"{store.path.name} is older than the file that Wending left, and no backup has the rest."

    def _extend_tail(self) -> None:
        with suppress(BadFile):  # The act is safe in the campaign's file, and the next one tries again.
            self._tail.follow(self.campaign.store)

    def keep_file(self) -> None:
        """Go on with the file as it is. If it was behind, a new backup settles that for later openings too."""
        was_behind, self.ahead = self.ahead is not None, None
        for each in listed(self.line):
            if each.missed:
                each.set_missed(False)
        if was_behind:
            self.back_up()

    def back_up_if_due(self) -> None:
        """Back up every so often, and at once if the file has play from elsewhere, which the tail cannot carry on."""
        store = self.campaign.store
        kept = self._tail.end[0] if self._tail.end else next((each.records for each in listed(self.line)), 0)
        self.back_up(EVERY if kept == store.length else 0)

    def _take_note(self) -> None:
        """Only the thread that plays may look at the history, so it leaves this for the others."""
        with suppress(BadFile):  # The store keeps it as its fault.
            self._caption = caption(self.campaign)
        self._remembered = Remembered.of(self.campaign) if self.campaign.store.fault else None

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
    def watching(self) -> Iterator["Keeper"]:
        """Watch the file from another thread, and back up changes on entering, on leaving and every so often."""
        leaving = Event()
        thread = Thread(target=self._watch, args=(leaving, self._sighting()), daemon=True)
        self.campaign.listeners.add(self._take_note)
        thread.start()
        try:
            yield self
        finally:
            leaving.set()
            thread.join()
            self._inspect()
            self._take_note()
            self.back_up(0)

    def _watch(self, leaving: Event, opening: Sighting) -> None:
        self.back_up(0, opening)
        self._inspect()
        looked, was_spoilt = monotonic(), False
        while not leaving.wait(min(WATCHES_EVERY, LOOKS_EVERY)):
            self._inspect()
            is_spoilt = self._remembered is not None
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
        if remembered := self._remembered:
            remembered.write(out)
        else:
            self._sighting().copy(out)

    def back_up(self, after: float | None = None, seen: Sighting | None = None) -> None:
        """With `after`, only if it has changed and the last backup is that many seconds old. Any thread may ask."""
        store, remembered = self.campaign.store, self._remembered
        with self._one_at_a_time:
            try:
                if remembered:
                    seen = Sighting(store, self.line, self._caption, remembered.ledger)
                seen = seen or self._sighting()
                if after is None or seen.is_due(after):
                    seen.back_up(remembered.write if remembered else None)
                    self._tail.release(seen.ledger)
                    self.problem = ""
            except BadFile as error:
                if str(error) != self.problem:
                    logging.getLogger("wending").warning("No backup was taken. %s", error)
                self.problem = str(error)

    def _sighting(self) -> Sighting:
        return Sighting(self.campaign.store, self.line, self._caption, self.campaign.store.ledger())
