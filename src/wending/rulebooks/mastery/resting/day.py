"""The day's one rest: begun on bedding down, counted on waking, and missed if dawn comes without it."""

from msgspec import Struct
from msgspec.structs import replace

from wending.procedures.characters.people import people
from wending.procedures.day.inn import is_at_the_inn
from wending.procedures.day.night import sleep_underway, unfinished_night, unfinished_sleep
from wending.rulebooks.mastery.effects import end_span
from wending.rulebooks.mastery.jobs import FORAGED
from wending.rulebooks.mastery.resting.danger import DANGER
from wending.rulebooks.mastery.resting.projects import WORKED, work_on_project
from wending.rulebooks.mastery.resting.recovery import is_wild, recover
from wending.rulebooks.mastery.resting.rests import NO_REST_EXHAUSTED, RESTING, RestKind, counts_as, rest_here
from wending.rulebooks.mastery.sheet import TIERS, tiers_of
from wending.sdk import (
    DAY,
    EITHER,
    KEEPING_THE_DAY,
    BeddedDown,
    Dawned,
    Group,
    Mark,
    Slept,
    Table,
    greatest,
    next_dawn,
    nights_sleep,
    only,
    reaction,
)


class Resting(Struct, frozen=True):
    """A planned or begun rest. Once begun, it lasts `until` a moment, and counts for a `day`: its end at dawn."""

    kind: RestKind
    disturbed: bool = False
    danger: bool = False
    day: int = 0
    until: int = 0


RESTING_NOW = Mark("mastery.resting", Resting | None, None, on=Group, shared=EITHER)

RESTED_UNTIL = Mark("mastery.rested_until", int, 0, on=Group, seen_by="group", shared=greatest())
"""The dawn that ends the day in which a group's last rest began, once that rest has counted."""


@reaction(BeddedDown)
def bed_down(table: Table, planned: BeddedDown) -> None:
    """End the adventuring day, and begin the rest, if the sleep is to be a full night or more."""
    if planned.seconds < nights_sleep(table):
        return
    group = table.group
    end_span(table, "adventuring_day")
    meant = table.mark(RESTING_NOW, group)
    if meant is None or meant.until:  # One that was begun and never finished has no bearing on this one.
        meant = Resting(_unplanned_rest(table))
    danger = group.place is not None and table.mark(DANGER, group.place)
    until = table.clock + planned.seconds
    table.set_mark(RESTING_NOW, group, replace(meant, danger=danger, day=next_dawn(table), until=until))
    if is_at_the_inn(table):
        for member in people(table):
            work_on_project(table, member, bench=meant.kind == "good_night")


def _unplanned_rest(table: Table) -> RestKind:
    """What a sleep that this book did not begin counts as. One for which another book heals is only a Dungeon Rest."""
    if is_at_the_inn(table):
        return "civilized"
    return "dungeon" if sleep_underway(table).heals else rest_here(table)


@reaction(Dawned)
def new_day(table: Table, _: Dawned) -> None:
    """Start the day's foraging and projects afresh. A group that neither has rested nor is resting has had No Rest."""
    for member in table.members:
        table.set_mark(FORAGED, member, False)
        table.set_mark(WORKED, member, False)
    resting = table.mark(RESTING_NOW, table.group)
    if resting is None and table.state.partial and unfinished_sleep(table):
        return  # No player is told what a sleep will count as, since the place may be dangerous.
    abed = resting is not None and (table.clock <= resting.until or unfinished_night(table) is not None)
    if table.mark(RESTED_UNTIL, table.group) < table.clock and not abed:
        table.set_mark(RESTING_NOW, table.group, None)
        _no_rest(table, "A day with no rest")


def _no_rest(table: Table, reason: str) -> None:
    table.warn(f"{reason} is {tiers_of(table.setting(NO_REST_EXHAUSTED).value)}.")
    for member in table.members:
        recover(table, member, "none", (RESTING.says(reason),), healed=True)


@reaction(Slept)
def wake(table: Table, slept: Slept) -> None:
    """Count the sleep as the day's rest. Half a night or less is not one, so the group can still rest before dawn."""
    group, resting = table.group, table.mark(RESTING_NOW, table.group)
    table.set_mark(RESTING_NOW, group, None)
    if resting is None:
        return
    if table.mark(RESTED_UNTIL, group) >= resting.day:
        table.tell_group("They have already had the good of a rest today.", RESTING.says("One rest counts in a day"))
    elif slept.seconds * 2 > nights_sleep(table):
        table.set_mark(RESTED_UNTIL, group, resting.day)
        _take_the_rest(table, resting, slept)
    elif resting.day <= table.clock:
        _no_rest(table, "Half a night's sleep or less")
    else:
        table.tell_group("That was too little sleep to be a rest.", RESTING.says("Half the sleep or less is No Rest"))


def _take_the_rest(table: Table, resting: Resting, slept: Slept) -> None:
    """Have everyone recover. A whole day's rest that was cut short is a night's, and a short night is disturbed."""
    kind, disturbed = resting.kind, resting.disturbed or slept.seconds < nights_sleep(table)
    if kind in ("civilized", "bed") and slept.seconds < DAY:
        kind = "good_night"
    table.consult_sheets([each.id for each in people(table) if each.hp < each.max_hp], TIERS["endurance"])
    for member in table.members:
        rest = counts_as(kind, danger=resting.danger, wild_kin=is_wild(table, member), interrupted=disturbed)
        recover(table, member, *rest, healed=slept.healed)


PARTS = (RESTING_NOW, RESTED_UNTIL, *only(KEEPING_THE_DAY, bed_down, new_day), wake)
