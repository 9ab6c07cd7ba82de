"""The state that walking keeps. Each book has its own marks, named for it."""

from functools import cache
from typing import NamedTuple

from wending.engine.model.character import Character, Group
from wending.engine.model.feature import Feature
from wending.engine.rules.mark import Mark
from wending.engine.rules.sharing import KNOWN
from wending.maps.square.map import SquareMap


class WalkingMarks(NamedTuple):
    """One book's marks."""

    order: Mark[tuple[str, ...], Group]
    """The marching order, as characters' ids."""
    stepped_out: Mark[bool, Character]
    """Whether a member stays behind when the group marches."""
    opened: Mark[bool, Feature]
    """Whether anyone has yet walked into a room."""
    friendly: Mark[bool, Feature]
    """Whether a creature lets members through its squares."""
    found_locked: Mark[bool, Feature]
    """In someone's knowledge only: whether a door or a lid was locked when it was last tried."""
    bumped: Mark[dict[str, bool], SquareMap]
    """In someone's knowledge only: the squares where something unseen was met, and whether it barred the way."""


@cache
def walking_marks(book: str) -> WalkingMarks:
    """The marks of the book with this id."""
    return WalkingMarks(
        order=Mark(f"{book}.order", tuple[str, ...], (), on=Group, seen_by="group", shared=KNOWN),
        stepped_out=Mark(f"{book}.stepped_out", bool, False, on=Character, seen_by="group"),
        opened=Mark(f"{book}.opened", bool, False, on=Feature),
        friendly=Mark(f"{book}.friendly", bool, False, on=Feature),
        found_locked=Mark(f"{book}.found_locked", bool, False, on=Feature),
        bumped=Mark(f"{book}.bumped", dict[str, bool], {}, on=SquareMap),
    )
