"""Sleep: a night in camp, a rest or a day at the inn. An interrupted one can be slept out or given up."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.common.text import TEXT
from wending.engine.knowledge.incident import Incident
from wending.engine.model.calendar import DAY, HOUR, moment, time_of
from wending.engine.model.character import Group
from wending.engine.model.citation import Rule
from wending.engine.rules.command import Denied
from wending.engine.rules.daylight import next_dawn
from wending.engine.rules.happenings import BeddedDown, Intruded, LayDownAgain, Shelter, Slept
from wending.engine.rules.mark import Mark
from wending.engine.rules.rulebook import BasePart
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import EITHER
from wending.engine.rules.table import Table

CAMPING = TEXT.rule("camp")
SLEEP_HOURS = TEXT.setting("sleep_hours", int)
SLEEP_ON = "Sleep out the night"

SleepKind = Literal["night", "rest", "stay"]


class Night(Struct, frozen=True):
    """A sleep that is underway: a night in camp, a rest or a stay at an inn.

    - `since`, `until`: the moments at which it begins and is to end.
    - `slept`: the seconds that have been slept so far.
    - `broken`: true from an encounter until the group lies down again.
    - `spoiled`: the sleep takes its time, and counts for nothing.
    - `heals`: the book that began the sleep heals for it, so no other book does.
    - `on_the_way`: the night is part of a journey.
    """

    since: int
    until: int
    shelter: Shelter = "rough"
    slept: int = 0
    broken: bool = False
    kind: SleepKind = "night"
    spoiled: bool = False
    heals: bool = False
    on_the_way: bool = False


NIGHT = Mark("common.night", Night | None, None, on=Group, seen_by="group", shared=EITHER)


@dataclass(frozen=True)
class LongestNight(BasePart):
    """A part that gives the most that a full night's sleep can be, for a book whose day leaves less than usual."""

    seconds: Callable[[Scene], int]


def nights_sleep(scene: Scene) -> int:
    """The seconds in a full night's sleep, under every book.

    A book may declare a setting of its own that shares this value through `same_as`, in order to cite its own rule.
    """
    return min([scene.setting(SLEEP_HOURS).value * HOUR, *(each.seconds(scene) for each in scene.parts(LongestNight))])


def next_morning(scene: Scene, at_least: int = 0) -> int:
    """The end of a night that begins now.

    That is the next dawn, unless a full night's sleep, or `at_least` seconds, would end later.
    """
    return max(next_dawn(scene), scene.clock + max(nights_sleep(scene), at_least))


def unfinished_sleep(scene: Scene) -> Night | None:
    """The night, rest or day at the inn that the group is in the middle of."""
    return scene.mark(NIGHT, scene.group)


def unfinished_night(scene: Scene) -> Night | None:
    """The night in camp that the group is in the middle of."""
    night = unfinished_sleep(scene)
    return night if night and night.kind == "night" else None


def sleep_underway(scene: Scene) -> Night:
    """The unfinished sleep. Raises `Denied` if there is none."""
    if night := unfinished_sleep(scene):
        return night
    raise Denied("The group is not in the middle of a night or a rest.")


def is_asleep(table: Table) -> bool:
    """Whether this command is passing its time in sleep, and not in something done while a sleep is interrupted."""
    lay_down = any(isinstance(each, BeddedDown | LayDownAgain) for each in table.happenings)
    return lay_down and unfinished_sleep(table) is not None


def sleep(table: Table, seconds: int, shelter: Shelter = "rough", kind: SleepKind = "rest") -> None:
    """Sleep from now for so long, unless interrupted. Each book reacts to `BeddedDown` and `Slept` by its own rules."""
    begin_night(table, Night(table.clock, table.clock + seconds, shelter, kind=kind))
    sleep_through(table)


def begin_night(table: Table, night: Night) -> None:
    """Bed down, giving up any sleep that is unfinished. The time before `night.since` is evening, and is not sleep."""
    get_up(table)
    table.time_will_pass()
    _lie_down(table, night)
    table.narrate(_as_an_incident(table, night))
    table.announce(BeddedDown(night.until - table.clock))


