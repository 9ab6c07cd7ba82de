"""What a rest restores. A night under another book is a long rest too."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from wending.procedures.characters.conditions import heal
from wending.rulebooks.grid.checks import modifier
from wending.rulebooks.grid.resting.disturbance import TO_RULE
from wending.rulebooks.grid.sheet import CON, HIT_DIE, SLOTS_USED
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.things.fires import HEARTY, RESTING
from wending.sdk import (
    DAY,
    EITHER,
    HOUR,
    BeddedDown,
    Character,
    Group,
    Mark,
    Readout,
    Scene,
    Slept,
    Sum,
    Table,
    Why,
    Widget,
    display,
    greatest,
    next_dawn,
    reaction,
)

SHORT_BONUS = TEXT.setting("short_rest_bonus", int)
HEARTY_HEALING = TEXT.setting("hearty_healing", int)
LONG_HOURS = TEXT.setting("long_rest_hours", int)
"""The length of a long rest. It is the campaign's `nights_sleep`, unless it is set to more than a day."""

NIGHT_IS_LONG_REST = TEXT.setting("night_is_long_rest", bool)

RestKind = Literal["short", "long", "slots"]
"""The kinds of rest. "slots" is a night for which another book heals, and so restores only spell slots."""


class Resting(Struct, frozen=True):
    """A rest that has begun. It takes so many `seconds`, and counts for the `day` that ends at that dawn."""

    kind: RestKind
    seconds: int
    day: int


RESTING_NOW = Mark("grid.resting", Resting | None, None, on=Group, seen_by="group", shared=EITHER)

RESTED_UNTIL = Mark("grid.rested_until", int, 0, on=Group, seen_by="group", shared=greatest())
"""The dawn that ends the day in which a group's last long rest began."""


def short_rest_healing(
    scene: Scene, hit_die: int, con: int, level: int, *, hearty: bool, interrupted: bool = False
) -> Sum[int]:
    """The hit points that a short rest restores."""
    if interrupted:
        return Sum(0, (RESTING.says("Interrupted: nothing"),))
    more, meal = scene.setting(SHORT_BONUS), scene.setting(HEARTY_HEALING)
    base, fed = hit_die // 2 + more.value, level * meal.value
    healing = Sum(base, (more.why(f"Half of d{hit_die}, + {more.value}: {base:+}"),))
    healing += modifier("Constitution", con, RESTING)
    if healing.total < 1:
        healing += modifier("To make at least 1", 1 - healing.total, RESTING)
    if hearty:
        healing = healing.plus(fed, meal.why(f"A hearty meal, at level {level}: {fed:+}"))
    return healing


def night_counts_as(scene: Scene) -> RestKind | None:
    """The rest that a night under the overland book is, if it is one."""
    overland = scene.book_for("hex")
    if overland is None or not scene.setting(NIGHT_IS_LONG_REST).value or scene.setting(LONG_HOURS).value * HOUR > DAY:
        return None
    return "slots" if overland.heals_overnight else "long"


def begin_resting(table: Table, kind: RestKind, seconds: int) -> None:
    """Count the sleep that has just begun as this kind of rest. An encounter can spoil any kind that heals."""
    table.set_mark(RESTING_NOW, table.group, Resting(kind, seconds, next_dawn(table)))
    table.set_mark(TO_RULE, table.group, kind != "slots")


@reaction(BeddedDown)
def rest_overnight(table: Table, planned: BeddedDown) -> None:
    """Count a long enough sleep that another book began as a rest under this one."""
    seconds = table.setting(LONG_HOURS).value * HOUR
    if planned.seconds >= seconds and (kind := night_counts_as(table)):
        begin_resting(table, kind, seconds)


@reaction(Slept)
def recover(table: Table, slept: Slept) -> None:
    """Give the good of a rest that was slept in full. Only one long rest counts in a day."""
    group, resting = table.group, table.mark(RESTING_NOW, table.group)
    table.set_mark(RESTING_NOW, group, None)
    if resting is None or slept.seconds < resting.seconds:
        return
    if resting.kind == "short":
        _after_a_short_rest(table)
    elif table.mark(RESTED_UNTIL, group) < resting.day:
        table.set_mark(RESTED_UNTIL, group, resting.day)
        _after_a_long_rest(table, heals=resting.kind == "long")
    elif resting.kind == "long":
        table.tell_group("They have already had today's long rest.", RESTING.rules("There is one long rest in a day"))


def _after_a_short_rest(table: Table) -> None:
    for member in table.members:
        sheet = table.mark(HIT_DIE, member), table.mark(CON, member), member.level
        healing = short_rest_healing(table, *sheet, hearty=table.mark(HEARTY, member))
        _restore(table, member, healing.total, *healing.why)


def _after_a_long_rest(table: Table, *, heals: bool) -> None:
    for member in table.members:
        if heals:
            _restore(table, member, member.max_hp, RESTING.says("A long rest restores every hit point and spell slot"))
        if table.mark(SLOTS_USED, member):
            table.set_mark(SLOTS_USED, member, 0)


def _restore(table: Table, member: Character, amount: int, *why: Why) -> None:
    """Heal a member, which uses up any hearty meal."""
    table.set_mark(HEARTY, member, False)
    if healed := heal(table, member.id, amount):
        table.tell_group(f"{member.name} heals {healed}.", *why)


@display("recovery")
def by_morning(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    may_rest = scene.clock >= scene.mark(RESTED_UNTIL, scene.group)
    if night_counts_as(scene) == "long" and may_rest and member.hp < member.max_hp:
        yield Readout("rest", "By morning", f"heals {member.max_hp - member.hp}")


PARTS = (RESTING_NOW, RESTED_UNTIL, rest_overnight, recover, by_morning)
