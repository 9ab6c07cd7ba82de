"""Getting over a condition: by sleep, by a day's or a turn's rest, or by having enough again."""

from collections.abc import Iterable

from wending.content.procedure.effects import Afflict, Choose, Effect, RollAgain
from wending.content.procedure.shape import Procedure
from wending.content.procedure.upkeep import Condition, Remedy
from wending.engine.model.character import Character
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.game.kept import called, rules_of
from wending.game.upkeep.conditions import conditions_of, give_levels
from wending.game.upkeep.lack import lacks_of, levels_held
from wending.game.upkeep.night_levels import levels_of_the_night

REMEDIES: dict[Remedy, str] = {
    "night": "a night's sleep",
    "fed_night": "a meal and a night's sleep",
    "supply": "a day with enough",
    "rest_day": "a day of rest",
    "rest_turn": "a turn's rest",
    "gm": "the GM",
}

NIGHTLY: tuple[Remedy, ...] = ("night", "fed_night", "rest_turn")
"""The remedies that a night's sleep brings."""


def recover(table: Table, *remedies: Remedy) -> None:
    """Take from every member the levels that these remedies remove."""
    for member in table.members:
        for condition, levels in removable(table, member, remedies):
            text = f"{condition.name} is eased by {REMEDIES[condition.removed_by]}"
            why = rules_of(table).why(text, "conditions", condition.name, "removed_by")
            give_levels(table, member, condition.name, -levels, why)


def removable(scene: Scene, member: Character, remedies: tuple[Remedy, ...]) -> list[tuple[Condition, int]]:
    """The conditions that these remedies would ease for a member, each with the levels that would go."""
    eased = []
    for condition, level in conditions_of(scene, member):
        if condition.removed_by in remedies and not _goes_without(scene, member, condition):
            held = levels_held(scene, member, condition.name) + levels_of_the_night(scene, member, condition.name)
            levels = min(condition.removes or level, level - held)
            if levels > 0:
                eased.append((condition, levels))
    return eased


def _goes_without(scene: Scene, member: Character, condition: Condition) -> bool:
    """Whether a member went short, on the last day, of something that a condition's remedy needs."""
    lacking = [supply for supply, _ in lacks_of(scene, member)]
    if condition.removed_by == "fed_night":
        return any(supply.kind == "food" for supply in lacking)
    if condition.removed_by != "supply":
        return False
    procedure = rules_of(scene).procedure
    causes = [
        supply
        for supply in procedure.supplies
        if any(condition.name.casefold() in _conditions_in(procedure, each.effects) for each in supply.short)
    ]
    return any(supply in lacking for supply in causes or procedure.supplies)


def _conditions_in(procedure: Procedure, effects: Iterable[Effect]) -> set[str]:
    """The names, in lower case, of the conditions that these effects can bring, if only by the rolls they call for."""
    names, waiting, seen = set(), list(effects), set()
    while waiting:
        match waiting.pop():
            case Afflict(condition=name):
                names.add(name.casefold())
            case Choose(between=between):
                waiting += between
            case RollAgain(roll=name) if name not in seen and (roll := called(procedure.rolls, name)):
                seen.add(name)
                waiting += (*roll.then, *roll.otherwise, *(effect for row in roll.rows for effect in row.effects))
    return names
