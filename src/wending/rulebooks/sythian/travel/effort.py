"""Putting the day's HA towards entering or reconnoitring a hex, which may cost more than are left."""

from fractions import Fraction
from typing import Self

from msgspec.structs import replace

from wending.rulebooks.sythian.travel.budget import DAY_RULE, today
from wending.rulebooks.sythian.travel.cost import Cost
from wending.sdk import Partway, Progress, Stint, Table, Why, stint_of


class Effort(Partway, frozen=True):
    """The HA `spent` on entering a hex or, with an aim of "", on reconnoitring.

    A group that was `delayed` in finding the way pays more for the hex, and makes no second check.
    """

    spent: int = 0
    delayed: bool = False

    @property
    def done(self) -> Fraction:
        return Fraction(self.spent)

    def having_done(self, done: Fraction) -> Self:
        return replace(self, spent=int(done))


EFFORT = Progress("sythian.effort", Effort)


def put_towards(table: Table, effort: Effort, cost: Cost, most: int) -> Stint[Effort]:
    """Put at `most` so many HA towards a cost, and preview what that leaves. The caller then spends them."""
    stint = stint_of(effort, cost.ha.total, most)
    if stint.finishes:
        EFFORT.clear(table)
    else:
        EFFORT.keep(table, stint.after)
    _preview(table, effort, cost, stint)
    return stint


def ha_spent(stint: Stint[Effort]) -> str:
    return f"{stint.spent} HA" if stint.finishes else f"{stint.spent} of {stint.needed} HA"


def reasons_for(effort: Effort, cost: Cost) -> tuple[Why, ...]:
    """The lines that explain how many HA were still needed."""
    if not effort.spent:
        return cost.ha.why
    return *cost.ha.why, DAY_RULE.rules(f"Already put towards it: {effort.spent}")


def _preview(table: Table, effort: Effort, cost: Cost, stint: Stint[Effort]) -> None:
    aim = effort.aim or "Reconnoitring"
    left = today(table).left - stint.spent
    leaves = f"Leaves {left} HA." if left > 0 else "Leaves nothing for a campsite."
    short = "" if stint.finishes else f"Only {stint.spent} of that today. "
    table.headline = f"{cost.ha.total} HA: {cost.brief}. {short}{leaves}"
    table.tally("travel", "HA", stint.spent)
    if not stint.finishes:
        table.warn(f"{aim} costs {stint.needed} HA, with {stint.spent} to spend. {leaves}")
    elif left <= 0 and effort.aim:  # A journey's headline is of the whole way.
        table.warn(f"{aim} takes the last HA. {leaves}")


PARTS = EFFORT.parts
