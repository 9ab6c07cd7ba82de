"""The group's course: a wrong turn, or a right one, that has been rolled for a step that is not yet finished."""

from typing import Literal

from wending.engine.model.character import Group
from wending.engine.rules.happenings import Entered
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import INTENDED
from wending.engine.rules.table import Table, reaction

Course = Literal["unchecked", "passed", "side", "left", "right", "any"]

COURSE: Mark[Course, Group] = Mark("game.course", Course, "unchecked", on=Group, shared=INTENDED)
"""How the group will stray on entering its next hex, or else whether it has passed a roll to keep to the way."""


def will_stray(scene: Scene) -> bool:
    """Whether a wrong turn has been rolled for the step that the group is making."""
    return scene.mark(COURSE, scene.group) not in ("unchecked", "passed")


@reaction(Entered)
def start_afresh(table: Table, _: Entered) -> None:
    table.set_mark(COURSE, table.group, "unchecked")


PARTS = (COURSE, start_afresh)
