"""Named conditions, and health."""

from msgspec.structs import replace

from wending.engine.model.character import Character
from wending.engine.model.events import CharacterSet
from wending.engine.rules.mark import Mark
from wending.engine.rules.table import Table

ENDING = Mark("common.ending", dict[str, int], {}, on=Character, seen_by="group")
"""When each of a character's timed conditions wears off."""


def set_condition(table: Table, who: str, name: str, has: bool) -> None:
    character = table.world.characters[who]
    table.set_mark(
        ENDING,
        character,
        {key: until for key, until in table.mark(ENDING, character).items() if key != name.casefold()},
    )
    others = tuple(each for each in character.conditions if each.casefold() != name.casefold())
    if has != (others != character.conditions):
        table.record(CharacterSet(replace(character, conditions=(*others, name) if has else others)))


def heal(table: Table, who: str, amount: int) -> int:
    """Change health, within 0 and the maximum. Gives the change."""
    character = table.world.characters[who]
    hp = max(0, min(character.max_hp, character.hp + amount))
    if hp != character.hp:
        table.record(CharacterSet(replace(character, hp=hp)))
    return hp - character.hp
