"""A campaign that is being served, with its access keys and its open sockets."""

from asyncio import Lock, to_thread
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from wending.app.campaign import Campaign
from wending.app.discord.poster import DiscordPoster
from wending.app.drafting import drafted, needs_drafting
from wending.app.safekeeping.backup_schedule import BackupSchedule
from wending.engine.rules.command import Command
from wending.generation.progress import Progress
from wending.server.access_keys import AccessKeys, Seat
from wending.server.service.log import LOG
from wending.views.maps.pings import Pointing
from wending.views.maps.tiles import Tiles
from wending.views.trouble import FileTrouble


@dataclass
class Drafting:
    """How far some long `work` has got: the places of a region, or the pieces of a picture.

    `done` and `total` are 0 while the land is made, or the picture is decoded.
    """

    work: Literal["region", "picture"]
    done: int = 0
    total: int = 0

    def note(self, done: int, total: int) -> None:
        self.done, self.total = done, total


@dataclass(eq=False)
class ServedCampaign:
    """A campaign that is being served, with its keys.

    `present` counts open sockets, by key. `watchers` take each ping. `trouble` is what GMs were last told.
    `drafting` has the long work that is under way, by its command's key. `replaying` is held while an amendment is
    run in another thread, so that a GM's previews take turns and leave play its share.
    """

    backup_schedule: BackupSchedule
    access: AccessKeys
    present: Counter[str] = field(default_factory=Counter)
    watchers: set[Callable[[Pointing], None]] = field(default_factory=set)
    trouble: FileTrouble | None = None
    is_shut: bool = False
    drafting: dict[str, Drafting] = field(default_factory=dict)
    replaying: Lock = field(default_factory=Lock)

    @property
    def campaign(self) -> Campaign:
        return self.backup_schedule.campaign

    def announce_trouble(self) -> None:
        trouble = self.backup_schedule.trouble
        if trouble != self.trouble:
            if trouble and trouble.kind != "no backup":  # That is logged as it happens.
                LOG.warning("Trouble with a campaign's file: %s", trouble.text)
            self.trouble = trouble
            self.campaign.publish()

    async def drafted(self, command: Command) -> Command:
        """The command to run for this one. Any drafting is done in another thread, so that play goes on."""
        books, state = self.campaign.books, self.campaign.state
        if self.campaign.knows(command.key) or not needs_drafting(books, state, command):
            return command
        with self.showing(command.key, Drafting("region")) as progress:
            return await to_thread(drafted, books, state, command, progress)

    @contextmanager
    def showing(self, key: str, work: Drafting) -> Iterator[Progress]:
        """Let GMs ask how far this work has got, while the block lasts."""
        self.drafting[key] = work
        try:
            yield work.note
        finally:
            self.drafting.pop(key, None)

    @cached_property
    def tiles(self) -> Tiles:
        return Tiles(self.campaign.store.picture)

    @cached_property
    def poster(self) -> DiscordPoster:
        return DiscordPoster(self.campaign)

    @contextmanager
    def changing_keys(self) -> Iterator[None]:
        """Save the changes made inside the block, or take them back. Each socket then closes if its key is gone."""
        with self.access.changing():
            yield
        self.campaign.publish()

    def seat_of(self, character: str) -> Seat | None:
        return next((seat for seat in self.access.seats if character in seat.characters), None)
