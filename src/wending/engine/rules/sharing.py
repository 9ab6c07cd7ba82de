"""What becomes of a group's mark when the group splits, joins another or disbands."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Sharing:
    """What becomes of a group's mark when groups split and join.

    - `copied`: whether those who leave get a copy of the value. If not, it stays with the rest.
    - `merged`: gives the value after two groups join, from the value of the group that carries on and then the other's.
    - `afoot`: if given, the group cannot split, join or disband while the mark is set. This is the reason that is
      shown, after the group's name.
    - `unsettled`: the same, but it only stops the group from disbanding.
    - `divided`: whether the value is a count that a split shares out by heads, as it does coin.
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
"""Sharing for a choice, such as a pace. A split copies it, and on joining the group that carries on keeps its own."""

KNOWN = Sharing(True, _both)
"""Sharing for a tuple or dict of things learnt. A split copies it, and joining gives the union."""

EITHER = Sharing(True, _either)
"""Sharing for a state, such as a night begun. A split copies it, and after joining it is set if either had it set."""

INTENDED = Sharing(False, _ours)
"""Sharing for a plan that is underway. Those who leave get no copy, and those who join lose their own."""

HELD = Sharing(False, _either)
"""Sharing for one thing that cannot be halved.

Those who leave get no copy, and those who join bring theirs if the other group has none.
"""

RUN_UP = Sharing(True, _sum, divided=True)
"""Sharing for a count that members run up together, or None if none is kept.

A split divides it by heads, and joining adds the two.
"""


def greatest(by: Callable[[Any], Any] = lambda value: value) -> Sharing:
    """Sharing for an amount used up, or a moment.

    A split copies it, and joining keeps the greater, as compared by the key function `by`.
    """
    return Sharing(True, lambda ours, theirs: max(ours, theirs, key=by))


def owed(unsettled: str) -> Sharing:
    """Sharing for a debt, as a number or a tuple. Those who leave get no copy, and joining adds the two.

    The group cannot disband while it owes. `unsettled` is the reason that is shown, after the group's name.
    """
    return Sharing(False, lambda ours, theirs: ours + theirs, unsettled=unsettled)


def afoot(words: str) -> Sharing:
    """Sharing for something that must be finished before the group can split, join or disband.

    `words` is the reason that is shown, after the group's name, such as "is in a fight".
    """
    return Sharing(False, _either, afoot=words)
