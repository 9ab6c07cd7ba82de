"""HA put towards a hex that costs more than the day has left."""

from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from wending.rulebooks.sythian.road.budget import DAY_RULE, today
from wending.rulebooks.sythian.road.cost import Cost
from wending.sdk import CHOSEN, Entered, Group, Mark, Scene, Table, Why, reaction


class Effort(Struct, frozen=True):
    """`aim` is the hex being entered, or "" for reconnoitring. Once `delayed`, it costs more and needs no check."""

    aim: str
    spent: int = 0
    delayed: bool = False


EFFORT = Mark("sythian.effort", Effort | None, None, on=Group, seen_by="group", shared=CHOSEN)


def effort_towards(scene: Scene, aim: str) -> Effort:
    """What was put towards anything else is lost."""
    kept = scene.mark(EFFORT, scene.group)
    return kept if kept and kept.aim == aim else Effort(aim)


@dataclass(frozen=True)
class Stint:
    """The HA `spent` now, of those that were still `needed`."""

    spent: int
    needed: int
    why: tuple[Why, ...]

    @property
    def done(self) -> bool:
        return self.spent == self.needed

    @property
    def words(self) -> str:
        return f"{self.spent} HA" if self.done else f"{self.spent} of {self.needed} HA"


def put_towards(table: Table, effort: Effort, cost: Cost, most: int) -> Stint:
    """Put at `most` so many HA towards a cost, and preview what that leaves. The caller then spends them."""
    needed = max(0, cost.ha.total - effort.spent)
    kept = [DAY_RULE.rules(f"Already put towards it: {effort.spent}")] if effort.spent else []
    stint = Stint(min(needed, most), needed, (*cost.ha.why, *kept))
    table.set_mark(EFFORT, table.group, None if stint.done else replace(effort, spent=effort.spent + stint.spent))
    _preview(table, effort, cost, stint)
    return stint


def _preview(table: Table, effort: Effort, cost: Cost, stint: Stint) -> None:
    aim = effort.aim or "Reconnoitring"
    left = today(table).left - stint.spent
    leaves = f"Leaves {left} HA." if left > 0 else "Leaves nothing for a campsite."
    short = "" if stint.done else f"Only {stint.spent} of that today. "
    table.headline = f"{cost.ha.total} HA: {cost.brief}. {short}{leaves}"
    table.tally("travel", "HA", stint.spent)
    if not stint.done:
        table.warn(f"{aim} costs {stint.needed} HA, with {stint.spent} to spend. {leaves}")
    elif left <= 0 and effort.aim:  # A journey's headline is of the whole way.
        table.warn(f"{aim} takes the last HA. {leaves}")


@reaction(Entered)
def start_afresh(table: Table, _: Entered) -> None:
    table.set_mark(EFFORT, table.group, None)


PARTS = (EFFORT, start_afresh)
