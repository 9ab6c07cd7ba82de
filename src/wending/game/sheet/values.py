"""What a procedure puts on a character's sheet: supplies, conditions, speed and stats."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Literal

from msgspec.structs import replace

from wending.content.procedure.sheet import Stat, StatKind
from wending.content.procedure.upkeep import Condition, Supply
from wending.content.procedure.values import exact
from wending.content.sheet_value import AnySheetValue, SheetValue, SheetValues
from wending.engine.model.character import Character
from wending.engine.rules.arguments import Argument, about, describe
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Option
from wending.game.kept import Rules, rules_of
from wending.game.sheet.stats import DARKVISION, LARGEST_STAT, SPEED, STATS, stat_of, unburdened_speed
from wending.game.upkeep.conditions import ask_if_fatal, put_at_level
from wending.game.upkeep.stores import set_store, store_of
from wending.procedures.characters.levels import level_of

_FIRST_FORM = "Edit speed and abilities"
_FORMS: dict[StatKind, str] = {
    "ability": _FIRST_FORM,
    "score": _FIRST_FORM,
    "save": "Edit saves",
    "skill": "Edit skills",
}

_Count = Annotated[float, about("Count", ge=0, le=1_000_000)]
_UsageDie = Literal["none", "d4", "d6", "d8", "d10", "d12", "d20"]
_Stat = Annotated[int, about("Stat", ge=-LARGEST_STAT, le=LARGEST_STAT)]
_Speed = Annotated[int, about("Speed", "when unburdened", ge=0, le=1000)]
_Darkvision = Annotated[int, about("Darkvision", "in feet", ge=0, le=500)]


@lru_cache(maxsize=16)
def _values(rules: Rules) -> tuple[AnySheetValue, ...]:
    return tuple(_each_value(rules))


def _each_value(rules: Rules) -> Iterator[AnySheetValue]:
    procedure = rules.procedure
    for supply in procedure.supplies:
        if supply.kind == "count":
            yield _count(supply)
        elif supply.kind == "usage_die":
            yield _usage_die(supply)
    yield from map(_level, procedure.conditions)
    first_form = _FIRST_FORM if procedure.sheet.stats else "Edit speed"
    yield SheetValue(
        SPEED.name,
        describe("speed", _Speed, procedure.sheet.speed),
        unburdened_speed,
        lambda table, member, speed: table.set_mark(SPEED, member, speed),
        first_form,
    )
    yield SheetValue(
        DARKVISION.name,
        describe("darkvision", _Darkvision, 0),
        lambda scene, member: scene.mark(DARKVISION, member),
        lambda table, member, feet: table.set_mark(DARKVISION, member, feet),
        first_form,
    )
    yield from map(_stat, procedure.sheet.stats)


def _argument(name: str, kind: object, default: object, hint: str = "") -> Argument:
    """How a value that the GM has named is edited. "Sleight of Hand" is typed as `sleight_of_hand`."""
    argument = describe(re.sub(r"\W+", "_", name.casefold()).strip("_"), kind, default)
    return replace(argument, field=replace(argument.field, label=name, hint=hint))


def _count(supply: Supply) -> SheetValue[float]:
    return SheetValue(
        f"game.supplies.{supply.name.casefold()}",
        _argument(supply.name, _Count, 0.0, supply.unit),
        lambda scene, member: round(float(store_of(scene, member, supply)), 2),
        lambda table, member, amount: set_store(table, member, supply, exact(round(amount, 2))),
    )


def _usage_die(supply: Supply) -> SheetValue[str]:
    def write(table: Table, member: Character, die: str) -> None:
        set_store(table, member, supply, Fraction(0 if die == "none" else die.removeprefix("d")))

    argument = _argument(supply.name, _UsageDie, "none")
    options = tuple(Option(each.value, each.value) for each in argument.field.options)
    return SheetValue(
        f"game.supplies.{supply.name.casefold()}",
        replace(argument, field=replace(argument.field, options=options)),
        lambda scene, member: f"d{sides}" if (sides := store_of(scene, member, supply)) else "none",
        write,
    )


def _level(condition: Condition) -> SheetValue[int]:
    """A condition's level, which is a switch if it has only one."""

    def write(table: Table, member: Character, level: int) -> None:
        if level != level_of(table, member.id, condition.name):
            put_at_level(table, member, condition, int(level))
            ask_if_fatal(table, member, condition)

    name = f"game.conditions.{condition.name.casefold()}"
    if condition.most == 1:
        argument = _argument(condition.name, bool, False)
        return SheetValue(name, argument, lambda scene, member: level_of(scene, member.id, condition.name) > 0, write)
    argument = _argument(condition.name, Annotated[int, about("Level", ge=0, le=condition.most)], 0)
    return SheetValue(name, argument, lambda scene, member: level_of(scene, member.id, condition.name), write)


def _stat(stat: Stat) -> SheetValue[int]:
    key = stat.name.casefold()
    return SheetValue(
        f"game.stats.{key}",
        _argument(stat.name, _Stat, stat.usual),
        lambda scene, member: stat_of(scene, member, stat.name),
        lambda table, member, value: table.set_mark(STATS, member, table.mark(STATS, member) | {key: value}),
        _FORMS[stat.kind],
    )


PARTS = (SheetValues(lambda scene: _values(rules_of(scene))),)
