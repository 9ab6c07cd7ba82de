"""Counting the miles: those of the day, and those into the next hex."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, Self

from msgspec.structs import replace

from wending.rulebooks.mastery.resting.diet import DOUBLE
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.travel.mounts import mount_of
from wending.rulebooks.mastery.travel.pace import (
    BRISK_MINUTES,
    DAY_HOURS,
    PACES,
    ROAD,
    Pace,
    Road,
    days_march,
    miles,
    present,
)
from wending.sdk import (
    HOUR,
    MINUTE,
    Partway,
    Progress,
    Readout,
    Scene,
    Table,
    Widget,
    display,
    duration,
)

GALLOP_MILES = TEXT.setting("gallop_miles", int)


class MilesIn(Partway, frozen=True):
    """The `miles` covered towards a hex, as a fraction."""

    miles: str = "0"

    @property
    def done(self) -> Fraction:
        return Fraction(self.miles)

    def having_done(self, done: Fraction) -> Self:
        return replace(self, miles=str(done))


PARTWAY = Progress("mastery.partway", MilesIn)


def add_to_the_day(table: Table, chosen: Pace | Literal["brisk"], seconds: int, covered: Fraction) -> Road:
    """Count a stretch of travel at the `chosen` pace, and warn of what it does to the animals. Gives the day so far."""
    road = table.mark(ROAD, table.group)
    pace: Pace = "normal" if chosen == "brisk" else chosen
    if chosen == "brisk":
        if road.brisk is not None and table.clock < road.brisk + HOUR - table.setting(BRISK_MINUTES).value * MINUTE:
            pace = "marathon"
            table.tell_group("", PACES.rules("A second brisk round in the hour counts as Marathon"))
        road = replace(road, brisk=table.clock + seconds)
        if all(mount_of(table, each) for each in present(table)):
            road = replace(road, galloped=str(Fraction(road.galloped) + covered))
    road = replace(
        road,
        seconds=road.seconds | {pace: road.seconds.get(pace, 0) + seconds},
        miles=str(Fraction(road.miles) + covered),
    )
    gallop, hours = table.setting(GALLOP_MILES).value, table.setting(DAY_HOURS).value
    if Fraction(road.galloped) > gallop and chosen == "brisk":
        table.warn(f"More than {miles(Fraction(gallop))} at a gallop can injure or kill a horse.")
    if road.total > hours * HOUR and any(each.kind == "animal" for each in table.members):
        table.warn(f"More than {hours} hours on the road is hard on the animals.")
    table.set_mark(DOUBLE, table.group, pace == "marathon" or table.mark(DOUBLE, table.group))
    table.set_mark(ROAD, table.group, road)
    return road


@display("status")
def so_far(scene: Scene, _: str) -> Iterator[Widget]:
    road = scene.mark(ROAD, scene.group)
    today = f"{miles(Fraction(road.miles))} in {duration(road.total)}" if road.total else "no miles yet"
    yield Readout("travel", "Today", today, warn=road.total > days_march(scene))
    partway = PARTWAY.kept(scene)
    if partway.aim:
        yield Readout("compass", f"Towards {partway.aim}", miles(partway.done))
