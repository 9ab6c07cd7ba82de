"""Backing up a campaign while it is played."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock, Thread

from wending.app.backups import EVERY, Sighting, caption, line_of
from wending.app.campaign import Campaign
from wending.journal.faults import BadFile

LOOKS_EVERY = 30
"""In seconds."""


class Keeper:
    """`problem` says why the last backup failed, if it did. Play goes on regardless."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.line, self.problem = campaign, line_of(campaign), ""
        self._one_at_a_time = Lock()
        self._take_note()

    def _take_note(self) -> None:
        """Only the thread that plays may look at the history, so it leaves this for the others."""
        self._caption = caption(self.campaign)

    @contextmanager
    def watching(self) -> Iterator["Keeper"]:
        """Backs up what has changed on entering, on leaving, and every so often between, in a thread of its own."""
        leaving, opening = Event(), Sighting.of(self.campaign)

        def watch() -> None:
            self.back_up(0, opening)
            while not leaving.wait(LOOKS_EVERY):
                self.back_up(EVERY)
            self.back_up(0)

        self.campaign.listeners.add(self._take_note)
        thread = Thread(target=watch, daemon=True)
        thread.start()
        try:
            yield self
        finally:
            leaving.set()
            thread.join()

    def back_up(self, after: float | None = None, seen: Sighting | None = None) -> None:
        """With `after`, only if it has changed and the last backup is that many seconds old. Any thread may ask."""
        with self._one_at_a_time:
            try:
                seen = seen or Sighting(self.campaign.store, self.line, self._caption)
                if after is None or seen.is_due(after):
                    seen.back_up()
                    self.problem = ""
            except BadFile as error:
                if str(error) != self.problem:
                    logging.getLogger("wending").warning("No backup was taken. %s", error)
                self.problem = str(error)
