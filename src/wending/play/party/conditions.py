"""Giving and removing conditions by hand, showing them, and letting them wear off."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.engine.model.calendar import MINUTE, duration
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.happenings import TimePassed
from wending.engine.rules.offers import field_of, offer, value_offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Alarm, Table, reaction
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.procedures.characters.conditions import ENDING
from wending.procedures.characters.levels import LEVELS, level_of, set_level


class Condition(Struct, frozen=True):
    name: Annotated[str, line("Condition", blank=False)]
    who: str = ""
    has: Annotated[bool, about("Has it")] = True
    minutes: Annotated[int, about("Minutes that it lasts", "0 for until it is removed", ge=0, le=999_999)] = 0


@action("condition", "Add a condition", "condition", Condition, access="player", at_home=True)
def condition(table: Table, args: Condition) -> None:
    character = table.character(args.who)
    level = max(1, level_of(table, character.id, args.name)) if args.has else 0
    set_level(table, character.id, args.name, level)
    lasts = args.minutes * MINUTE if args.has else 0
    if lasts:
        table.set_mark(ENDING, character, table.mark(ENDING, character) | {args.name.casefold(): table.clock + lasts})
    how_long = f", for {duration(lasts)}" if lasts else ""
    table.tell_group(f"{character.name} is {'now' if args.has else 'no longer'} {args.name}{how_long}.")


def _wearing_off_times(scene: Scene) -> Iterator[int]:
    return (until for member in scene.members for until in scene.mark(ENDING, member).values())


@reaction(TimePassed)
def wear_off(table: Table, passed: TimePassed) -> None:
    for member in table.members:
        for name in member.conditions:
            until = table.mark(ENDING, member).get(name.casefold())
            if until is not None and until <= passed.until:
                set_level(table, member.id, name, 0)
                table.tell_group(f"{member.name} is no longer {name}.")


@display("member")
def conditions_in_brief(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    for name in member.conditions:
        until = scene.mark(ENDING, member).get(name.casefold())
        level = level_of(scene, who, name)
        text = f"{name} {level}" if level > 1 else name
        if until:
            text += f", {duration(until - scene.clock)}"
        yield Readout("condition", "Condition", text, warn=True)


@display("character")
def conditions_to_change(scene: Scene, who: str) -> Iterator[Widget]:
    character = scene.world.characters[who]
    if scene.acts_for(character):
        for name in character.conditions:
            yield offer(
                scene,
                condition,
                {"who": who, "name": name, "has": False},
                ask=[],
                title=f"No longer {name}",
                icon="remove",
            )
        adding = {"who": who, "has": True}
        yield value_offer(scene, condition, adding, field_of(condition, "name", "", "Add a condition"))
        yield offer(scene, condition, adding, title="Add a condition that wears off", importance="folded")


PARTS = (ENDING, LEVELS, condition, Alarm(_wearing_off_times), wear_off, conditions_in_brief, conditions_to_change)
