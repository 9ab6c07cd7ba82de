"""Ending a sleep that was interrupted and never taken up again."""

from collections.abc import Iterator

from wending.engine.rules.happenings import Entered, Slept, TimePassed
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Alarm, Table, reaction
from wending.procedures.day.night import NIGHT, get_up, unfinished_sleep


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
    table.set_mark(NIGHT, table.group, None)


PARTS = (NIGHT, Alarm(_end_of_sleep), outlast_the_night, give_up_the_night, end_the_night)
