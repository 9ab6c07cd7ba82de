"""A campaign that is being served, with its access keys and its open sockets."""

from asyncio import to_thread
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from wending.app.campaign import Campaign
from wending.app.drafting import drafted, needs_drafting
from wending.app.safekeeping.backup_schedule import BackupSchedule
from wending.engine.rules.command import Command
from wending.server.access_keys import AccessKeys, Seat
from wending.views.maps.pings import Pointing
from wending.views.maps.tiles import Tiles
from wending.views.trouble import FileTrouble


@dataclass(eq=False)
class ServedCampaign:
    """A campaign that is being served, with its keys.

    `present` counts open sockets, by key. `watchers` take each ping. `trouble` is what GMs were last told.
    """

    backup_schedule: BackupSchedule
    access: AccessKeys
    present: Counter[str] = field(default_factory=Counter)
    watchers: set[Callable[[Pointing], None]] = field(default_factory=set)
    trouble: FileTrouble | None = None
    is_shut: bool = False

    @property
    def campaign(self) -> Campaign:
        return self.backup_schedule.campaign

    def announce_trouble(self) -> None:
        trouble = self.backup_schedule.trouble
        if trouble != self.trouble:
            self.trouble = trouble
            self.campaign.publish()

    async def drafted(self, command: Command) -> Command:
        """The command to run for this one. Any drafting is done in another thread, so that play goes on."""
        books, state = self.campaign.books, self.campaign.state
        if self.campaign.knows(command.key) or not needs_drafting(books, state, command):
            return command
        return await to_thread(drafted, books, state, command)

    @cached_property
    def tiles(self) -> Tiles:
        return Tiles(self.campaign.store.picture)

    @contextmanager
    def changing_keys(self) -> Iterator[None]:
        """Save the changes made inside the block, or take them back. Each socket then closes if its key is gone."""
        with self.access.changing():
            yield
        self.campaign.publish()

    def seat_of(self, character: str) -> Seat | None:
        return next((seat for seat in self.access.seats if character in seat.characters), None)
