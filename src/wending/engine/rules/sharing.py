"""What becomes of a group's mark when the group splits, joins another or disbands."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Sharing:
    """A rule for what becomes of a group's mark when groups split and join.

    On a split the mark is `copied` to those who go, or else stays with the rest.

    When two groups become one it is `merged`, from the value of the group that carries on and then the other's. While
    it is set, `afoot` words why the group cannot split, join or disband, and `unsettled` why it cannot disband. A count
    that is `divided` is shared out by heads, as coin is.
    """

    copied: bool
    merged: Callable[[Any, Any], Any]
    afoot: str = ""
    unsettled: str = ""
    divided: bool = False


def _ours(ours: Any, _: Any) -> Any:
    return ours


def _either(ours: Any, theirs: Any) -> Any:
    return ours or theirs


def _sum(ours: int | None, theirs: int | None) -> int | None:
    return None if ours is None and theirs is None else (ours or 0) + (theirs or 0)


def _both(ours: Any, theirs: Any) -> Any:
    return ours | theirs if isinstance(ours, dict) else tuple(dict.fromkeys((*ours, *theirs)))


CHOSEN = Sharing(True, _ours)
"""A way of going about things. Both parts keep to it, and those who join fall in with it."""

KNOWN = Sharing(True, _both)
"""A tuple or dict of things learnt. Both parts have them, and afterwards all have what either has."""

EITHER = Sharing(True, _either)
"""How things stand, such as a night begun. It holds for both parts, and afterwards if it did for either."""

INTENDED = Sharing(False, _ours)
"""Something underway, which those who leave or join have no part in."""

HELD = Sharing(False, _either)
"""One thing that cannot be halved. It stays, and is brought along on joining a group that has none."""

RUN_UP = Sharing(True, _sum, divided=True)
"""A count that the members run up together, or None while none is kept. Those who leave take their share of it."""


def greatest(by: Callable[[Any], Any] = lambda value: value) -> Sharing:
    """Sharing for something used up, or a moment: both parts have it, and afterwards the greater counts for all."""
    return Sharing(True, lambda ours, theirs: max(ours, theirs, key=by))


def owed(unsettled: str) -> Sharing:
    """Sharing for a debt: a number or tuple that is added up on joining, and never doubled by a split."""
    return Sharing(False, lambda ours, theirs: ours + theirs, unsettled=unsettled)


def afoot(words: str) -> Sharing:
    """Sharing for something that must be finished first. The words follow the group's name: "is in a fight"."""
    return Sharing(False, _either, afoot=words)
