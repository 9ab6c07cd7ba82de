"""The group's course: a wrong turn, or a right one, that has been rolled for a step that is not yet finished."""

from typing import Literal

from wending.engine.model.character import Group
from wending.engine.rules.mark import Mark
from wending.engine.rules.sharing import INTENDED

Course = Literal["unchecked", "passed", "side", "left", "right", "any"]

COURSE: Mark[Course, Group] = Mark("game.course", Course, "unchecked", on=Group, shared=INTENDED)
"""How the group will stray on entering its next hex, or else whether it has passed a roll to keep to the way."""

PARTS = (COURSE,)
