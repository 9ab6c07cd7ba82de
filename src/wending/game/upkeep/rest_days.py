"""Telling when a group has had a day of rest: 24 hours in which it has not travelled, explored or fought."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wending.engine.model.calendar import DAY
from wending.engine.model.character import Group
from wending.engine.rules.happenings import Entered, FightBegan, TimePassed, Walked
from wending.engine.rules.mark import Mark
from wending.engine.rules.rulebook import KEEPING_THE_DAY, BasePart, only
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import greatest
from wending.engine.rules.table import Alarm, Reaction, Table, reaction

IDLE_SINCE = Mark("game.idle_since", int, 0, on=Group, seen_by="group", shared=greatest())
"""The moment from which the group's next day of rest is counted, or 0 until time has first passed."""


@dataclass(frozen=True)
class AfterRestDay(BasePart):
    """A part whose rule runs as each day of rest ends."""

    rule: Callable[[Table], None]


def exert(table: Table, seconds: int = 0) -> None:
    """Count the next so many seconds as toil, so that a day of rest can begin only after them."""
    table.set_mark(IDLE_SINCE, table.group, table.clock + seconds)


def _end_of_rest_day(scene: Scene) -> Iterator[int]:
    if since := scene.mark(IDLE_SINCE, scene.group):
        yield since + DAY


@reaction(TimePassed)
def count_the_rest(table: Table, passed: TimePassed) -> None:
    since = table.mark(IDLE_SINCE, table.group) or passed.since
    if passed.until < since + DAY:
        table.set_mark(IDLE_SINCE, table.group, since)
        return
    table.set_mark(IDLE_SINCE, table.group, passed.until)
    for part in table.parts(AfterRestDay):
        part.rule(table)


def _stir(table: Table, _: object) -> None:
    exert(table)


PARTS = (
    IDLE_SINCE,
    *only(KEEPING_THE_DAY, Alarm(_end_of_rest_day), count_the_rest),
    *only(KEEPING_THE_DAY, Reaction(Entered, _stir), Reaction(Walked, _stir), Reaction(FightBegan, _stir)),
)
