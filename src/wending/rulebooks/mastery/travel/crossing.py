"""Travel across a hex map, by the mile."""

from fractions import Fraction
from math import ceil
from typing import Annotated, Literal

from wending.rulebooks.mastery.delving.seeking import scout_on_the_way
from wending.rulebooks.mastery.encounters.check import meet, something_comes
from wending.rulebooks.mastery.encounters.meeting import Meeting
from wending.rulebooks.mastery.resting.camp import CAMP
from wending.rulebooks.mastery.resting.meals import lasting_food
from wending.rulebooks.mastery.sheet import TIERS
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.travel.mounts import mount_of
from wending.rulebooks.mastery.travel.pace import BRISK_MINUTES, ROAD, days_march, miles, miles_an_hour, present
from wending.rulebooks.mastery.travel.push import warn_of_the_push
from wending.rulebooks.mastery.travel.tally import PARTWAY, add_to_the_day, so_far
from wending.sdk import (
    HOUR,
    MINUTE,
    ON_HEXES,
    Allowance,
    Crossed,
    Going,
    Leg,
    Overland,
    Scene,
    Sum,
    Table,
    Travel,
    about,
    arrive,
    duration,
    half_up,
    nightfall,
    only,
    overland_parts,
    stint_of,
    tell_of_leg,
)

HEX_MILES = TEXT.setting("hex_miles", float)
_FACTORS = {
    "difficult": TEXT.setting("difficult_factor", float),
    "very difficult": TEXT.setting("very_difficult_factor", float),
}
_PACES = {pace.capitalize(): {"pace": pace} for pace in ("slow", "normal", "fast", "marathon")}


class Journey(Travel, frozen=True, kw_only=True):
    pace: Annotated[
        Literal["slow", "normal", "fast", "marathon", "brisk"], about("Pace", "brisk is one short round")
    ] = "normal"
    hours: Annotated[int, about("Hours on the road in a day", "a day's march, if left empty", ge=1, le=16)] | None = (
        None
    )


def time_a_day(scene: Scene, journey: Journey | None) -> int:
    """The seconds that a journey spends on the road in a day."""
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
    return nightfall(scene)


def _most_seconds(scene: Scene, journey: Journey) -> int | None:
    """How long the next leg may take, or None if it goes on until the hex is crossed, as it does past the day's end."""
    if journey.pace == "brisk":
        return scene.setting(BRISK_MINUTES).value * MINUTE
    left = time_a_day(scene, journey) - scene.mark(ROAD, scene.group).total
    return None if journey.nights == "press_on" or left <= 0 else left


def _cross(table: Table, leg: Leg, journey: Journey) -> Crossed:
    """Walk towards the next hex for as long as the day or the brisk round allows."""
    table.consult_sheets([each.id for each in present(table) if not mount_of(table, each)], TIERS["agility"])
    width, rate = table.setting(HEX_MILES), _seconds_a_mile(table, leg.going, journey)
    stint = stint_of(
        PARTWAY.towards(table, leg.label), _exactly(width.value), _most_seconds(table, journey), rate.total
    )
    took, why = f"{miles(stint.gained)} in {duration(stint.spent)}.", width.why(f"A hex is {width.value:g} miles")
    tell_of_leg(table, leg, took, why, *rate.why, pace=journey.pace, arrives=stint.finishes)
    road = table.mark(ROAD, table.group)
    after = add_to_the_day(table, journey.pace, stint.spent, stint.spent / rate.total)
    half_a_day = days_march(table) // 2
    halves = range(ceil(road.total / half_a_day), ceil(after.total / half_a_day))
    met = any(something_comes(table, f"encounter/{half}", "The half day's encounter die") for half in halves)
    PARTWAY.keep(table, stint.after)
    table.pass_time(stint.spent)
    if stint.finishes:
        arrive(table, leg)
        scout_on_the_way(table)
    if met:
        meet(table, Meeting(table.clock, "travelling"))
    stops = journey.pace == "brisk" or (journey.nights == "stop" and _day_is_done(table, journey))
    if stops or (stint.finishes and leg.label == journey.to):
        warn_of_the_push(table, after)
    if journey.pace == "brisk":
        table.interrupt("A brisk round cannot be kept up.")
    if stint.finishes:
        return "arrived"
    return "stuck" if journey.pace == "brisk" else "nearer"


def _allowance(scene: Scene, journey: Journey) -> Allowance:
    """A day's seconds on the road. Food that will spoil is not counted on."""

    def still_owed(label: str, price: int) -> int:
        width = _exactly(scene.setting(HEX_MILES).value)
        return PARTWAY.towards(scene, label).needs(width, price / width)

    food = lasting_food(scene) // len(present(scene)) if present(scene) else None
    daily = time_a_day(scene, journey)
    return Allowance(daily - scene.mark(ROAD, scene.group).total, daily, food, still_owed=still_owed)


OVERLAND = Overland(TEXT.id, Journey, _price, _cross, _day_is_done, CAMP.action, paces=_PACES, allowance=_allowance)

PARTS = (*PARTWAY.parts, *overland_parts(OVERLAND), *only(ON_HEXES, so_far))
