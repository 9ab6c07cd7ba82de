"""The GM's reminders, which interrupt the first group to reach their time."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.common.wording import counted
from wending.engine.model.calendar import DAY, moment, seconds_at
from wending.engine.model.world import World
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.daylight import DAWN, TIME_OF_DAY
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Widget
from wending.play.world.scheduler import Due, Schedule, earliest_clock


class Reminder(Struct, frozen=True):
    """A reminder for the moment `at`. It repeats `every` so many days, or with 0 rings once."""

    id: str
    text: str
    at: int
    every: int = 0


COMING: Mark[tuple[Reminder, ...], World] = Mark("common.reminders", tuple[Reminder, ...], (), on=World)
"""The reminders that have yet to ring, soonest first."""
RINGING: Mark[tuple[Reminder, ...], World] = Mark("common.ringing", tuple[Reminder, ...], (), on=World)
"""The reminders that have rung, and that the GM has yet to deal with."""


class Remind(Struct, frozen=True):
    text: Annotated[str, line("Reminder", "such as: the bandits burn 0404", blank=False)]
    day: Annotated[int, about("On day", ge=1, le=999_999)]
    time: Annotated[str, about("At", "a time such as 18:30", pattern=TIME_OF_DAY, minor=True)] | None = None
    every: Annotated[int, about("Then every so many days", "0 for once", ge=0, le=9999)] = 0


@action("remind", "Add a reminder", "calendar", Remind)
def remind(table: Table, args: Remind) -> None:
    at = (args.day - 1) * DAY + seconds_at(args.time or table.setting(DAWN).value)
    if at <= earliest_clock(table):
        raise Denied(f"That time, {moment(at)}, has already passed.")
    _set_coming(table, *table.mark(COMING, table.world), Reminder(table.new_id("reminder"), args.text, at, args.every))
    table.tell_gm(f"Reminder for {moment(at)}: {args.text}")


def _set_coming(table: Table, *reminders: Reminder) -> None:
    table.set_mark(COMING, table.world, tuple(sorted(reminders, key=lambda each: each.at)))


class OneReminder(Struct, frozen=True):
    reminder: Annotated[str, line("Reminder")]


@action("forget-reminder", "Remove", "remove", OneReminder)
def forget(table: Table, args: OneReminder) -> None:
    _drop(table, COMING, args.reminder, "Removed the reminder")


@action("heed-reminder", "Done", "calendar", OneReminder)
def heed(table: Table, args: OneReminder) -> None:
    _drop(table, RINGING, args.reminder, "Dealt with")


def _drop(table: Table, mark: Mark[tuple[Reminder, ...], World], name: str, words: str) -> None:
    reminders = table.mark(mark, table.world)
    gone = next((each for each in reminders if name in (each.id, each.text)), None)
    if gone is None:
        raise Denied("There is no such reminder.")
    table.set_mark(mark, table.world, tuple(each for each in reminders if each != gone))
    table.tell_gm(f"{words}: {gone.text}")


def _coming(scene: Scene) -> Iterator[Due]:
    return (Due(each.at, each.id) for each in scene.mark(COMING, scene.world))


def _ring(table: Table, due: Due) -> None:
    coming = {each.id: each for each in table.mark(COMING, table.world)}
    reminder = coming.pop(due.actor)
    if reminder.every:
        coming[reminder.id] = replace(reminder, at=reminder.at + reminder.every * DAY)
    _set_coming(table, *coming.values())
    ringing = {each.id: each for each in (*table.mark(RINGING, table.world), reminder)}
    table.set_mark(RINGING, table.world, tuple(ringing.values()))
    table.tell_gm(f"Reminder, {moment(reminder.at)}: {reminder.text}")
    table.interrupt(f"A reminder will stop this at {moment(reminder.at)}: {reminder.text}")


@display("status")
def ringing_cards(scene: Scene, _: str) -> Iterator[Widget]:
    for each in scene.mark(RINGING, scene.world):
        yield Card(
            each.id,
            "Reminder",
            "calendar",
            moment(each.at),
            secret=each.text,
            offers=(offer(scene, heed, {"reminder": each.id}),),
            importance="main",
        )


@display("prep")
def reminder_cards(scene: Scene, _: str) -> Iterator[Widget]:
    for each in scene.mark(COMING, scene.world):
        badge = f"every {counted(each.every, 'day')}" if each.every else ""
        offers = (offer(scene, forget, {"reminder": each.id}),)
        yield Card(
            each.id,
            moment(each.at).capitalize(),
            "calendar",
            badge,
            secret=each.text,
            offers=offers,
            section="Reminders",
        )
    adding = offer(scene, remind, values={"day": scene.clock // DAY + 2, "time": scene.setting(DAWN).value})
    yield Card("reminders", "A new reminder", "add", offers=(adding,), section="Reminders")


PARTS = (
    COMING,
    RINGING,
    remind,
    forget,
    heed,
    Schedule(_coming, _ring, punctual=True),
    ringing_cards,
    reminder_cards,
)
