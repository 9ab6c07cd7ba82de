"""HA put towards a hex that costs more than the day has left."""

from msgspec import Struct

from wending.engine.happenings import Entered
from wending.engine.rulebook import reaction
from wending.engine.scene import Scene
from wending.engine.setting import Mark
from wending.engine.table import Table


class Effort(Struct, frozen=True):
    """`aim` is the hex being entered, or "" for reconnoitring. Once `delayed`, it costs 1 more and needs no check."""

    aim: str
    spent: int = 0
    delayed: bool = False


EFFORT: Mark[Effort | None] = Mark("sythian.effort", Effort | None, None, seen_by="group")


def effort_towards(scene: Scene, aim: str) -> Effort:
    """What was put towards anything else is lost."""
    kept = scene.mark(EFFORT, scene.group.id)
    return kept if kept and kept.aim == aim else Effort(aim)


def what_is_left(left: int) -> str:
    return f"Leaves {left} HA." if left else "Leaves nothing for a campsite."


@reaction(Entered)
def start_afresh(table: Table, _: Entered) -> None:
    table.set_mark(EFFORT, table.group.id, None)


PARTS = (EFFORT, start_afresh)
