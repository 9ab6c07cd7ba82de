"""Named conditions, and health."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.arguments import about, line
from wending.engine.events import CharacterSet
from wending.engine.offers import offer
from wending.engine.rulebook import action, display
from wending.engine.scene import Scene
from wending.engine.table import Table
from wending.engine.widgets import Readout, Widget


def set_condition(table: Table, who: str, name: str, has: bool) -> None:
    character = table.world.characters[who]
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


class Condition(Struct, frozen=True):
    name: Annotated[str, line("Condition", blank=False)]
    who: str = ""
    has: Annotated[bool, about("Has it")] = True


@action("condition", "Add a condition", "condition", Condition, access="player")
def condition(table: Table, args: Condition) -> None:
    character = table.character(args.who)
    set_condition(table, character.id, args.name, args.has)
    table.tell_group(f"{character.name} is {'now' if args.has else 'no longer'} {args.name}.")


@display("member")
def conditions_in_brief(scene: Scene, who: str) -> Iterator[Widget]:
    for name in scene.world.characters[who].conditions:
        yield Readout("condition", "Condition", name, warn=True)


@display("character")
def conditions_to_change(scene: Scene, who: str) -> Iterator[Widget]:
    character = scene.world.characters[who]
    if scene.acts_for(character):
        for name in character.conditions:
            yield offer(
                scene, condition, {"who": who, "name": name, "has": False}, title=f"No longer {name}", icon="remove"
            )
        yield offer(scene, condition, {"who": who, "has": True})


PARTS = (condition, conditions_in_brief, conditions_to_change)
