"""Letting time pass, and how much of the day is left."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.common.text import TEXT
from wending.engine.model.calendar import DAY, HOUR, MINUTE, duration, moment
from wending.engine.model.citation import Why
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about
from wending.engine.rules.command import Denied
from wending.engine.rules.daylight import is_night, next_dawn, next_dusk
from wending.engine.rules.happenings import BeganToWait
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.procedures.day.interruptions import Unfinished, keep_unfinished
from wending.procedures.day.night import sleep_on, unfinished_sleep


class AddTime(Struct, frozen=True):
    hours: Annotated[int, about("Hours", ge=0, le=240)] = 0
    minutes: Annotated[int, about("Minutes", ge=0, le=1440)] = 0
    days: Annotated[int, about("Days", ge=0, le=366, minor=True)] = 0


@action("add-time", "Add time", "clock", AddTime, holds="group", previews=True)
def add_time(table: Table, args: AddTime) -> None:
    seconds = args.days * DAY + args.hours * HOUR + args.minutes * MINUTE
    if not seconds:
        raise Denied("Say how much time passes: hours, minutes or days.")
    _wait(table, table.clock + seconds)


class WaitOn(Struct, frozen=True):
    until: int


@action("wait-on", "Wait on", "clock", WaitOn, access="follow-up", holds="group")
def wait_on(table: Table, args: WaitOn) -> None:
    _wait(table, args.until, TEXT.rule("reminders").rules(f"The rest of the wait, until {moment(args.until)}"))


def _wait(table: Table, until: int, *why: Why) -> None:
    start = table.clock
    wait_until(table, until)
    table.tell_group(f"Time passes: {duration(table.clock - start)}.", *why)
    if table.clock < until:
        keep_unfinished(table, Unfinished.of("The wait", f"It ends on {moment(until)}.", wait_on, WaitOn(until), until))


def wait_until(table: Table, until: int) -> None:
    """Wait for that moment, unless something interrupts. An unfinished sleep that ends by then is slept out."""
    if (night := unfinished_sleep(table)) and night.until <= until:
        sleep_on(table)
    table.announce(BeganToWait())
    table.pass_time(until - table.clock, interruptible=True)


@display("status")
def daylight(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.group.place and not scene.land.overland:
        return
    if is_night(scene):
        yield Readout("moon", "Dawn", f"in {duration(next_dawn(scene) - scene.clock)}")
    else:
        yield Readout("sun", "Dusk", f"in {duration(next_dusk(scene) - scene.clock)}")


@display("tools")
def time_tool(scene: Scene, _: str) -> Iterator[Widget]:
    yield offer(scene, add_time, values={"hours": 1})


PARTS = (add_time, wait_on, daylight, time_tool)
