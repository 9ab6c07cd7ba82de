"""A campaign that is being served, and who is let into it."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from secrets import compare_digest
from typing import Literal

from wending.app.campaign import Campaign
from wending.app.safekeeping.backup_schedule import BackupSchedule
from wending.app.viewpoints import gm_viewpoint, player_viewpoint, tv_viewpoint
from wending.engine.rules.command import Denied
from wending.server.access_keys import AccessKeys, Seat
from wending.server.messages import Seen
from wending.views.maps.pings import Pointing
from wending.views.maps.tiles import Tiles
from wending.views.trouble import FileTrouble
from wending.views.viewpoint import Viewpoint

Role = Literal["host", "owner", "gm", "join", "seat", "screen"]
"""Every GM is a `gm`. The first, whose campaign it is, is its `owner` as well."""


def same_secret(secret: str, guess: str) -> bool:
    return compare_digest(secret.encode(), guess.encode(errors="replace"))


def role_of(access: AccessKeys, key: str) -> tuple[Role, str, Seat | None] | None:
    holders: list[tuple[Role, str, Seat | None]] = [
        ("gm", access.gm, None),
        ("join", access.join, None),
        ("screen", access.screen, None),
    ]
    holders += [("gm", each.key, None) for each in access.second_gms]
    holders += [("seat", each.key, each) for each in access.seats]
    return next((holder for holder in holders if same_secret(holder[1], key)), None)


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
        if (trouble := self.backup_schedule.trouble) != self.trouble:
            self.trouble = trouble
            self.campaign.publish()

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


@dataclass(frozen=True)
class Caller:
    """The holder of a campaign's key."""

    served: ServedCampaign
    role: Role
    key: str = field(repr=False)
    seat: Seat | None

    @property
    def is_owner(self) -> bool:
        return same_secret(self.served.access.gm, self.key)

    @property
    def gm(self) -> str:
        """Their name if they are a second GM, and otherwise blank."""
        return next((each.name for each in self.served.access.second_gms if same_secret(each.key, self.key)), "")

    @property
    def has_valid_key(self) -> bool:
        """Whether their key is still good."""
        return role_of(self.served.access, self.key) is not None

    @property
    def removed_characters(self) -> list[str]:
        """The ids of the seat's characters whose joining has been undone or struck, and who may yet be back."""
        characters = self.served.campaign.state.world.characters
        return [id for id in self.seat.characters if id not in characters] if self.seat else []

    def character(self, seen: Seen) -> str | None:
        """Whom they act or look as: None is the GM, and a seat never gets it."""
        characters = self.served.campaign.state.world.characters
        if self.role == "gm" and seen.character is None:
            return None
        allowed = self.seat.characters if self.seat else list(characters) if self.role == "gm" else []
        wanted = seen.character or next((id for id in allowed if id in characters), "")
        if wanted not in allowed or wanted not in characters or characters[wanted].kind != "player":
            raise Denied("That character is not yours to play.")
        return wanted

    def viewpoint(self, seen: Seen) -> Viewpoint:
        campaign = self.served.campaign
        if self.role == "screen":
            return tv_viewpoint(campaign)
        if seen.character and seen.character in self.removed_characters:
            return player_viewpoint(campaign, seen.character)
        if me := self.character(seen):
            return player_viewpoint(campaign, me)
        return replace(gm_viewpoint(campaign, seen.group, seen.map, self.gm), trouble=self.served.trouble)
