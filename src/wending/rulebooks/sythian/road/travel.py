"""Entering a hex."""

from dataclasses import replace as changed
from fractions import Fraction
from math import ceil
from typing import Annotated, Literal

from msgspec.structs import replace

from wending.maps.hex.map import Step
from wending.procedures.travel.going import on_foot
from wending.procedures.travel.lost import come_to, notice_the_land
from wending.rulebooks.sythian.encounters.check import meet, meets_on_the_way
from wending.rulebooks.sythian.encounters.initiative import FORTIFIED
from wending.rulebooks.sythian.resting.camp import CAMP
from wending.rulebooks.sythian.resting.jobs import JOB_HA
from wending.rulebooks.sythian.road.activities import dawdlers
from wending.rulebooks.sythian.road.budget import (
    DAY_RULE,
    begin_the_day,
    full_day,
    mind_the_cart,
    seconds_for,
    spend,
    today,
    transport_of,
)
from wending.rulebooks.sythian.road.cost import Cost, at_half_speed, bars_a_cart, ground_cost, in_weather
from wending.rulebooks.sythian.road.effort import effort_towards, put_towards
from wending.rulebooks.sythian.road.navigate import Course, navigate, with_delay
from wending.rulebooks.sythian.road.push import can_push, count_the_cost, push_on
from wending.rulebooks.sythian.road.reconnoiter import search_on_the_way
from wending.rulebooks.sythian.road.survey import survey
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import (
    HOUR,
    Crossed,
    Going,
    Leg,
    Overland,
    Place,
    Scene,
    Sum,
    Table,
    Travel,
    about,
    is_night,
    overland_parts,
)

_SPENT = "The day's HA are spent."
_WORTH_A_DETOUR = 4
"""The HA that the safest route will spend to save one check to navigate."""


class Trek(Travel, frozen=True, kw_only=True):
    nights: Annotated[Literal["camp", "stop", "press_on"], about("Out of HA", "Press on means a push")] = "camp"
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
        cost = Cost(Sum(ha, (going.hours.why(f"{going.hours.value:g} h by boat: {ha} HA"),)), f"by boat {ha}")
    weather = scene.world.weather_for(scene.group)
    cost = in_weather(scene, cost, weather.name, weather.severity)
    slow = {} if going.afloat else dawdlers(scene)
    return at_half_speed(scene, cost, slow) if slow else cost


def _to_spend(scene: Scene, trek: Trek | None) -> int:
    """The HA that are left, less any that is kept for camp."""
    day, kept = today(scene), scene.setting(JOB_HA).value
    keeps = trek is not None and trek.keep and trek.nights == "camp" and day.budget > kept
    return max(0, day.left - kept) if keeps else day.left


def _day_is_done(scene: Scene, trek: Trek | None) -> str | None:
    if not _to_spend(scene, trek):
        return _SPENT
    return "Night has fallen." if is_night(scene) else None


def _cross(table: Table, leg: Leg, trek: Trek) -> Crossed:
    """Put the day's HA towards the next hex, finding the way if they are enough to reach it."""
    day = begin_the_day(table)
    if trek.nights == "press_on" and not day.pushes and can_push(table):
        push_on(table)
    most = _to_spend(table, trek)
    if not most:
        return _out_of_ha(table, leg, trek)

    table.set_mark(FORTIFIED, table.group, False)
    mind_the_cart(table, afloat=leg.going.afloat)
    survey(table)

    cost, effort = _cost(table, leg.going), effort_towards(table, leg.label)
    course = Course("unchecked", leg.to)
    if effort.spent + most >= cost.ha.total and not leg.going.way and not effort.delayed:
        course = navigate(table, leg.to, trek.landmark, _barred)
        effort = replace(effort, delayed=course.outcome == "delay")
    if course.outcome == "veer" and not effort.spent:
        leg = _as_it_seems(table, leg, course.to)
        cost = _cost(table, leg.going)
    stint = put_towards(table, effort, with_delay(table, cost) if effort.delayed else cost, most)
    met = meets_on_the_way(table) or course.outcome == "encounter"

    table.tell_group(f"{'To' if stint.done else 'Towards'} {leg.words}: {stint.words}.", *leg.going.why, *stint.why)
    spend(table, stint.spent)
    if stint.done:
        come_to(table, course.to, leg.label, sure=course.outcome == "on course")
        if table.group.believes and leg.terrain != table.world.ground_at(course.to):
            notice_the_land(table)
        search_on_the_way(table)
    if met:
        meet(table)
    count_the_cost(table)
    return "arrived" if stint.done else "nearer"


def _as_it_seems(scene: Scene, leg: Leg, veer: Place) -> Leg:
    """A leg that veers, as the group takes it. Unseen land that costs the same passes for the hex that they meant."""
    terrain = scene.world.ground_at(veer)
    going = on_foot(scene, Step(None, terrain))
    if (
        scene.known.hex_at(Place(veer.map, leg.label))
        or _cost(scene, going).ha.total != _cost(scene, leg.going).ha.total
    ):
        return leg
    return changed(leg, going=going, terrain=terrain)


def _out_of_ha(table: Table, leg: Leg, trek: Trek) -> Crossed:
    """A journey that camps goes on tomorrow, if tomorrow has any HA. Another stops here, or never starts."""
    if trek.nights == "camp" and full_day(table).total:
        return "nearer"
    under_way = table.command.follows is not None
    table.require(under_way, "There are no HA to travel with. Push, or make camp.", DAY_RULE)
    table.tell_group(f"There are no HA left to reach {leg.label}.")
    return "stuck"


def _price(scene: Scene, going: Going, _: Trek) -> int:
    return _cost(scene, going).ha.total


def _safe_price(scene: Scene, going: Going, trek: Trek) -> int:
    """Off the road they can lose the way."""
    return _price(scene, going, trek) + (0 if going.way else _WORTH_A_DETOUR)


_PACES = {"No pushing": {"nights": "camp"}, "Pushing each day": {"nights": "press_on"}}

OVERLAND = Overland(TEXT.id, Trek, _price, _cross, _day_is_done, CAMP.action, _barred, _safe_price, _PACES, (_SPENT,))

PARTS = overland_parts(OVERLAND)
