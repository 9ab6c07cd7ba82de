"""The access keys, seats and port by which a campaign, or the folder of them, is reached.

All this survives a restart, but is kept in the user's own folder and not in the campaign, so that a file can be passed
on without its keys, and undo cannot unseat anyone.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from secrets import compare_digest, token_urlsafe
from typing import Literal

from msgspec import DecodeError, Struct, field, json

from wending.app.discord.webhook import Webhook
from wending.app.home import home
from wending.engine.rules.command import derived_id
from wending.journal.storage.disk import make_folder, overwrite
from wending.journal.storage.faults import BadFile

Role = Literal["host", "owner", "gm", "join", "seat", "screen"]
"""What an access key lets its holder be.

The `host` manages the folder of campaigns. Every GM is a `gm`, and the first, whose campaign it is, is its `owner` as
well. `join` is for players who have no `seat` yet, and `screen` is the TV.
"""


def new_access_key() -> str:
    return token_urlsafe(16)


class Seat(Struct):
    """One player's place at the table, with their characters and their access key.

    `claim` is the request that made it, so that a retry gets the same seat.
    """

    characters: list[str]
    claim: str
    id: str = field(default_factory=new_access_key)
    key: str = field(default_factory=new_access_key)


class SecondGm(Struct):
    """Someone who runs the game too, but has no say in its keys, or in who can reach it."""

    name: str
    id: str = field(default_factory=new_access_key)
    key: str = field(default_factory=new_access_key)


class AccessKeys(Struct):
    """A campaign's keys, seats and addresses.

    `campaign` tells the file at `path` from another that later takes its place. For the folder, `gm` is the host key.

    `address` is the one shown in invitations, and `tunnel` a public address that leads here. `nearby` is where players
    were last sent, for a second start to repeat. An invitation was opened on the addresses `invited_on`, and was last
    in use at `invited_until`. A campaign that was made from a backup or a copy has the time of that in `copied`. Times
    are in seconds since 1970. `webhook` leads to the club's Discord channel.
    """

    path: str
    campaign: str = ""
    gm: str = field(default_factory=new_access_key)
    join: str = field(default_factory=new_access_key)
    screen: str = field(default_factory=new_access_key)
    seats: list[Seat] = []
    second_gms: list[SecondGm] = []
    port: int | None = None
    invited: bool = False
    address: str = ""
    tunnel: str = ""
    nearby: str = ""
    invited_on: list[str] = []
    invited_until: float = 0
    copied: float | None = None
    webhook: Webhook | None = None

    @classmethod
    def load(cls, path: Path) -> "AccessKeys":
        """The keys that were last saved for this path, or new ones."""
        access = cls(str(path.resolve()))
        try:
            return json.decode(access.file.read_bytes(), type=cls)
        except (FileNotFoundError, DecodeError):
            return access

    @property
    def file(self) -> Path:
        return home() / "keys" / f"{derived_id(self.path)}.json"

    def save(self) -> None:
        """Write the keys to their file. Raises `OSError`, and then the last one saved stands."""
        make_folder(self.file.parent)
        overwrite(self.file, json.encode(self))

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Save the changes made inside the block. If they cannot be saved, take them back and raise `BadFile`."""
        before = deepcopy(self)
        yield
        try:
            self.save()
        except OSError as error:
            for name in self.__struct_fields__:
                setattr(self, name, getattr(before, name))
            raise BadFile(f"Links and seats could not be saved, so they are as they were: {error.strerror}.") from None


def same_secret(secret: str, guess: str) -> bool:
    """Compare a guess with a secret, in a time that does not tell how near it came."""
    return compare_digest(secret.encode(), guess.encode(errors="replace"))


def role_of(access: AccessKeys, key: str) -> tuple[Role, str, Seat | None] | None:
    """The role that a key has in a campaign, with the key as it is kept and any seat. None if it is no key of it."""
    holders: list[tuple[Role, str, Seat | None]] = [
        ("gm", access.gm, None),
        ("join", access.join, None),
        ("screen", access.screen, None),
    ]
    holders += [("gm", each.key, None) for each in access.second_gms]
    holders += [("seat", each.key, each) for each in access.seats]
    return next((holder for holder in holders if same_secret(holder[1], key)), None)
