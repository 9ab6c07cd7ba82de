"""How a campaign, or the shelf of them, is reached: its keys, seats and port.

All this survives a restart, but is kept in the user's own folder and not in the campaign, so that a file can be passed
on without its keys, and undo cannot unseat anyone.
"""

import os
from pathlib import Path
from secrets import token_urlsafe

from msgspec import DecodeError, Struct, field, json

from wending.app.home import home
from wending.engine.command import derived_id


def new_key() -> str:
    return token_urlsafe(16)


class Seat(Struct):
    """`claim` is the request that made it, so that a retry gets the same seat."""

    characters: list[str]
    claim: str
    id: str = field(default_factory=new_key)
    key: str = field(default_factory=new_key)


class SecondGm(Struct):
    """Someone who runs the game too, but has no say in its keys, or in who can reach it."""

    name: str
    id: str = field(default_factory=new_key)
    key: str = field(default_factory=new_key)


class Door(Struct):
    """`campaign` tells the file at `path` from another that later takes its place. For the shelf, `gm` is the host key.

    `address` is the one shown in invitations, and `tunnel` a public address that leads here. `nearby` is where players
    were last sent, for a second start to repeat.
    """

    path: str
    campaign: str = ""
    gm: str = field(default_factory=new_key)
    join: str = field(default_factory=new_key)
    screen: str = field(default_factory=new_key)
    seats: list[Seat] = []
    second_gms: list[SecondGm] = []
    port: int | None = None
    invited: bool = False
    address: str = ""
    tunnel: str = ""
    nearby: str = ""

    @classmethod
    def to(cls, path: Path) -> "Door":
        """As it was last saved, or with new keys."""
        door = cls(str(path.resolve()))
        try:
            return json.decode(door.file.read_bytes(), type=cls)
        except (FileNotFoundError, DecodeError):
            return door

    @property
    def file(self) -> Path:
        return home() / "keys" / f"{derived_id(self.path)}.json"

    def save(self) -> None:
        self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft = self.file.with_suffix(".new")
        with draft.open("wb") as stream:
            stream.write(json.encode(self))
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(self.file)
