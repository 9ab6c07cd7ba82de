"""Levels of a condition: gaining and losing them, what they do, and the level that kills."""

from collections.abc import Iterator
from fractions import Fraction
from math import floor

from msgspec import Struct
from msgspec.structs import replace

from wending.content.procedure.changes import Change
from wending.content.procedure.upkeep import Condition
from wending.content.procedure.values import exact
from wending.engine.model.character import Character
from wending.engine.model.citation import Sum, Why
from wending.engine.rules.action import action
from wending.engine.rules.happenings import Befell
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Option
from wending.game.kept import called, rules_of
from wending.game.situation import Burden, Cause, Situation, burdens_of
from wending.procedures.characters.conditions import heal
from wending.procedures.characters.levels import level_of, set_level
from wending.procedures.characters.parting import part_with


def give_levels(table: Table, member: Character, name: str, levels: int, *why: Why, again: int | None = None) -> None:
    """Give a member levels of a condition, or with a negative number take some away, and say so.

    Whoever has the condition already takes `again` levels instead, if that is given.
    """
    condition = called(rules_of(table).procedure.conditions, name)
    if condition is None or member.id not in table.group.members:
        return
    had = level_of(table, member.id, name)
    if had and again is not None:
        levels = again
    level = max(0, min(condition.most, had + levels))
    if level != had:
        table.tell_group(_news(member, condition, level), *why)
        put_at_level(table, member, condition, level)
    if level > had:
        table.announce(Befell("fatigued"))
    if levels > 0:
        ask_if_fatal(table, member, condition)


def _news(member: Character, condition: Condition, level: int) -> str:
    if not level:
        return f"{member.name} is rid of {condition.name}."
    if condition.most > 1:
        return f"{member.name} is at {condition.name} {level}."
    return f"{member.name} is now {condition.name}."


def level_in_words(condition: Condition, level: int) -> str:
    """A condition with its level, unless it has only one: "Exhaustion 2" or "Hungry"."""
    return f"{condition.name} {level}" if condition.most > 1 else condition.name


def put_at_level(table: Table, member: Character, condition: Condition, level: int) -> None:
    """Set a member's level of a condition, and bring their health within what that allows."""
    set_level(table, member.id, condition.name, level)
    member = table.world.characters[member.id]
    most = most_health(table, member)
    if member.hp > most.total:
        heal(table, member.id, most.total - member.hp)
        table.tell_group(f"{member.name} can have only {most.total} health.", *most.why)


def most_health(scene: Scene, member: Character) -> Sum[int]:
    """The most health that a member can have under all that burdens them, which is at least 1."""
    situation = Situation(rules_of(scene)).with_causes(burdens_of(scene, member))
    most = situation.altered(Sum(Fraction(member.max_hp)), "max_health")
    return Sum(max(1, floor(most.total)), most.why)


def causes_at(condition: Condition, level: int) -> Iterator[Cause]:
    """The changes that a condition brings at a level."""
    label = level_in_words(condition, level)
    path = ("conditions", condition.name)
    for change in condition.each_level:
        yield Cause(label, _repeated(change, level), path)
    for each in condition.levels[:level]:
        yield from (Cause(label, change, path) for change in each.changes)


def _repeated(change: Change, times: int) -> Change:
    """One change that does what this one would do if it applied so many times."""
    return replace(change, add=str(exact(change.add) * times), times=str(exact(change.times) ** times))


def conditions_of(scene: Scene, member: Character) -> Iterator[tuple[Condition, int]]:
    """The procedure's conditions that a member has, each with its level."""
    for name in scene.world.characters[member.id].conditions:
        if condition := called(rules_of(scene).procedure.conditions, name):
            yield condition, min(condition.most, level_of(scene, member.id, name))


def causes_of_conditions(scene: Scene, member: Character) -> Iterator[Cause]:
    """Every change that a member's conditions bring."""
    for condition, level in conditions_of(scene, member):
        yield from causes_at(condition, level)


def is_fatal(condition: Condition, level: int) -> bool:
    return condition.fatal and level >= condition.most


def ask_if_fatal(table: Table, member: Character, condition: Condition) -> None:
    """If a member is at a condition's fatal level, stop whatever is under way and have the GM say whether they die."""
    if is_fatal(condition, level_of(table, member.id, condition.name)):
        table.interrupt(f"{member.name} may die of {condition.name}.")
        table.then(succumb, Succumb(member.id, condition.name), once=True)


class Succumb(Struct, frozen=True):
    who: str
    condition: str


@action("succumb", "A condition may kill", "skull", Succumb, access="follow-up", holds="group")
def succumb(table: Table, args: Succumb) -> None:
    member = table.world.characters[args.who]
    condition = called(rules_of(table).procedure.conditions, args.condition)
    group = table.world.group_of(member.id)
    level = level_of(table, member.id, args.condition)
    if group is None or condition is None or not is_fatal(condition, level):
        return
    table.turn_to(group.id)
    options = Option("not yet", "Not yet"), Option("dead", "They die")
    prompt = f"{member.name} is at {level_in_words(condition, level)}, which is death."
    if table.choose("death", prompt, options) == "dead":
        part_with(table, member.id, "dead")
    else:
        table.tell_group(f"{member.name} clings to life.")


PARTS = (Burden(causes_of_conditions), succumb)
