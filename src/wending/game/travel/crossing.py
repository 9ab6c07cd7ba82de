"""Crossing a hex: the rolls before the step, as much of it as the day allows, and the rolls on arriving."""

from dataclasses import replace

from msgspec import structs

from wending.engine.rules.table import Table
from wending.game.switches.ground import Ground, ground_ahead, ground_here
from wending.game.switches.positions import PACE_TODAY
from wending.game.text import TEXT
from wending.game.travel.camp import CAMP, SPENT, day_is_done
from wending.game.travel.cost import Cost, step_cost
from wending.game.travel.course import COURSE, will_stray
from wending.game.travel.journey import Journey, adapt_field, other_paces, require_pace
from wending.game.travel.marching import begin_forced_march, begin_the_day
from wending.game.travel.partway import INTO_HEX, Share, next_stint
from wending.game.travel.planning import days_ahead, price, safe_price
from wending.game.travel.setting_out import held_up, time_left, waits_for_tomorrow
from wending.game.travel.straying import leg_as_taken
from wending.game.travel.telling import tell_of_the_stint
from wending.game.travel.timetable import longest_stint, roll_after, roll_before, spend
from wending.game.travel.today import keep_today, left_today, length_of_today, today
from wending.procedures.travel.leg import Crossed, Leg
from wending.procedures.travel.navigation import arrive
from wending.procedures.travel.overland import Overland
from wending.procedures.travel.parts import overland_parts
from wending.procedures.travel.progress import Stint


def _cross(table: Table, leg: Leg, journey: Journey) -> Crossed:
    """Put what the day has left towards the next hex."""
    ground, share = ground_ahead(table, leg, journey.pace), INTO_HEX.towards(table, leg.label)
    if stopped := held_up(table, leg, journey, share, step_cost(table, leg.going, ground)):
        return stopped
    ground = replace(ground, forced=not left_today(table))
    share = _set_out(table, leg, ground, share)

    cost = step_cost(table, leg.going, ground)
    lost, stint = _plan_stint(table, journey, ground, share, cost)
    if stint.finishes:
        if table.sampling and will_stray(table):
            keep_today(table, structs.replace(today(table), delay=today(table).delay + cost.seconds))
        meant, leg = leg, leg_as_taken(table, OVERLAND, leg, journey, begun=bool(share.done))
        if leg.going != meant.going:
            cost = step_cost(table, leg.going, replace(ground, terrain=leg.going.terrain))
    tell_of_the_stint(table, leg, ground, cost, stint, lost)

    usual_length = length_of_today(table)
    INTO_HEX.keep(table, stint.after)
    span = spend(table, lost + stint.spent)
    if stint.finishes:
        arrive(table, leg)
        here = ground_here(table)
        ground = replace(ground, terrain=here.terrain, region=here.region)
    roll_after(table, ground, span, usual_length, entered=stint.finishes)
    return "arrived" if stint.finishes else "nearer"


def _set_out(table: Table, leg: Leg, ground: Ground, share: Share) -> Share:
    """Pay what the day's travel costs, and make the rolls that come before the step, unless lost time comes first."""
    if INTO_HEX.kept(table).aim not in ("", leg.label):
        table.set_mark(COURSE, table.group, "unchecked")
    table.set_mark(PACE_TODAY, table.group, ground.pace)
    begin_the_day(table)
    if ground.forced:
        begin_forced_march(table)
    if today(table).delay:
        keep_today(table, structs.replace(today(table), marking_time=True))
        return share
    roll_before(table, ground, None if share.begun else step_cost(table, leg.going, ground).seconds)
    return structs.replace(share, begun=share.begun or not today(table).marking_time)


def _plan_stint(table: Table, journey: Journey, ground: Ground, share: Share, cost: Cost) -> tuple[int, Stint[Share]]:
    """Take what fits of the group's lost time, and work out the travel that follows it.

    A stint ends where a forced march would begin, and where a roll that comes first is due again.
    """
    day, left = today(table), time_left(table, journey, cost)
    most = longest_stint(table, ground, min(left, left_today(table) or left))
    lost = min(day.delay, most)
    keep_today(table, structs.replace(day, delay=day.delay - lost, marking_time=False))
    if day.marking_time or waits_for_tomorrow(table, share, cost, left - lost):
        most = lost
    return lost, next_stint(share, cost.seconds, most - lost)


OVERLAND = Overland(
    TEXT.id,
    Journey,
    price,
    _cross,
    day_is_done,
    CAMP.action,
    safe_price=safe_price,
    other_paces=other_paces,
    foretold=(SPENT,),
    allowance=days_ahead,
    check=lambda table, journey: require_pace(table, journey.pace),
    adapt_field=adapt_field,
)

PARTS = overland_parts(OVERLAND)
