"""What a group has to travel with: today, on each later day, and before its food runs out."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from wending.engine.rules.daylight import is_night
from wending.engine.rules.scene import Scene


@dataclass(frozen=True)
class Allowance:
    """How much travel a day holds, in the unit of a book's prices. Each unit takes so many `seconds`.

    So much is `left` of today, and each later day holds a `daily` amount. `food` is the nights for which the food will
    last, or None if nobody eats. A book that keeps progress into a hex overnight gives `still_owed`, which turns a
    hex's label and price into what is left to pay. In any other book, a step once begun is finished.
    """

    left: int
    daily: int
    food: int | None
    seconds: Fraction = Fraction(1)
    still_owed: Callable[[str, int], int] | None = None


def nightfall(scene: Scene) -> str | None:
    """The reason to stop travelling that the dark gives, or None by day."""
    return "Night has fallen." if is_night(scene) else None
