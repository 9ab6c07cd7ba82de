"""Whoever sent a request, known by their access key, and what that lets them see."""

from dataclasses import dataclass, field, replace
from time import time

from wending.app.club.posting import Poster
from wending.app.viewpoints import gm_viewpoint, player_viewpoint, tv_viewpoint
from wending.engine.rules.command import Denied
from wending.journal.club import Author
from wending.server.access_keys import Role, Seat, role_of, same_secret
from wending.server.messages import Seen
from wending.server.served_campaign import ServedCampaign
from wending.views.viewpoint import Viewpoint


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
        """The caller's name if they are a second GM, and otherwise blank."""
        return next((each.name for each in self.served.access.second_gms if same_secret(each.key, self.key)), "")

    @property
    def has_valid_key(self) -> bool:
        """Whether the caller's key is still good, since it may have been taken back."""
        access = self.served.access
        if self.seat:  # Every phone is asked after every act. Its key is no guess, so a plain comparison tells nothing.
            return self.key in [seat.key for seat in access.seats]
        return role_of(access, self.key) is not None

    @property
    def removed_characters(self) -> list[str]:
        """The ids of the seat's characters whose joining has been undone or struck, and who may yet be back."""
        characters = self.served.campaign.state.world.characters
        return [id for id in self.seat.characters if id not in characters] if self.seat else []

    def character(self, seen: Seen) -> str | None:
        """The id of the character that the caller acts or looks as, or None for the GM, which a seat never gets."""
        characters = self.served.campaign.state.world.characters
        if self.role == "gm" and seen.character is None:
            return None
        if self.seat:
            allowed = self.seat.characters
        elif self.role == "gm":
            allowed = list(characters)
        else:
            allowed = []
        wanted = seen.character or next((id for id in allowed if id in characters), "")
        if wanted not in allowed or wanted not in characters or characters[wanted].kind != "player":
            raise Denied("That character is not yours to play.")
        return wanted

    def poster(self, seen: Seen) -> Poster:
        """The caller as they use the board just now: a GM, or a player in the name of one of their characters."""
        me = self.character(seen)
        if me is None:
            return Poster(int(time()))
        author = Author(me, self.served.campaign.state.world.characters[me].name)
        return Poster(int(time()), author, tuple(self.seat.characters) if self.seat else (me,))

    def viewpoint(self, seen: Seen) -> Viewpoint:
        """What the caller's screen is built from. Raises `Denied` if it names a character who is not theirs."""
        campaign = self.served.campaign
        if self.role == "screen":
            return tv_viewpoint(campaign)
        if seen.character and seen.character in self.removed_characters:
            return player_viewpoint(campaign, seen.character)
        if me := self.character(seen):
            return player_viewpoint(campaign, me, seen.map)
        return replace(gm_viewpoint(campaign, seen.group, seen.map, self.gm), trouble=self.served.trouble)
