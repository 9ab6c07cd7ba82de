"""The log's line for a stint of travel, with its sum."""

from fractions import Fraction

from wending.engine.model.calendar import duration
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.game.kept import rules_of
from wending.game.switches.ground import Ground
from wending.game.switches.in_force import standings
from wending.game.switches.positions import in_words, pace_switch
from wending.game.travel.allowance import in_units
from wending.game.travel.cost import Cost
from wending.game.travel.partway import Share
from wending.procedures.travel.leg import Leg, tell_of_leg
from wending.procedures.travel.progress import Stint


def tell_of_the_stint(table: Table, leg: Leg, ground: Ground, cost: Cost, stint: Stint[Share], lost: int) -> None:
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
