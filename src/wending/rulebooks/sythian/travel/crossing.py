"""Travel into the next hex, on the day's HA."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec.structs import replace

from wending.procedures.day.food import days_of_food
from wending.rulebooks.sythian.encounters.check import meet, meets_on_the_way
from wending.rulebooks.sythian.encounters.initiative import FORTIFIED
from wending.rulebooks.sythian.resting.camp import CAMP
from wending.rulebooks.sythian.resting.hunger import DIET, RATIONS_A_DAY
from wending.rulebooks.sythian.resting.jobs import JOB_HA
from wending.rulebooks.sythian.text import TEXT
from wending.rulebooks.sythian.travel.budget import DAY_RULE, begin_the_day, full_day, seconds_for, spend, today
from wending.rulebooks.sythian.travel.cost import step_cost, why_barred
from wending.rulebooks.sythian.travel.effort import EFFORT, ha_spent, put_towards, reasons_for
from wending.rulebooks.sythian.travel.navigate import DELAY_HA, keep_to_the_way, lose_the_way, with_delay
from wending.rulebooks.sythian.travel.push import can_push, count_the_cost, push_on
from wending.rulebooks.sythian.travel.reconnoiter import search_on_the_way
from wending.rulebooks.sythian.travel.survey import survey
from wending.rulebooks.sythian.travel.transport import mind_the_cart
from wending.sdk import (
    Allowance,
    Crossed,
    Going,
    Leg,
    Overland,
    Scene,
    Table,
    Travel,
    about,
    arrive,
    nightfall,
    overland_parts,
    tell_of_leg,
    veers,
)

_SPENT = "The day's HA are spent."
_WORTH_A_DETOUR = 4
"""The HA that the safest route will spend to save one check to navigate."""


class Trek(Travel, frozen=True, kw_only=True):
    nights: Annotated[Literal["camp", "stop", "press_on"], about("Out of HA", "Press on means a push")] = "camp"
    keep: Annotated[bool, about("Keep 1 HA each day for camp")] = False
    landmark: Annotated[bool | None, about("A landmark in sight", gm=True, minor=True)] = None


def _to_spend(scene: Scene, trek: Trek | None) -> int:
    """The HA that are left, less any that is kept for camp."""
    day, kept = today(scene), scene.setting(JOB_HA).value
    keeps = trek is not None and trek.keep and trek.nights == "camp" and day.budget > kept
    return max(0, day.left - kept) if keeps else day.left


def _day_is_done(scene: Scene, trek: Trek | None) -> str | None:
    if not _to_spend(scene, trek):
        return _SPENT
    return nightfall(scene)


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

    cost, effort = step_cost(table, leg.going), EFFORT.towards(table, leg.label)
    setback = None
    if effort.needs(cost.ha.total) <= most and not effort.delayed:
        leg = keep_to_the_way(table, leg, trek.landmark)
    if leg.navigation == "failed":
        setback, leg = lose_the_way(table, leg, veers(table, OVERLAND, leg, trek, begun=effort.spent > 0))
        cost, effort = step_cost(table, leg.going), replace(effort, delayed=setback == "delay")
    if effort.delayed:
        cost = with_delay(table, cost)
    stint = put_towards(table, effort, cost, most)
    met = meets_on_the_way(table) or setback == "encounter"

    tell_of_leg(table, leg, f"{ha_spent(stint)}.", *reasons_for(effort, cost), arrives=stint.finishes)
    spend(table, stint.spent)
    if stint.finishes:
        arrive(table, leg)
        search_on_the_way(table)
    if met:
        meet(table)
    count_the_cost(table)
    return "arrived" if stint.finishes else "nearer"


def _out_of_ha(table: Table, leg: Leg, trek: Trek) -> Crossed:
    """End a leg for want of HA. A journey that camps goes on tomorrow, if that has any; another stops or is refused."""
    if trek.nights == "camp" and full_day(table).total:
        return "nearer"
    under_way = table.command.follows is not None
    table.require(under_way, "There are no HA to travel with. Push, or make camp.", DAY_RULE)
    table.tell_group(f"There are no HA left to reach {leg.label}.")
    return "stuck"


def _price(scene: Scene, going: Going, _: Trek) -> int:
    return step_cost(scene, going).ha.total


def _safe_price(scene: Scene, going: Going, trek: Trek) -> int:
    """The price with a surcharge off the road, where the way can be lost."""
    return _price(scene, going, trek) + (0 if going.way else _WORTH_A_DETOUR)


def _allowance(scene: Scene, _: Trek) -> Allowance:
    def still_owed(label: str, price: int) -> int:
        effort = EFFORT.towards(scene, label)
        return effort.needs(price + scene.setting(DELAY_HA).value if effort.delayed else price)

    food = days_of_food(scene, scene.setting(RATIONS_A_DAY).value, DIET)
    return Allowance(today(scene).left, full_day(scene).total, food, Fraction(seconds_for(scene, 1)), still_owed)


_PACES = {"No pushing": {"nights": "camp"}, "Pushing each day": {"nights": "press_on"}}

OVERLAND = Overland(
    TEXT.id,
    Trek,
    _price,
    _cross,
    _day_is_done,
    CAMP.action,
    barred=why_barred,
    safe_price=_safe_price,
    paces=_PACES,
    foretold=(_SPENT,),
    allowance=_allowance,
)

PARTS = overland_parts(OVERLAND)
