"""Levels of a condition, such as exhaustion. A condition with no level of its own is at its first."""

from wending.engine.model.character import Character
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.procedures.characters.conditions import set_condition

LEVELS = Mark("common.levels", dict[str, int], {}, on=Character, seen_by="group")
"""The levels of a character's conditions, by their names in lower case."""


def level_of(scene: Scene, who: str, name: str) -> int:
    """A character's level of a condition, or 0 if they do not have it."""
    character = scene.world.characters[who]
    if all(each.casefold() != name.casefold() for each in character.conditions):
        return 0
    return scene.mark(LEVELS, character).get(name.casefold(), 1)


def set_level(table: Table, who: str, name: str, level: int) -> None:
    """Put a character at a level of a condition. At 0 they no longer have it."""
    character = table.world.characters[who]
    levels = {key: each for key, each in table.mark(LEVELS, character).items() if key != name.casefold()}
    if level > 1:
        levels[name.casefold()] = level
    table.set_mark(LEVELS, character, levels)
    set_condition(table, who, name, level > 0)
