"""Switches: named circumstances, such as pace or darkness, that change the numbers."""

from typing import Annotated, Literal

from msgspec import field

from wending.content.procedure.changes import Changes
from wending.content.procedure.values import FEW, Name, NameOrBlank, Piece

Circumstance = Literal[
    "road", "path", "river", "boat", "mounts", "night", "forced_march", "lost", "poor_weather", "severe_weather",
    "poor_visibility", "heat", "cold",
]  # fmt: skip
"""What Wending can tell for itself. Severe weather is poor too, and `mounts` holds if everyone has one to ride."""

ON, OFF = "on", "off"


class Position(Piece, frozen=True, kw_only=True):
    """One way in which a switch can be set, such as the slow pace."""

    name: Name
    changes: Changes = ()


class Switch(Piece, frozen=True, kw_only=True):
    """A switch. It is on or off, and has `changes` for while it is on, or else it has `positions`.

    - `set_by`: the group's leader; the GM; the GM for each region of the map; or a circumstance. A roll can set any of
      the first two.
    - `usual`: its position until it is set. By default that is off, or the first.
    - `resets`: whether it goes back to the usual at dawn.
    - `cap`: its highest position in each terrain. One that is set higher counts as that.
    - `first_when_slowed`: whether it is held at its first position while anyone is at half their speed or less.
    - `secret`: whether the players are not told how it is set. One that is set by region or by being lost always is.
    """

    name: Name
    set_by: Literal["group", "gm", "region", Circumstance] = "gm"
    changes: Changes = ()
    positions: Annotated[tuple[Position, ...], FEW] = ()
    usual: NameOrBlank = ""
    resets: bool = False
    cap: Annotated[dict[Name, Name], FEW] = field(default_factory=dict)
    first_when_slowed: bool = False
    secret: bool = False

    @property
    def is_secret(self) -> bool:
        """Whether only the GM may know its position."""
        return self.set_by in ("region", "lost") or (self.secret and self.set_by == "gm")

    @property
    def choices(self) -> tuple[Position, ...]:
        """Every position that it can be in."""
        return self.positions or (Position(name=OFF), Position(name=ON, changes=self.changes))
