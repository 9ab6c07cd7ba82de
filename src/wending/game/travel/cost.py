"""What a hex costs, to enter or to search, and how long that takes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction

from wending.content.procedure.values import OTHER, NumberByTerrain, exact
from wending.engine.model.calendar import HOUR, duration, half_up
from wending.engine.model.citation import Sum, Why
from wending.engine.rules.scene import Scene
from wending.game.kept import Rules, rules_of
from wending.game.situation import Situation, in_figures
from wending.game.switches.ground import Ground
from wending.game.switches.in_force import situation_on, situation_under, standings
from wending.game.travel.allowance import allowance_at, allowance_of, in_units, roughly, seconds_for, speed_given
from wending.maps.terrain import TERRAINS
from wending.procedures.travel.going import Going


@dataclass(frozen=True)
class Cost:
    """The `amount` of a day's `allowance` that something takes, and its time.

    - `why`: the whole sum.
    - `told`: the sum as the players are given it, which leaves out whatever is secret.
    """

    amount: Fraction
    allowance: Fraction
    seconds: int
    why: tuple[Why, ...]
    told: tuple[Why, ...]


def step_cost(scene: Scene, going: Going, ground: Ground, speed: int | None = None) -> Cost:
    """The cost of entering a hex, for the group or else for someone of this `speed`.

    A boat goes as in any campaign, unless the procedure has a switch for boats or a cost for open water.
    """
    if going.afloat and not _prices_boats(rules_of(scene), ground):
        if going.hours:
            return _in_fixed_hours(scene, ground, exact(going.hours.value), going.hours.why)
        ground = replace(ground, terrain=going.terrain, way="path")
    return _cost(scene, ground, None, speed)


def search_cost(scene: Scene, ground: Ground) -> Cost:
    """The cost of searching a hex, which is by default that of entering it by no way."""
    rules, wild = rules_of(scene), replace(ground, way="none")
    given = rules.procedure.travel.search_cost
    return _cost(scene, wild, None if given is None else _looked_up(rules, given, wild, "A search", "search_cost"))


def work_cost(scene: Scene, ground: Ground, amount: Sum[Fraction]) -> Cost:
    """The cost of work that takes so much of the day's allowance, whatever the ground."""
    return _cost(scene, ground, amount)


def _prices_boats(rules: Rules, ground: Ground) -> bool:
    cost = rules.procedure.travel.cost
    on_water = ground.terrain.going == "water"
    names_water = on_water and isinstance(cost, dict) and rules.key_for(cost, ground.terrain) not in (None, OTHER)
    return names_water or any(each.set_by == "boat" for each in rules.procedure.switches)


def _in_fixed_hours(scene: Scene, ground: Ground, hours: Fraction, cite: Callable[[str], Why]) -> Cost:
    allowance, seconds = allowance_of(scene, situation_on(scene, ground)).total, half_up(hours * HOUR)
    why = (cite(f"A hex takes {duration(seconds)}"),)
    return Cost(allowance * hours / rules_of(scene).procedure.travel.hours, allowance, seconds, why, why)


def _looked_up(rules: Rules, table: NumberByTerrain, ground: Ground, noun: str, key: str) -> Sum[Fraction]:
    """A terrain's entry in a table of costs. One that has none, as water need not, costs what plains do."""
    if isinstance(table, dict):
        entry = rules.key_for(table, ground.terrain) or rules.key_for(table, TERRAINS["plains"]) or ""
        amount, path = exact(table.get(entry, 1)), ("travel", key, entry)
    else:
        amount, path = exact(table), ("travel", key, "")
    text = f"{noun} of {ground.terrain.name}: {in_units(rules, amount)}"
    return Sum(amount, (rules.why(text, *path),))


def _cost(scene: Scene, ground: Ground, fixed: Sum[Fraction] | None, speed: int | None = None) -> Cost:
    """The cost of entering a hex, or of something whose amount is `fixed`."""
    stood = standings(scene, ground)
    situation = situation_under(scene, ground, stood)
    amount, allowance, seconds, why = _reckon(scene, situation, ground, fixed, speed)
    caps = tuple(line for each in stood for line in each.why)
    if not any(each.switch.is_secret for each in stood):
        return Cost(amount, allowance, seconds, caps + why, caps + why)
    _, _, expected, told = _reckon(scene, situation.as_known(), ground, fixed, speed)
    if expected != seconds:
        told = (*told[:-1], situation.rules.why(f"It proves to take {duration(seconds)}", "switches"))
    open_caps = tuple(line for each in stood if not each.switch.is_secret for line in each.why)
    return Cost(amount, allowance, seconds, caps + why, open_caps + told)


def _reckon(
    scene: Scene, situation: Situation, ground: Ground, fixed: Sum[Fraction] | None, speed: int | None
) -> tuple[Fraction, Fraction, int, tuple[Why, ...]]:
    """The amount, the allowance, the seconds and their lines."""
    rules, travel = situation.rules, situation.rules.procedure.travel
    hex = f"One {in_figures(exact(travel.hex_miles))}-mile hex"
    cost = fixed or situation.altered(_looked_up(rules, travel.cost, ground, hex, "cost"), "cost")
    if speed is None:
        allowance = allowance_of(scene, situation)
    else:
        allowance = allowance_at(situation, speed_given(situation, speed))
    amount = max(Fraction(0), cost.total)
    seconds = seconds_for(scene, amount, allowance.total)
    share = f"{in_units(rules, amount)}, at {roughly(allowance.total)} in {travel.hours} h: {duration(seconds)}"
    return amount, allowance.total, seconds, (*cost.why, *allowance.why, rules.why(share, "travel", "hours"))
