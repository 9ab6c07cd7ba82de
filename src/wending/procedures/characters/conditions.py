"""Named conditions, and health."""

from msgspec.structs import replace

from wending.engine.model.character import Character
from wending.engine.model.events import CharacterSet
from wending.engine.rules.mark import Mark
from wending.engine.rules.table import Table

ENDING = Mark("common.ending", dict[str, int], {}, on=Character, seen_by="group")
"""When each of a character's timed conditions wears off."""


def set_condition(table: Table, who: str, name: str, has: bool) -> None:
    """Give a character a condition or take it away. Either way, any time at which it was to wear off is dropped."""
    character = table.world.characters[who]
    endings = {key: until for key, until in table.mark(ENDING, character).items() if key != name.casefold()}
    table.set_mark(ENDING, character, endings)
    others = tuple(each for each in character.conditions if each.casefold() != name.casefold())
    had = others != character.conditions
    if has != had:
        table.record(CharacterSet(replace(character, conditions=(*others, name) if has else others)))


def heal(table: Table, who: str, amount: int) -> int:
    """Change health, within 0 and the maximum. Gives the change."""
    character = table.world.characters[who]
    hp = max(0, min(character.max_hp, character.hp + amount))
    if hp != character.hp:
        table.record(CharacterSet(replace(character, hp=hp)))
    return hp - character.hp


def harm_prompt(name: str, source: str = "", *, saved: bool | None = None, amount: int | None = None) -> str:
    """The words with which damage is proposed to the GM. `saved` is how the victim's save went, if they had one."""
    damage = "damage" if amount is None else f"{amount} damage"
    prompt = f"{name} takes {damage} from {source}." if source else f"{name} takes {damage}."
    if saved is None:
        return prompt
    return f"{prompt} The save {'passed' if saved else 'failed'}."
