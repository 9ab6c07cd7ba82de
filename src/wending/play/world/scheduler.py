"""The world's one clock: the business of a date is done once, when the first group reaches it.

Each group has its own time, but there is one world. Whatever happens by the calendar lists a `Schedule`, which says
what is still to be done and when. The scheduler stops passing time at those moments, and has it done in order of date.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wending.engine.model.calendar import FIRST_MORNING
from wending.engine.rules.happenings import Dawned, Entered, TimePassed
from wending.engine.rules.rulebook import BasePart
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Alarm, Reaction, Table, reaction


class Due(NamedTuple):
    """A piece of business: its moment, and the id of the actor whose it is, such as a faction or a region."""

    at: int
    actor: str


@dataclass(frozen=True)
class Schedule(BasePart):
    """A part that has business by the calendar.

    - `due`: gives each actor's next business that is not done yet.
    - `do`: does one, and records that in the world, so that `due` gives it to no other group.
    - `local`: it is the business of wherever the group is, and is seen to at dawn and on arriving.
    - `punctual`: a group that was already past its moment leaves it for one that has yet to get there.
    - `forecast`: whether a forecast's trials play it. One that changes nothing that they count can spare them the work.
    """

    due: Callable[[Scene], Iterable[Due]]
    do: Callable[[Table, Due], None]
    local: bool = False
    punctual: bool = False
    forecast: bool = True


def latest_clock(scene: Scene) -> int:
    """How far the world has got: the time of whoever is furthest on, in a group or at home."""
    groups, characters = scene.world.groups.values(), scene.world.characters.values()
    return max([FIRST_MORNING, *(each.clock for each in groups), *(each.clock for each in characters)])


def earliest_clock(scene: Scene) -> int:
    """The time of the group that is furthest behind. Anything earlier has passed for everyone."""
    return min(map(scene.world.clock, scene.world.groups.values()), default=FIRST_MORNING)


def _schedules(table: Table, *, local: bool) -> list[Schedule]:
    return [each for each in table.parts(Schedule) if each.local == local and (each.forecast or not table.sampling)]


def _moments(table: Table) -> Iterator[int]:
    return (due.at for schedule in _schedules(table, local=False) for due in schedule.due(table))


def _reached(table: Table, schedule: Schedule) -> Iterator[Due]:
    """The business of a schedule that falls to this group now."""
    for due in schedule.due(table):
        left_for_another = schedule.punctual and earliest_clock(table) < due.at < table.clock
        if due.at <= table.clock and not left_for_another:
            yield due


def _catch_up(table: Table, schedules: list[Schedule]) -> None:
    """Do all that the group has reached, earliest first. One piece of business may bring on another."""
    done: list[tuple[Schedule, Due]] = []
    while waiting := [(each, due) for each in schedules for due in _reached(table, each) if (each, due) not in done]:
        schedule, due = min(waiting, key=lambda business: business[1].at)
        schedule.do(table, due)
        done.append((schedule, due))


@reaction(TimePassed)
def do_the_worlds_business(table: Table, _: TimePassed) -> None:
    _catch_up(table, _schedules(table, local=False))


def _do_local_business(table: Table, _: Dawned | Entered) -> None:
    _catch_up(table, _schedules(table, local=True))


PARTS = (
    Alarm(_moments),
    do_the_worlds_business,
    Reaction(Dawned, _do_local_business),
    Reaction(Entered, _do_local_business),
)
