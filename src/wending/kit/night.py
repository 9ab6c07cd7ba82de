"""A night in camp that can be broken, and then slept out or given up."""

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.calendar import moment, time_of
from wending.engine.citation import Rule
from wending.engine.happenings import BeddedDown, Entered, Shelter, Slept
from wending.engine.rulebook import reaction
from wending.engine.scene import Scene
from wending.engine.setting import Mark
from wending.engine.sharing import EITHER
from wending.engine.table import Table

SLEEP_ON = "Sleep out the night"


class Night(Struct, frozen=True):
    """The group has had `slept` seconds of it. It is `broken` from an encounter until they lie down again."""

    since: int
    until: int
    shelter: Shelter = "rough"
    slept: int = 0
    broken: bool = False


NIGHT: Mark[Night | None] = Mark("common.night", Night | None, None, seen_by="group", shared=EITHER)


def unfinished_night(scene: Scene) -> Night | None:
    return scene.mark(NIGHT, scene.group.id)


def begin_night(table: Table, night: Night) -> None:
    """The time before it begins is evening, and is not sleep."""
    table.set_mark(NIGHT, table.group.id, night)
    table.announce(BeddedDown(night.until - table.clock))


def break_night(table: Table, night: Night, at: int) -> None:
    """Sleep until that moment. The book then says what has come."""
    _sleep(table, night, at, broken=True)
    table.tell_group(f"The night is broken at {time_of(table.clock)}.")


def sleep_through(table: Table, night: Night) -> None:
    """To its end, unless something needs a person first."""
    _sleep(table, night, night.until, broken=False)
    if table.clock >= night.until:
        table.announce(Slept(night.until - night.since, night.shelter))


def sleep_on(table: Table, night: Night, rule: Rule) -> None:
    table.tell_group(f"{table.group.name} sleeps out the night.", rule.rules(f"Until {moment(night.until)}"))
    sleep_through(table, night)


def _sleep(table: Table, night: Night, until: int, *, broken: bool) -> None:
    asleep = max(table.clock, night.since)
    table.pass_time(max(0, until - table.clock), interruptible=not broken)
    slept = night.slept + max(0, table.clock - asleep)
    table.set_mark(NIGHT, table.group.id, replace(night, slept=slept, broken=broken))


@reaction(Entered)
def give_up_the_night(table: Table, _: Entered) -> None:
    if night := unfinished_night(table):
        table.announce(Slept(night.slept, "rough"))


@reaction(Slept)
def end_the_night(table: Table, _: Slept) -> None:
    table.set_mark(NIGHT, table.group.id, None)


PARTS = (NIGHT, give_up_the_night, end_the_night)
