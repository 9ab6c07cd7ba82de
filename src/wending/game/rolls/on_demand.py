"""Rolls that are made when someone asks for them, such as a hunt, and the time that they take."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from msgspec import Struct

from wending.content.procedure.rolls import Roll
from wending.content.procedure.values import exact
from wending.engine.model.calendar import HOUR, MINUTE, duration, half_up
from wending.engine.model.citation import Sum
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.rulebook import ON_ITS_MAPS, only
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.game.kept import called, rules_of
from wending.game.rolls.making import is_skipped, make_roll, require_rollers, rolls_for
from wending.game.rolls.occasion import here_and_now, is_underground
from wending.game.rolls.throwing import is_the_gms_to_call
from wending.game.switches.in_force import ground_today
from wending.game.travel.allowance import in_units
from wending.game.travel.cost import Cost, work_cost
from wending.game.travel.partway import AT_WORK
from wending.game.travel.work import Work, do_work
from wending.procedures.day.interruptions import Unfinished


class Demand(Struct, frozen=True):
    roll: Annotated[str, line("Roll", blank=False)]


def _on_demand(scene: Scene) -> list[Roll]:
    """The rolls that the viewer can ask for here."""
    rolls = rolls_for(scene, "dungeon_demand" if is_underground(scene) else "demand")
    return [roll for roll in rolls if scene.by is None or not is_the_gms_to_call(roll)]


@action(
    "make-roll",
    "Make a roll",
    "dice",
    Demand,
    access="leader",
    holds="group",
    previews=True,
    summary=lambda args: f"roll for {args.roll}",
)
def roll_on_demand(table: Table, args: Demand) -> None:
    """Spend a roll's cost, and make it."""
    roll, believed = called(_on_demand(table), args.roll), table.believed()
    if roll is None:
        names = ", ".join(each.name for each in _on_demand(table)) or "none"
        raise Denied(f"There is no roll called “{args.roll}” to ask for here. There are: {names}.", argument="roll")
    require_rollers(table, roll)
    if is_skipped(believed, roll, ground_today(believed)):
        raise Denied(f"{roll.name} is not rolled here, as things stand.")

    def finish(table: Table) -> None:
        make_roll(table, roll, here_and_now(table, "demand"))

    if is_underground(table):
        _spend_turns(table, roll)
        finish(table)
    else:
        rest = Unfinished.of(roll.name, "It is only partly done.", roll_on_demand, args)
        do_work(table, Work(f"stops for {roll.name.lower()}", _cost(table, roll), AT_WORK, rest, finish))


def _spend_turns(table: Table, roll: Roll) -> None:
    rules = rules_of(table)
    turn = rules.procedure.dungeon.turn_minutes
    seconds = half_up(exact(roll.cost) * turn * MINUTE + exact(roll.hours) * HOUR)
    why = rules.why(f"A turn is {turn} min", "dungeon", "turn_minutes")
    if seconds:
        table.tell_group(f"{roll.name} takes {duration(seconds)}.", why)
        table.pass_time(seconds)


def _cost(scene: Scene, roll: Roll) -> Cost:
    rules, amount, fixed = rules_of(scene), exact(roll.cost), half_up(exact(roll.hours) * HOUR)
    hours = (rules.why(f"{roll.name}: {duration(fixed)}", "rolls", roll.name, "hours"),) if fixed else ()
    price = Sum(amount, (rules.why(f"{roll.name}: {in_units(rules, amount)}", "rolls", roll.name, "cost"),))
    cost = work_cost(scene, ground_today(scene), price)
    if not amount:
        return replace(cost, seconds=fixed, why=hours, told=hours)
    return replace(cost, seconds=cost.seconds + fixed, why=cost.why + hours, told=cost.told + hours)


@display("status")
def demand_offers(scene: Scene, _: str) -> Iterator[Widget]:
    for roll in _on_demand(scene):
        yield offer(scene, roll_on_demand, {"roll": roll.name}, title=roll.name)


PARTS = (roll_on_demand, *only(ON_ITS_MAPS, demand_offers))
