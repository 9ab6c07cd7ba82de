"""Waking: a sleep ends when it has been slept, or when the group moves or lets its time run out."""

from collections.abc import Iterator

from wending.engine.rules.happenings import Entered, Slept, TimePassed
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Alarm, Table, reaction
from wending.procedures.day.night import NIGHT, get_up, unfinished_sleep


def _end_of_sleep(scene: Scene) -> Iterator[int]:
    if night := unfinished_sleep(scene):
        yield night.until


@reaction(TimePassed)
def get_up_when_it_is_over(table: Table, passed: TimePassed) -> None:
    """Give up a sleep whose end has passed while the group was doing something else."""
    if (night := unfinished_sleep(table)) and passed.since >= night.until:
        get_up(table)


@reaction(Entered)
def get_up_on_moving(table: Table, _: Entered) -> None:
    get_up(table)


@reaction(Slept)
def forget_the_sleep(table: Table, _: Slept) -> None:
    table.set_mark(NIGHT, table.group, None)


PARTS = (NIGHT, Alarm(_end_of_sleep), get_up_when_it_is_over, get_up_on_moving, forget_the_sleep)
