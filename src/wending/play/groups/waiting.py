"""Waiting for another group: one that is behind in time lets that time really pass."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.engine.model.calendar import duration, moment
from wending.engine.model.character import Group
from wending.engine.rules.action import action
from wending.engine.rules.arguments import A, ActionSignature, line
from wending.engine.rules.command import Denied
from wending.engine.rules.daylight import is_night, next_dusk
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display, named
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Option, Widget
from wending.play.groups.home import is_at_home
from wending.play.groups.lifecycle import SPLITTING
from wending.play.world.clock import wait_until
from wending.procedures.day.inn import AT_THE_INN, clear_served
from wending.procedures.day.interruptions import Unfinished, carry_on, forget_unfinished
from wending.procedures.day.night import next_morning, nights_sleep, sleep, unfinished_sleep


def group_named(scene: Scene, name: str) -> Group:
    """The group with this name, which must not be the scene's own."""
    group = named(scene.world.groups.values(), name, "group")
    if group.id == scene.group.id:
        raise Denied(f"Name another group than {group.name}.")
    return group


def wait_a_day(table: Table, until: int) -> None:
    """Wait for that moment, but only through one day and night, or to the end of a sleep that is unfinished."""
    start = table.clock
    if night := unfinished_sleep(table):
        wait_until(table, min(until, night.until))
    else:
        _spend_a_day_and_night(table, until)
    text = f"{table.group.name} waits {duration(table.clock - start)}."
    table.tell_group(text, SPLITTING.rules(f"The earlier group waits, from {moment(start)} to {moment(table.clock)}"))
    if table.interrupted and table.clock < until:
        table.tell_gm(f"That cuts the wait short, with {duration(until - table.clock)} to go.")


def _spend_a_day_and_night(table: Table, until: int) -> None:
    at_home = is_at_home(table)
    table.set_mark(AT_THE_INN, table.group, 0 if at_home else None)
    if not is_night(table):
        table.pass_time(min(until, next_dusk(table)) - table.clock, interruptible=True)
    night = min(until, next_morning(table)) - table.clock
    if night >= nights_sleep(table) and not table.interrupted:
        sleep(table, night, "inn" if at_home else "rough")
    else:
        table.pass_time(night, interruptible=True)
        table.set_mark(AT_THE_INN, table.group, None)
        clear_served(table, table.members)


def keep_waiting(table: Table, other: Group, action: ActionSignature[A], args: A) -> None:
    """Send the `action` that waits for the `other` group again, now or once the GM has dealt with an interruption."""
    until = table.world.clock(other)
    text = f"They are at {moment(until)}."
    carry_on(table, Unfinished.of(f"The wait for {other.name}", text, action, args, until))


class WaitFor(Struct, frozen=True):
    group: Annotated[str, line("With")]


@action("catch-up", "Catch up in time", "clock", WaitFor, holds="group")
def catch_up(table: Table, args: WaitFor) -> None:
    other = group_named(table, args.group)
    until = table.world.clock(other)
    if until <= table.clock:
        raise Denied(f"{table.group.name} is not behind {other.name}.")
    forget_unfinished(table, catch_up.name)
    wait_a_day(table, until)
    if table.clock < until:
        keep_waiting(table, other, catch_up, WaitFor(other.id))


@display("world")
def catch_up_offer(scene: Scene, _: str) -> Iterator[Widget]:
    if ahead := [each for each in scene.world.groups.values() if scene.world.clock(each) > scene.clock]:
        yield offer(scene, catch_up, options={"group": (Option(each.id, each.name) for each in ahead)})


PARTS = (catch_up, catch_up_offer)
