"""Miles across a hex map."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.rulebooks.mastery.delving.seeking import scout_on_the_way
from wending.rulebooks.mastery.encounters.check import meet, something_comes
from wending.rulebooks.mastery.encounters.meeting import Meeting
from wending.rulebooks.mastery.resting.camp import CAMP
from wending.rulebooks.mastery.resting.diet import DOUBLE
from wending.rulebooks.mastery.road.pace import (
    BRISK_MINUTES,
    DAY_HOURS,
    PACES,
    ROAD,
    Pace,
    Road,
    days_march,
    miles,
    miles_an_hour,
    mount_of,
    present,
)
from wending.rulebooks.mastery.road.push import warn_of_the_push
from wending.rulebooks.mastery.sheet import TIERS
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import (
    CHOSEN,
    HOUR,
    MINUTE,
    Crossed,
    Entered,
    Going,
    Group,
    Leg,
    Mark,
    Overland,
    Readout,
    Scene,
    Sum,
    Table,
    Travel,
    Widget,
    about,
    display,
    duration,
    half_up,
    is_night,
    overland_parts,
    reaction,
)

HEX_MILES = TEXT.setting("hex_miles", float)
_FACTORS = {
    "difficult": TEXT.setting("difficult_factor", float),
    "very difficult": TEXT.setting("very_difficult_factor", float),
}
_PACES = {pace.capitalize(): {"pace": pace} for pace in ("slow", "normal", "fast", "marathon")}
GALLOP_MILES = TEXT.setting("gallop_miles", int)


class Partway(Struct, frozen=True):
    """Miles covered towards a hex, as a fraction."""

    aim: str = ""
    miles: str = "0"


PARTWAY = Mark("mastery.partway", Partway, Partway(), on=Group, seen_by="group", shared=CHOSEN)


class Journey(Travel, frozen=True, kw_only=True):
    pace: Annotated[
        Literal["slow", "normal", "fast", "marathon", "brisk"], about("Pace", "brisk is one short round")
    ] = "normal"
    hours: Annotated[int, about("Hours on the road in a day", "a day's march, if left empty", ge=1, le=16)] | None = (
        None
    )


def time_a_day(scene: Scene, journey: Journey | None) -> int:
    return journey.hours * HOUR if journey and journey.hours else days_march(scene)


def _exactly(amount: float) -> Fraction:
    return Fraction(str(amount))


def _seconds_a_mile(scene: Scene, going: Going, journey: Journey) -> Sum[Fraction]:
    if going.hours:
        seconds = _exactly(going.hours.value) * HOUR / _exactly(scene.setting(HEX_MILES).value)
        return Sum(seconds, (going.hours.why(f"{going.hours.value:g} h a hex"),))
    speed = miles_an_hour(scene, None if journey.pace == "brisk" else journey.pace)
    rate = Sum(HOUR / speed.total, speed.why)
    if going.way or going.terrain.going not in _FACTORS:
        return rate
    factor = scene.setting(_FACTORS[going.terrain.going])
    why = factor.why(f"{going.terrain.name.capitalize()}, off the road: × {factor.value:g}")
    return rate.times(_exactly(factor.value), why)


def _price(scene: Scene, going: Going, journey: Journey) -> int:
    return max(1, half_up(_seconds_a_mile(scene, going, journey).total * _exactly(scene.setting(HEX_MILES).value)))


def _day_is_done(scene: Scene, journey: Journey | None) -> str | None:
    travelled = scene.mark(ROAD, scene.group).total
    if travelled >= time_a_day(scene, journey):
        return f"That makes {duration(travelled)} on the road."
    return "Night has fallen." if is_night(scene) else None


def _time_allowed(scene: Scene, road: Road, journey: Journey, needed: int) -> int:
    """One who is told to go on after the day is done finishes the hex."""
    if journey.pace == "brisk":
        return min(needed, scene.setting(BRISK_MINUTES).value * MINUTE)
    left = time_a_day(scene, journey) - road.total
    return needed if journey.nights == "press_on" or left <= 0 else min(needed, left)


def _cross(table: Table, leg: Leg, journey: Journey) -> Crossed:
    table.consult_sheets([each.id for each in present(table) if not mount_of(table, each)], TIERS["agility"])
    width, group = table.setting(HEX_MILES), table.group
    partway, road = table.mark(PARTWAY, group), table.mark(ROAD, group)
    ahead = max(Fraction(0), _exactly(width.value) - (Fraction(partway.miles) if partway.aim == leg.label else 0))
    rate = _seconds_a_mile(table, leg.going, journey)
    needed = half_up(ahead * rate.total)
    seconds = _time_allowed(table, road, journey, needed)
    covered, arrives = ahead if seconds == needed else seconds / rate.total, seconds == needed
    text = f"{'To' if arrives else 'Towards'} {leg.words}, {journey.pace}: {miles(covered)} in {duration(seconds)}."
    table.tell_group(text, *leg.going.why, width.why(f"A hex is {width.value:g} miles"), *rate.why)
    after = _logged(table, road, journey, seconds, seconds / rate.total)
    half_a_day = days_march(table) // 2
    halves = range(ceil(road.total / half_a_day), ceil(after.total / half_a_day))
    met = any(something_comes(table, f"encounter/{half}", "The half day's encounter die") for half in halves)
    table.set_mark(PARTWAY, table.group, Partway(leg.label, str(_exactly(width.value) - ahead + covered)))
    table.pass_time(seconds)
    if arrives:
        table.move_group(leg.to, believes=leg.label if table.group.believes else "")
        scout_on_the_way(table)
    if met:
        meet(table, Meeting(table.clock, "travelling"))
    stops = journey.pace == "brisk" or (journey.nights == "stop" and _day_is_done(table, journey))
    if stops or (arrives and leg.label == journey.to):
        warn_of_the_push(table, after)
    if journey.pace == "brisk":
        table.interrupt("A brisk round cannot be kept up.")
    return "arrived" if arrives else "stuck" if journey.pace == "brisk" else "nearer"


def _logged(table: Table, road: Road, journey: Journey, seconds: int, covered: Fraction) -> Road:
    pace: Pace = "normal" if journey.pace == "brisk" else journey.pace
    riding = all(mount_of(table, each) for each in present(table))
    if journey.pace == "brisk":
        if road.brisk is not None and table.clock < road.brisk + HOUR - table.setting(BRISK_MINUTES).value * MINUTE:
            pace = "marathon"
            table.tell_group("", PACES.rules("A second brisk round in the hour counts as Marathon"))
        road = replace(road, brisk=table.clock + seconds, galloped=str(Fraction(road.galloped) + covered * riding))
    road = replace(
        road,
        seconds=road.seconds | {pace: road.seconds.get(pace, 0) + seconds},
        miles=str(Fraction(road.miles) + covered),
    )
    gallop, hours = table.setting(GALLOP_MILES).value, table.setting(DAY_HOURS).value
    if Fraction(road.galloped) > gallop and journey.pace == "brisk":
        table.warn(f"More than {miles(Fraction(gallop))} at a gallop can injure or kill a horse.")
    if road.total > hours * HOUR and any(each.kind == "animal" for each in table.members):
        table.warn(f"More than {hours} hours on the road is hard on the animals.")
    table.set_mark(DOUBLE, table.group, pace == "marathon" or table.mark(DOUBLE, table.group))
    table.set_mark(ROAD, table.group, road)
    return road


@reaction(Entered)
def start_afresh(table: Table, _: Entered) -> None:
    table.set_mark(PARTWAY, table.group, Partway())


@display("status")
def so_far(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.runs_here(TEXT.id, "hex"):
        road = scene.mark(ROAD, scene.group)
        yield Readout(
            "travel",
            "Today",
            f"{miles(Fraction(road.miles))} in {duration(road.total)}" if road.total else "no miles yet",
            warn=road.total > days_march(scene),
        )
        if (partway := scene.mark(PARTWAY, scene.group)).aim:
            yield Readout("compass", f"Towards {partway.aim}", miles(Fraction(partway.miles)))


OVERLAND = Overland(TEXT.id, Journey, _price, _cross, _day_is_done, CAMP.action, paces=_PACES)

PARTS = (PARTWAY, *overland_parts(OVERLAND), start_afresh, so_far)
