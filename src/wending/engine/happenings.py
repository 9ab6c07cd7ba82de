"""The neutral news by which books hear of each other. Each is about the group that is acting."""

from typing import Literal

from msgspec import Struct

from wending.engine.feature import Place


class TimePassed(Struct, frozen=True):
    since: int
    until: int


class Dawned(Struct, frozen=True):
    """One day has ended and the next begun."""


class Entered(Struct, frozen=True):
    place: Place


class BeddedDown(Struct, frozen=True):
    """The group means to rest for this long. `Slept` follows, with the time that it really had."""

    seconds: int


class Slept(Struct, frozen=True):
    seconds: int
    shelter: Literal["rough", "inn"] = "rough"


Happening = TimePassed | Dawned | Entered | BeddedDown | Slept