def _as_an_incident(scene: Scene, night: Night) -> Incident:
    if night.shelter == "inn":
        return Incident("lodged")
    if night.kind == "rest" and night.until - night.since < nights_sleep(scene):
        return Incident("rested")
    return Incident("camped")


def _lie_down(table: Table, night: Night) -> None:
    """Keep the sleep as unbroken. A night that is a follow-up, and not a person's command, is part of a journey."""
    on_the_way = night.kind == "night" and table.command.follows is not None
    table.set_mark(NIGHT, table.group, replace(night, broken=False, on_the_way=on_the_way))


def break_night(table: Table, at: int) -> bool:
    """Sleep until the moment `at`, and break the night there. The caller then begins the encounter.

    Gives False if something else breaks the night first. The clock then stops at that, and nothing is to begin.
    """
    _sleep_until(table, at, interruptible=False)
    if sleep_underway(table).broken:
        return False
    _wake(table)
    return True


def _wake(table: Table) -> None:
    disturb(table)
    table.tell_group(f"The night is broken at {time_of(table.clock)}.")


def break_any_sleep(table: Table) -> None:
    """Break the night just now, if the group is asleep. The caller then begins the encounter."""
    if is_asleep(table):
        _wake(table)
        table.announce(Intruded())


def disturb(table: Table) -> None:
    """Mark the sleep as broken by an encounter, so that it cannot end until the group has lain down again."""
    table.set_mark(NIGHT, table.group, replace(sleep_underway(table), broken=True))


def spoil(table: Table) -> None:
    """Let the sleep count for nothing, however long it goes on."""
    table.set_mark(NIGHT, table.group, replace(sleep_underway(table), spoiled=True))


def sleep_through(table: Table) -> None:
    """Sleep to the end, unless something needs a person first."""
    _sleep_until(table, sleep_underway(table).until, interruptible=True)
    night = sleep_underway(table)
    if table.clock >= night.until and not night.broken:
        table.announce(Slept(0 if night.spoiled else night.until - night.since, night.shelter, night.heals))


def sleep_on(table: Table, rule: Rule = CAMPING) -> None:
    """Take up an interrupted sleep, which then counts in full. A reaction to `LayDownAgain` may end it instead."""
    table.announce(LayDownAgain(sleep_underway(table).broken))
    night = unfinished_sleep(table)
    if night is None:
        return
    _lie_down(table, night)
    doing = {"night": "sleeps out the night", "rest": "goes back to its rest", "stay": "stays on at the inn"}
    table.tell_group(f"{table.group.name} {doing[night.kind]}.", rule.rules(f"Until {moment(night.until)}"))
    sleep_through(table)


def _sleep_until(table: Table, until: int, *, interruptible: bool) -> None:
    """Pass the time until a moment, or until the sleep is broken. What is not evening is added to the time slept."""
    asleep = max(table.clock, sleep_underway(table).since)
    seconds = max(0, until - table.clock)
    table.pass_time(seconds, interruptible=interruptible, unless=lambda: sleep_underway(table).broken)
    night = sleep_underway(table)
    table.set_mark(NIGHT, table.group, replace(night, slept=night.slept + max(0, table.clock - asleep)))


def has_had_the_night(scene: Scene, night: Night) -> bool:
    """Whether a midnight has come since this sleep began."""
    return (night.since - 1) // DAY < scene.clock // DAY


def get_up(table: Table) -> None:
    """Give up any unfinished sleep, which then counts only for the time slept.

    It counts as rough, unless the group was at an inn at midnight: then it has had the night, and owes for it.
    """
    if night := unfinished_sleep(table):
        lodged = night.shelter == "inn" and has_had_the_night(table, night)
        table.announce(Slept(0 if night.spoiled else night.slept, "inn" if lodged else "rough"))
