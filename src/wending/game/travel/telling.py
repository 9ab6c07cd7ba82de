"""The log's line for a stint of travel, with its sum."""

from wending.engine.model.calendar import duration
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.game.kept import rules_of
from wending.game.switches.ground import Ground
from wending.game.switches.in_force import standings
from wending.game.switches.positions import in_words, pace_switch, usual_position
from wending.game.travel.allowance import in_units
from wending.game.travel.cost import Cost
from wending.game.travel.partway import Share
from wending.procedures.travel.leg import Leg, tell_of_leg
from wending.procedures.travel.progress import Stint


def tell_of_the_stint(table: Table, leg: Leg, ground: Ground, cost: Cost, stint: Stint[Share], lost: int) -> None:
    """Tell the group of a stint, after so many `lost` seconds. The GM alone gets any part of its sum that is secret."""
    rules = rules_of(table)
    wasted = [rules.why(f"Time lost: {duration(lost)}", "travel")] if lost else []
    if not stint.spent and not stint.finishes:
        if wasted:
            table.tell_group(f"{table.group.name} gets no nearer to {leg.label}.", *wasted)
        return
    why, took = list(cost.told), duration(stint.spent)
    if cost.why == cost.told:
        took += f", {in_units(rules, cost.amount * stint.gained)}"
    if lost:
        took += f", after {duration(lost)} lost"
    if stint.gained != 1:
        why.append(rules.why(f"That is {round(stint.gained * 100)}% of the hex", "travel", "carry_over"))
    tell_of_leg(table, leg, f"{took}.", *why, *wasted, pace=_unusual_pace(table, ground), arrives=stint.finishes)
    if cost.why != cost.told:
        table.tell_gm("", *cost.why)


def _unusual_pace(scene: Scene, ground: Ground) -> str:
    """The pace that the group really goes at, in words, unless that is the usual one."""
    switch = pace_switch(rules_of(scene))
    for each in standings(scene, ground):
        if each.switch is switch and each.position != usual_position(switch):
            return in_words(switch, each.position).lower()
    return ""
