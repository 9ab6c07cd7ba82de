"""Crossing a hex: the rolls before the step, as much of it as the day allows, and the rolls on arriving."""

from dataclasses import replace
from fractions import Fraction

from msgspec import structs

from wending.engine.model.calendar import duration
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.game.kept import rules_of
from wending.game.rolls.making import is_skipped, rolls_for
from wending.game.rolls.outcomes import can_lose_the_way
from wending.game.switches.ground import Ground, ground_ahead, ground_here, ground_of
from wending.game.switches.in_force import standings
from wending.game.switches.positions import PACE_TODAY, in_words, pace_switch
from wending.game.text import TEXT
from wending.game.travel.allowance import in_units
from wending.game.travel.camp import CAMP, SPENT, day_is_done
from wending.game.travel.cost import Cost, step_cost
from wending.game.travel.course import COURSE
from wending.game.travel.journey import Journey, adapt_field, other_paces, require_pace
from wending.game.travel.marching import begin_forced_march, begin_the_day, rest_owed
from wending.game.travel.partway import INTO_HEX, Share, next_stint
from wending.game.travel.setting_out import held_up, time_left, waits_for_tomorrow
from wending.game.travel.straying import leg_as_taken, will_stray
from wending.game.travel.timetable import longest_stint, roll_after, roll_before, spend
from wending.game.travel.today import SLACK, keep_today, left_today, length_of_today, today, usual_day
from wending.game.upkeep.daily_use import days_of_food
from wending.procedures.travel.allowance import Allowance
from wending.procedures.travel.going import Going
from wending.procedures.travel.leg import Crossed, Leg, tell_of_leg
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
    _tell_of_the_stint(table, leg, ground, cost, stint, lost)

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


def _tell_of_the_stint(table: Table, leg: Leg, ground: Ground, cost: Cost, stint: Stint[Share], lost: int) -> None:
    rules = rules_of(table)
    if not stint.spent and not stint.finishes:
        wasted = rules.why(f"Time lost: {duration(lost)}", "travel")
        table.tell_group(f"{table.group.name} gets no nearer to {leg.label}.", wasted)
        return
    why, took = list(cost.told), duration(stint.spent + lost)
    if cost.why == cost.told:
        took += f", {in_units(rules, cost.amount * stint.gained)}"
    if stint.gained != 1:
        why.append(rules.why(f"That is {_percent(stint.gained)} of the hex", "travel", "carry_over"))
    if lost:
        why.append(rules.why(f"Time lost: {duration(lost)}", "travel"))
    tell_of_leg(table, leg, f"{took}.", *why, pace=_unusual_pace(table, ground), arrives=stint.finishes)
    if cost.why != cost.told:
        table.tell_gm("", *cost.why)


def _percent(share: Fraction) -> str:
    return f"{round(share * 100)}%"


def _unusual_pace(scene: Scene, ground: Ground) -> str:
    """The pace that the group really goes at, in words, unless that is the usual one."""
    switch = pace_switch(rules_of(scene))
    for each in standings(scene, ground):
        if (
            each.switch is switch
            and each.position.name.casefold() != (switch.usual or switch.choices[0].name).casefold()
        ):
            return in_words(switch, each.position).lower()
    return ""


def _price(scene: Scene, going: Going, journey: Journey) -> int:
    return max(1, step_cost(scene, going, ground_of(going, journey.pace)).seconds)


def _safe_price(scene: Scene, going: Going, journey: Journey) -> int:
    """The price with half a day added wherever the way can be lost."""
    ground = ground_of(going, journey.pace)
    steering = (
        roll for roll in rolls_for(scene, "hex", "day", "watch", "hours") if can_lose_the_way(rules_of(scene), roll)
    )
    can_stray = any(not is_skipped(scene, roll, ground) for roll in steering)
    return _price(scene, going, journey) + (usual_day(scene) // 2 if can_stray else 0)


def _allowance(scene: Scene, _: Journey) -> Allowance:
    def still_owed(label: str, price: int) -> int:
        return INTO_HEX.towards(scene, label).needs(1, price)

    day = today(scene)
    left = 0 if rest_owed(scene) and not day.begun else max(0, left_today(scene) - day.delay)
    whole = not rules_of(scene).procedure.travel.carry_over
    return Allowance(
        left + SLACK * bool(left), usual_day(scene) + SLACK, days_of_food(scene), Fraction(1), still_owed, whole
    )


OVERLAND = Overland(
    TEXT.id,
    Journey,
    _price,
    _cross,
    day_is_done,
    CAMP.action,
    safe_price=_safe_price,
    other_paces=other_paces,
    foretold=(SPENT,),
    allowance=_allowance,
    check=lambda table, journey: require_pace(table, journey.pace),
    adapt_field=adapt_field,
)

PARTS = overland_parts(OVERLAND)
