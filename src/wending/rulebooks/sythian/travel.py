"""Entering a hex."""

from dataclasses import replace as changed
from fractions import Fraction
from math import ceil
from typing import Annotated, Literal

from msgspec.structs import replace

from wending.engine.arguments import about
from wending.engine.calendar import HOUR
from wending.engine.daylight import is_night, next_dawn
from wending.engine.feature import Place
from wending.engine.scene import Scene
from wending.engine.setting import Mark
from wending.engine.table import Table
from wending.kit.going import Going
from wending.kit.journey import overland_parts
from wending.kit.lost import find_the_way, knows_the_place
from wending.kit.overland import Crossed, Leg, Overland, Travel
from wending.kit.wording import listing
from wending.rulebooks.sythian.activities import SLOW, those_who
from wending.rulebooks.sythian.budget import (
    DAY_RULE,
    begin_the_day,
    full_day,
    mind_the_cart,
    seconds_for,
    spend,
    today,
    transport_of,
)
from wending.rulebooks.sythian.camp import camp
from wending.rulebooks.sythian.cost import Cost, at_half_speed, bars_a_cart, ground_cost, in_weather
from wending.rulebooks.sythian.effort import EFFORT, effort_towards, what_is_left
from wending.rulebooks.sythian.meetings import meet, something_comes
from wending.rulebooks.sythian.navigate import DELAY, ENCOUNTER, NAVIGATING, ON_COURSE, navigate
from wending.rulebooks.sythian.night import NIGHT
from wending.rulebooks.sythian.push import count_the_cost, push_on
from wending.rulebooks.sythian.reconnoiter import search_on_the_way
from wending.rulebooks.sythian.survey import survey
from wending.rulebooks.sythian.text import TEXT

CHECKED_UNTIL = Mark("sythian.checked_until", int, 0)
"""On a group: the dawn after which its travel is checked for an encounter again."""


class Trek(Travel, frozen=True, kw_only=True):
    nights: Annotated[Literal["camp", "stop", "press_on"], about("Out of HA", "to press on is to push")] = "camp"
    keep: Annotated[bool, about("Keep 1 HA each day for camp")] = False
    landmark: Annotated[bool | None, about("A landmark in sight", gm=True, minor=True)] = None


def _by_cart(scene: Scene, going: Going) -> bool:
    return transport_of(scene) == "cart" and not going.afloat


def _barred(scene: Scene, going: Going) -> str | None:
    if going.barred:
        return "is water, which takes a boat"
    closed = _by_cart(scene, going) and bars_a_cart(scene, going.terrain.going, road=bool(going.way))
    return f"is {going.terrain.name}, which is closed to a cart off the road" if closed else None


def _cost(scene: Scene, going: Going) -> Cost:
    cost = ground_cost(
        scene, going.terrain.name, going.terrain.going, road=bool(going.way), cart=_by_cart(scene, going)
    )
    if going.hours:
        ha = ceil(Fraction(str(going.hours.value)) * HOUR / seconds_for(scene, 1))
        cost = Cost(ha, f"by boat {ha}", (going.hours.why(f"{going.hours.value:g} h by boat: {ha} HA"),))
    weather = scene.world.weather_for(scene.group)
    cost = in_weather(cost, weather.name, weather.severity)
    slow = [] if going.afloat else those_who(scene, *SLOW)
    return at_half_speed(cost, listing(each.name for each in slow)) if slow else cost


def _to_spend(scene: Scene, trek: Trek | None) -> int:
    day = today(scene)
    return max(0, day.left - bool(trek and trek.keep and trek.nights == "camp" and day.budget > 1))


def _day_is_done(scene: Scene, trek: Trek | None) -> str | None:
    if scene.mark(NIGHT, scene.group.id):
        return "The night is not over."
    if not _to_spend(scene, trek):
        return "The day's HA are spent."
    return "Night has fallen." if is_night(scene) else None


def _cross(table: Table, leg: Leg, trek: Trek) -> Crossed:
    if not begin_the_day(table).left and trek.nights == "press_on" and not today(table).pushes:
        push_on(table)
    if not _to_spend(table, trek):
        if trek.nights == "camp" and full_day(table)[0]:
            return "nearer"
        table.require(bool(table.command.follows), "There are no HA to travel with. Push, or make camp.", DAY_RULE)
        table.tell_group(f"There are no HA left to reach {leg.label}.")
        return "stuck"
    mind_the_cart(table, afloat=leg.going.afloat)
    survey(table)
    cost, effort = _cost(table, leg.going), effort_towards(table, leg.label)
    arriving = cost.ha - effort.spent <= _to_spend(table, trek)
    navigated = arriving and not (leg.going.way or effort.delayed)
    course = navigate(table, leg, trek.landmark) if navigated else ON_COURSE
    effort = replace(effort, delayed=effort.delayed or course == DELAY)
    cost = cost.plus("lost +1", effort.delayed, NAVIGATING.rules("Time lost finding the way: +1"))
    needed = max(0, cost.ha - effort.spent)
    spent = min(needed, _to_spend(table, trek))
    table.set_mark(EFFORT, table.group.id, replace(effort, spent=effort.spent + spent))
    met = _meets_something(table) or course == ENCOUNTER
    if course not in (ON_COURSE, DELAY, ENCOUNTER):
        to = Place(leg.to.map, course)
        leg = changed(leg, to=to, terrain=table.world.ground_at(to))
    _tell(table, leg, cost, effort.spent, spent)
    spend(table, spent)
    if spent == needed:
        _arrive(table, leg, on_course=navigated and course == ON_COURSE)
    if met:
        meet(table)
    count_the_cost(table)
    return "arrived" if spent == needed else "nearer"


def _tell(table: Table, leg: Leg, cost: Cost, before: int, spent: int) -> None:
    left, short = today(table).left - spent, cost.ha - before - spent
    kept = [DAY_RULE.rules(f"Already put towards it: {before}")] if before else []
    text = f"Towards {leg.words}: {spent} of {cost.ha - before} HA." if short > 0 else f"To {leg.words}: {spent} HA."
    table.tell_group(text, *leg.going.why, *cost.why, *kept)
    after = f"Only {spent} of that today. {what_is_left(left)}" if short > 0 else what_is_left(left)
    table.headline = f"{cost.ha} HA: {cost.words}. {after}"
    table.tally("travel", "HA", spent)
    if short > 0:
        table.warn(f"{leg.label} costs {cost.ha - before} HA, with {spent} to spend. {what_is_left(left)}")


def _meets_something(table: Table) -> bool:
    """One check for each day's travel."""
    if table.clock < table.mark(CHECKED_UNTIL, table.group.id):
        return False
    table.set_mark(CHECKED_UNTIL, table.group.id, next_dawn(table))
    return something_comes(table, "encounter", "The day's encounter check")


def _arrive(table: Table, leg: Leg, *, on_course: bool) -> None:
    recognised = knows_the_place(table, leg.to)
    table.move_group(leg.to, believes=leg.label)
    if on_course or recognised:
        find_the_way(table)
    search_on_the_way(table)


PARTS = (
    CHECKED_UNTIL,
    *overland_parts(
        Overland(TEXT.id, Trek, lambda scene, going, _: _cost(scene, going).ha, _cross, _day_is_done, camp, _barred)
    ),
)
