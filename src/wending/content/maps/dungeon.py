"""A dungeon of one or more levels that is not yet in a campaign."""

from msgspec import Struct

from wending.content.maps.draft import LevelDraft


class Stairs(Struct, frozen=True):
    """A way between two levels, from the place `at` on `level` to the place `to` on the next. The top level is 0."""

    level: int
    at: str
    to: str


class DungeonDraft(Struct, frozen=True):
    """A dungeon's levels, from the top down, and the stairs between them. The way in is the first level's `arrival`."""

    levels: tuple[LevelDraft, ...]
    stairs: tuple[Stairs, ...] = ()
