"""Whether a group can go on into the next hex today, and what it does if it cannot."""

from msgspec.structs import replace

from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.game.kept import rules_of
from wending.game.switches.in_force import situation_here
from wending.game.text import TEXT
from wending.game.travel.allowance import slowest_speed
from wending.game.travel.camp import CAMP, rest_day
from wending.game.travel.cost import Cost
from wending.game.travel.journey import Journey
from wending.game.travel.marching import forced_length, rest_owed
from wending.game.travel.partway import Share
from wending.game.travel.today import SLACK, keep_today, left_today, today, usual_day
from wending.procedures.travel.leg import Crossed, Leg

TRAVEL = TEXT.rule("travel")


def time_left(scene: Scene, journey: Journey, cost: Cost) -> int:
    """The seconds that this journey can still use today. If the GM has overruled that, a hex's worth."""
    day = today(scene)
    if day.overruled:
        return max(left_today(scene), cost.seconds + day.delay, 1)
    if not cost.allowance:
        return 0
    return left_today(scene, forced_length(scene, cost) if journey.nights == "press_on" else 0)


def waits_for_tomorrow(scene: Scene, share: Share, cost: Cost, left: int) -> bool:
    """Whether a hex must wait because progress is not kept overnight, and only a fresh day could finish it."""
    if rules_of(scene).procedure.travel.carry_over or share.done:
        return False
    return left + SLACK < cost.seconds <= usual_day(scene) + SLACK


def held_up(table: Table, leg: Leg, journey: Journey, share: Share, cost: Cost) -> Crossed | None:
    """End the leg before it begins, if the group cannot set out. A journey that camps goes on afterwards."""
    day, left, camps = today(table), time_left(table, journey, cost), journey.nights == "camp"
    if not cost.allowance and not day.overruled:
        if table.sampling and slowest_speed(table, situation_here(table)).total:
            table.then(CAMP.action)  # A forecast waits out the weather, which in play is for the GM to say.
            return "nearer"
        return _stop(table, cost, f"{table.group.name} cannot travel as things stand.")
    if camps and not day.begun and rest_owed(table):
        table.then(rest_day)
        return "nearer"
    if left and (day.delay or not waits_for_tomorrow(table, share, cost, left)):
        return None
    if camps:
        table.then(CAMP.action)
        return "nearer"
    if left:
        return _stop(table, cost, f"Too little of the day is left to reach {leg.label}.", cut_short=True)
    advice = "Make camp."
    if journey.nights == "stop" and forced_length(table, cost) and not day.forced:
        advice = "Make camp, or press on."
    return _stop(table, cost, f"The day's travel is done. {advice}")


def _stop(table: Table, cost: Cost, reason: str, *, cut_short: bool = False) -> Crossed | None:
    """Stop a journey that is under way, or refuse one that is not. The GM can overrule that for the rest of the day."""
    if table.command.follows is None:
        table.require(False, f"{reason} {_cause(cost)}".strip(), TRAVEL)
        keep_today(table, replace(today(table), overruled=True))
        return None
    keep_today(table, replace(today(table), cut_short=cut_short))
    table.tell_group(f"{reason} The journey stops at {table.where}.", *cost.told)
    return "stuck"


def _cause(cost: Cost) -> str:
    """For a group that cannot move at all, the line of its sum that brought that about."""
    return "" if cost.allowance or len(cost.told) < 2 else f"{cost.told[-2].text}."
