"""A night in camp, a rest or a day at the inn. Once interrupted, it can be slept out or given up."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.arguments import NoArguments
from wending.engine.calendar import DAY, moment, time_of
from wending.engine.citation import Rule
from wending.engine.command import Denied
from wending.engine.happenings import BeddedDown, Entered, LayDownAgain, Shelter, Slept, TimePassed
from wending.engine.offers import offer
from wending.engine.rulebook import Alarm, action, reaction
from wending.engine.scene import Scene
from wending.engine.setting import Mark
from wending.engine.sharing import EITHER
from wending.engine.table import Table
from wending.engine.widgets import Card
from wending.kit.text import TEXT

CAMP = TEXT.rule("camp")
SLEEP_HOURS = TEXT.setting("sleep_hours", int)
SLEEP_ON = "Sleep out the night"

SleepKind = Literal["night", "rest", "stay"]


class Night(Struct, frozen=True):
    """A sleep that has begun, of which the group has had `slept` seconds.

    It is `broken` from an encounter until they lie down again. One that a book `heals` by itself is not healed for by
    another. One that is `on_the_way` is a journey's, which goes on after it.
    """

    since: int
    until: int
    shelter: Shelter = "rough"
    slept: int = 0
    broken: bool = False
    kind: SleepKind = "night"
    heals: bool = False
    on_the_way: bool = False


NIGHT: Mark[Night | None] = Mark("common.night", Night | None, None, seen_by="group", shared=EITHER)


def unfinished_sleep(scene: Scene) -> Night | None:
    """The night, rest or day at the inn that the group is in the middle of."""
    return scene.mark(NIGHT, scene.group.id)


def unfinished_night(scene: Scene) -> Night | None:
    """The night in camp that the group is in the middle of."""
    night = unfinished_sleep(scene)
    return night if night and night.kind == "night" else None


def sleep(table: Table, seconds: int, shelter: Shelter = "rough", kind: SleepKind = "rest") -> None:
    """Sleep from now, unless something interrupts it. The books make of it what they will."""
    night = Night(table.clock, table.clock + seconds, shelter, kind=kind)
    begin_night(table, night)
    sleep_through(table, night)


def begin_night(table: Table, night: Night) -> None:
    """Bed down, giving up any sleep that is unfinished. The time before `night.since` is evening, and is not sleep."""
    get_up(table)
    on_the_way = night.kind == "night" and table.command.follows is not None
    table.set_mark(NIGHT, table.group.id, replace(night, on_the_way=on_the_way))
    table.announce(BeddedDown(night.until - table.clock))


def break_night(table: Table, night: Night, at: int) -> None:
    """Sleep until that moment. The book then says what has come."""
    _sleep_until(table, night, at, interruptible=False)
    disturb(table)
    table.tell_group(f"The night is broken at {time_of(table.clock)}.")


def disturb(table: Table) -> None:
    """Mark the unfinished sleep as broken, so that it does not end until they have lain down again."""
    if night := unfinished_sleep(table):
        table.set_mark(NIGHT, table.group.id, replace(night, broken=True))


def sleep_through(table: Table, night: Night) -> None:
    """Sleep to the end, unless something needs a person first."""
    _sleep_until(table, night, night.until, interruptible=True)
    now = unfinished_sleep(table)
    if now and not now.broken and table.clock >= night.until:
        table.announce(Slept(night.until - night.since, night.shelter, night.heals))


def sleep_on(table: Table, night: Night, rule: Rule = CAMP) -> None:
    """Take up an interrupted sleep, which then counts in full."""
    table.announce(LayDownAgain(night.broken))
    table.set_mark(NIGHT, table.group.id, replace(night, broken=False))
    doing = {"night": "sleeps out the night", "rest": "goes back to its rest", "stay": "stays on at the inn"}
    table.tell_group(f"{table.group.name} {doing[night.kind]}.", rule.rules(f"Until {moment(night.until)}"))
    sleep_through(table, night)


def _sleep_until(table: Table, night: Night, until: int, *, interruptible: bool) -> None:
    asleep = max(table.clock, night.since)
    table.pass_time(max(0, until - table.clock), interruptible=interruptible)
    if now := unfinished_sleep(table):
        table.set_mark(NIGHT, table.group.id, replace(now, slept=now.slept + max(0, table.clock - asleep)))


def get_up(table: Table) -> None:
    """Give up any unfinished sleep, which counts for the time that they had.

    It is rough sleep, unless they were at an inn at midnight: then they have had the night, and owe for it.
    """
    if night := unfinished_sleep(table):
        lodged = night.shelter == "inn" and (night.since - 1) // DAY < table.clock // DAY
        table.announce(Slept(night.slept, "inn" if lodged else "rough"))


def _to_finish(scene: Scene) -> Night:
    if night := unfinished_sleep(scene):
        return night
    raise Denied("The group is not in the middle of a night or a rest.")


@action("sleep-on", "Sleep on", "moon", NoArguments, access="leader", holds="group", previews=True)
def finish_sleeping(table: Table, _: NoArguments) -> None:
    sleep_on(table, _to_finish(table))


@action("get-up", "Get up now", "sun", NoArguments, access="leader", holds="group")
def stop_sleeping(table: Table, _: NoArguments) -> None:
    night = _to_finish(table)
    table.tell_group(f"{table.group.name} gives up the rest of its {night.kind}.")
    get_up(table)


def sleep_card(scene: Scene, night: Night) -> Card:
    """The choice between finishing an interrupted sleep and giving it up."""
    title, go_on, give_up = {
        "night": ("The night is not over", SLEEP_ON, "Get up now"),
        "rest": ("The rest is not over", "Rest on", "Get up now"),
        "stay": ("The day at the inn is not over", "Stay on", "Leave the inn"),
    }[night.kind]
    offers = offer(scene, finish_sleeping, title=go_on), offer(scene, stop_sleeping, title=give_up)
    return Card("camp", title, "moon", text=f"It ends at {time_of(night.until)}.", offers=offers)


def _end_of_sleep(scene: Scene) -> Iterator[int]:
    if night := unfinished_sleep(scene):
        yield night.until


@reaction(TimePassed)
def outlast_the_night(table: Table, passed: TimePassed) -> None:
    """A group that is doing something else when its sleep should end has given it up."""
    if (night := unfinished_sleep(table)) and passed.since >= night.until:
        get_up(table)


@reaction(Entered)
def give_up_the_night(table: Table, _: Entered) -> None:
    get_up(table)


@reaction(Slept)
def end_the_night(table: Table, _: Slept) -> None:
    table.set_mark(NIGHT, table.group.id, None)


PARTS = (
    NIGHT, finish_sleeping, stop_sleeping, Alarm(_end_of_sleep), outlast_the_night, give_up_the_night, end_the_night,
)  # fmt: skip
