"""The levels of a condition that a night's own rolls have brought, which that night does not remove."""

from wending.engine.model.character import Character
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table

NIGHT_LEVELS = Mark("game.night_levels", dict[str, int], {}, on=Character, seen_by="group")
"""The levels that a member has been given since making camp, by their conditions' names in lower case."""


def levels_of_the_night(scene: Scene, member: Character, condition: str) -> int:
    return scene.mark(NIGHT_LEVELS, member).get(condition.casefold(), 0)


def hold_through_the_night(table: Table, member: Character, condition: str, levels: int) -> None:
    """Keep so many more of a member's levels of a condition from being eased until this night is over."""
    held = levels_of_the_night(table, member, condition) + levels
    table.set_mark(NIGHT_LEVELS, member, table.mark(NIGHT_LEVELS, member) | {condition.casefold(): held})


PARTS = (NIGHT_LEVELS,)
