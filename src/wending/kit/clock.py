"""Letting time pass, and how much of the day is left."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.engine.arguments import about
from wending.engine.calendar import DAY, HOUR, MINUTE, duration
from wending.engine.command import Denied
from wending.engine.daylight import is_night, next_dawn, next_dusk
from wending.engine.offers import offer
from wending.engine.rulebook import action, display
from wending.engine.scene import Scene
from wending.engine.table import Table
from wending.engine.widgets import Readout, Widget


class AddTime(Struct, frozen=True):
    hours: Annotated[int, about("Hours", ge=0, le=240)] = 0
    minutes: Annotated[int, about("Minutes", ge=0, le=1440)] = 0
    days: Annotated[int, about("Days", ge=0, le=366, minor=True)] = 0


@action("add-time", "Add time", "clock", AddTime, holds="group", previews=True)
def add_time(table: Table, args: AddTime) -> None:
    seconds = args.days * DAY + args.hours * HOUR + args.minutes * MINUTE
    if not seconds:
        raise Denied("Say how much time passes: hours, minutes or days.")
    passed = table.pass_time(seconds, interruptible=True)
    table.tell_group(f"Time passes: {duration(passed)}.")


@display("status")
def daylight(scene: Scene, _: str) -> Iterator[Widget]:
    if is_night(scene):
        yield Readout("moon", "Dawn", f"in {duration(next_dawn(scene) - scene.clock)}")
    else:
        yield Readout("sun", "Dusk", f"in {duration(next_dusk(scene) - scene.clock)}")


@display("tools")
def time_tool(scene: Scene, _: str) -> Iterator[Widget]:
    yield offer(scene, add_time, values={"hours": 1})


PARTS = (add_time, daylight, time_tool)
