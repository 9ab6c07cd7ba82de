"""What a group has to travel with: today, on each later day, and before its food runs out."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from wending.engine.rules.daylight import is_night
from wending.engine.rules.scene import Scene


@dataclass(frozen=True)
class Allowance:
    """How much travel a group's days hold, in the unit of its book's prices.

    - `left`: the amount that is left of today.
    - `daily`: the amount in each later day.
    - `food`: the nights for which the food will last, or None if nobody eats.
    - `seconds`: how long one unit takes.
    - `still_owed`: for a book that keeps progress into a hex overnight, gives what is left to pay from a hex's label
      and its price. Without this, a step once begun is finished.
    - `whole_steps`: whether a step that the rest of a day cannot hold waits for the next, unless no day could.
    """

    left: int
    daily: int
    food: int | None
    seconds: Fraction = Fraction(1)
    still_owed: Callable[[str, int], int] | None = None
    whole_steps: bool = False


def nightfall(scene: Scene) -> str | None:
    """The reason to stop travelling if it is night, or else None. It is for an `Overland`'s `day_is_done`."""
    return "Night has fallen." if is_night(scene) else None
