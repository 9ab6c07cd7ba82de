"""How much of its day a group has spent. It is kept in seconds, so a change of pace alters only what is left."""

from msgspec import Struct

from wending.engine.model.calendar import HOUR, MINUTE
from wending.engine.model.character import Group
from wending.engine.rules.happenings import Dawned
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import greatest
from wending.engine.rules.table import Table, reaction
from wending.game.kept import rules_of

SLACK = MINUTE
"""A scrap of time that is too small to count, such as is left by rounding."""


class Today(Struct, frozen=True, omit_defaults=True):
    """A group's day since dawn. The numbers are seconds.

    - `spent`: what has gone on travel and work, lost time included.
    - `checked`: how much of that the rolls for hours and watches have been made for.
    - `gained`, `gained_tomorrow`: what effects have added to this day and to the next.
    - `delay`: lost time that has yet to be spent.
    - `rolled`: the rolls that have been made and are not yet due again, each with the period that it was made for.
    - `begun`, `forced`: whether the day's travel has begun, and whether a forced march has.
    - `marking_time`: whether the group's next stint is to get it nowhere.
    - `overruled`: whether the GM has let the group go on, whatever the day allows.
    - `cut_short`: whether the group has stopped at a hex that the rest of the day could not finish.
    """

    spent: int = 0
    checked: int = 0
    gained: int = 0
    gained_tomorrow: int = 0
    delay: int = 0
    rolled: tuple[tuple[str, str], ...] = ()
    begun: bool = False
    forced: bool = False
    marking_time: bool = False
    overruled: bool = False
    cut_short: bool = False


TODAY = Mark("game.today", Today, Today(), on=Group, seen_by="group", shared=greatest(lambda day: day.spent))


def today(scene: Scene) -> Today:
    return scene.mark(TODAY, scene.group)


def keep_today(table: Table, day: Today) -> None:
    table.set_mark(TODAY, table.group, day)


def usual_day(scene: Scene) -> int:
    """The seconds of travel in a day, by the procedure."""
    return rules_of(scene).procedure.travel.hours * HOUR


def watch_length(scene: Scene) -> int:
    return rules_of(scene).procedure.travel.watch_hours * HOUR


def length_of_today(scene: Scene) -> int:
    """The seconds of travel that today holds, short of a forced march."""
    return usual_day(scene) + today(scene).gained


def left_today(scene: Scene, forced: int = 0) -> int:
    """The seconds of travel that are left today, if a forced march adds so many."""
    left = length_of_today(scene) + forced - today(scene).spent
    return left if left > SLACK else 0


@reaction(Dawned)
def new_day(table: Table, _: Dawned) -> None:
    """Begin the day afresh. Lost time that yesterday could not hold is still to be spent."""
    old = today(table)
    keep_today(table, Today(gained=old.gained_tomorrow, delay=old.delay))


PARTS = (TODAY, new_day)
