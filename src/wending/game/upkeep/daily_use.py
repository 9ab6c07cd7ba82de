"""How much of a supply each member uses in a day, and how long the group's store will last."""

from fractions import Fraction
from math import ceil

from wending.content.procedure.upkeep import MOST_USAGE_ROLLS, Supply
from wending.content.procedure.values import exact
from wending.engine.model.character import Character
from wending.engine.model.citation import Sum, Why
from wending.engine.rules.mark import Mark
from wending.engine.rules.remembering import remembered
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.game.kept import rules_of
from wending.game.situation import burdens_of, in_figures
from wending.game.switches.in_force import situation_here
from wending.game.upkeep.stores import group_store

OPENED = Mark("game.opened", dict[str, str], {}, on=Character, seen_by="group")
"""What is left of a ration that a member has begun, or of a roll of their usage die, by the supply's name in lower
case. It is a fraction of one."""

Uses = dict[str, Sum[Fraction]]
"""A day's use of one supply, by the id of each member who needs any. People come before animals."""


@remembered
def daily_uses(scene: Scene, supply: Supply) -> Uses:
    """What each member uses of a supply in a day, as things now stand."""
    rules, situation, uses = rules_of(scene), situation_here(scene), {}
    for member in sorted(scene.members, key=lambda member: member.kind == "animal"):
        if member.kind == "animal":
            usual, key, whose = exact(supply.per_animal), "per_animal", "an animal"
        else:
            usual, key, whose = exact(supply.per_day), "per_day", "a person"
        if member.kind == "animal" and not usual:
            continue
        why = rules.why(f"{supply.name}: {in_figures(usual)} a day for {whose}", "supplies", supply.name, key)
        own = situation.with_causes(burdens_of(scene, member))
        use = own.altered_as_told(Sum(usual, (why,)), "use", [supply.name])
        if supply.kind == "usage_die" and use.total > MOST_USAGE_ROLLS:
            use = Sum(Fraction(MOST_USAGE_ROLLS), use.why)
        if use.total > 0:
            uses[member.id] = use
    return uses


def reasons_for(uses: Uses) -> list[Why]:
    """The lines that explain everyone's use, once each."""
    return list(dict.fromkeys(why for use in uses.values() for why in use.why))


def opened(scene: Scene, member: Character, supply: Supply) -> Fraction:
    return exact(scene.mark(OPENED, member).get(supply.name.casefold(), 0))


def whole_units_needed(scene: Scene, member: Character, supply: Supply, use: Fraction) -> int:
    """How many rations a member must begin, or usage dice they must roll, to meet a day's use."""
    return max(0, ceil(use - opened(scene, member, supply)))


def use_whole_units(table: Table, member: Character, supply: Supply, use: Fraction, units: int) -> Fraction:
    """Meet a day's use from what a member had opened and so many more units, keep the rest, and give what they had."""
    at_hand = opened(table, member, supply) + units
    had, key = min(use, at_hand), supply.name.casefold()
    kept = {name: rest for name, rest in table.mark(OPENED, member).items() if name != key}
    if at_hand > had:
        kept[key] = str(at_hand - had)
    table.set_mark(OPENED, member, kept)
    return had


def days_left(scene: Scene, supply: Supply) -> int | None:
    """The whole days for which the group's store will last, or None if it uses none. Usage dice give their average."""
    daily = sum(use.total for use in daily_uses(scene, supply).values())
    if not daily:
        return None
    return (group_store(scene, supply) + sum(opened(scene, member, supply) for member in scene.members)) // daily


def food_of(scene: Scene) -> Supply | None:
    """The procedure's supply that is the rations in the packs, if it has one."""
    return next((each for each in rules_of(scene).procedure.supplies if each.kind == "food"), None)


def days_of_food(scene: Scene) -> int | None:
    """The whole days for which the group's food will last, or None if it needs none."""
    food = food_of(scene)
    return days_left(scene, food) if food else None


PARTS = (OPENED,)
