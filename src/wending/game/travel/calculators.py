"""The calculators for a hex, for getting lost and for an encounter. They run the rules that run in play."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Struct

from wending.content.calculator import Calculator, Reckoning
from wending.content.procedure.changes import Way
from wending.content.procedure.effects import Effect, Meet, RollAgain
from wending.content.procedure.rolls import Roll
from wending.engine.model.citation import Why
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table
from wending.game.kept import called, rules_of
from wending.game.rolls.making import MOST_SET_OFF, is_skipped, rolls_for, times_made
from wending.game.rolls.outcomes import SUCCESS, can_have, check_for, loses_the_way, outcomes_of
from wending.game.rolls.terms import Attempt
from wending.game.rolls.testing import Posed, pose
from wending.game.switches.ground import Ground, ground_of
from wending.game.switches.in_force import situation_on, standings
from wending.game.travel.cost import step_cost
from wending.game.travel.journey import require_pace
from wending.maps.hex.map import Step
from wending.maps.terrain import Look
from wending.procedures.travel.going import Going, by_boat, on_foot


class OnGround(Struct, frozen=True, kw_only=True):
    terrain: Annotated[Look, about("Terrain")] = "plains"
    way: Annotated[Way, about("Way")] = "none"
    pace: Annotated[str, line("Pace", "if the game has paces")] = ""


class OneHex(OnGround, frozen=True, kw_only=True):
    speed: Annotated[int, about("Speed", "the slowest member's", ge=1, le=1000)] | None = None


class WithModifier(OnGround, frozen=True, kw_only=True):
    modifier: Annotated[int, about("Modifier", "the roller's stat, if the roll has one", ge=-99, le=99)] = 0


def _going(table: Table, args: OnGround) -> Going:
    require_pace(table, args.pace)
    step = Step(args.terrain, args.terrain, None if args.way == "none" else args.way)
    return by_boat(table, step) or on_foot(table, step)


def _hex(table: Table, args: OneHex) -> Reckoning:
    going = _going(table, args)
    cost = step_cost(table, going, ground_of(going, args.pace), args.speed)
    if not cost.allowance:
        raise Denied("Nobody can travel at that speed.", argument="speed")
    return Reckoning({"seconds": cost.seconds}, going.why + cost.why)


def _chance_of(table: Table, args: WithModifier, wanted: Callable[[Effect], bool], yes: str, no: str) -> Reckoning:
    """Whether a step's rolls bring a `wanted` effect. Each is made as it first falls due by day."""
    rules, ground = rules_of(table), ground_of(_going(table, args), args.pace)
    able = [roll for roll in rolls_for(table, "hex", "day", "watch", "hours") if can_have(rules, roll, wanted)]
    due = [roll for roll in able if not is_skipped(table, roll, ground)]
    why: list[Why] = [line for each in standings(table, ground) for line in each.why]
    for roll in able:
        if roll in due:
            why += _posed(table, roll, ground, args).terms.why or [rules.why(roll.name, "rolls", roll.name)]
        else:
            why.append(rules.why(f"{roll.name} is not rolled here", "rolls", roll.name, "skip"))

    def brings_it(roll: Roll, depth: int = 0) -> bool:
        for _ in range(times_made(table, roll, ground) if depth < MOST_SET_OFF else 0):
            check = check_for(rules, roll, _posed(table, roll, ground, args), table.numbered_key(roll.name))
            for effect in outcomes_of(roll)[table.roll(check) if roll.dice or roll.rows else SUCCESS].effects:
                other = called(rules.procedure.rolls, effect.roll) if isinstance(effect, RollAgain) else None
                if wanted(effect) or (other and can_have(rules, other, wanted) and brings_it(other, depth + 1)):
                    return True
        return False

    def outcome() -> dict[str, str]:
        return {"outcome": yes if any(map(brings_it, due)) else no}

    return Reckoning({}, tuple(why) or (rules.why("No roll is made for that", "rolls"),), outcome)


def _posed(table: Table, roll: Roll, ground: Ground, args: WithModifier) -> Posed:
    attempt = Attempt(roll, roll.name, ("rolls", roll.name), modifier=args.modifier)
    return pose(table, situation_on(table, ground), attempt, "secret")


def _lost(table: Table, args: WithModifier) -> Reckoning:
    return _chance_of(table, args, loses_the_way, "lost", "on_course")


def _encounter(table: Table, args: WithModifier) -> Reckoning:
    return _chance_of(table, args, lambda effect: isinstance(effect, Meet), "encounter", "quiet")


PARTS = (
    Calculator("hex", "How long does a hex take?", OneHex, _hex),
    Calculator("lost", "Do they lose the way?", WithModifier, _lost, rolls=True),
    Calculator("encounter", "Is there an encounter?", WithModifier, _encounter, rolls=True),
)
