"""Time that an effect takes or gives: from the day's travel in the open, and in turns underground."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.calendar import DAY, MINUTE, duration, half_up
from wending.engine.model.citation import Why
from wending.engine.rules.action import action
from wending.engine.rules.table import Table
from wending.game.kept import rules_of
from wending.game.rolls.occasion import Occasion, is_underground
from wending.game.switches.in_force import situation_on
from wending.game.travel.allowance import allowance_of, in_units, seconds_for
from wending.game.travel.today import keep_today, today


class Delay(Struct, frozen=True):
    seconds: int


@action("lose-time", "Lose time", "clock", Delay, access="follow-up", holds="group")
def lose_turns(table: Table, args: Delay) -> None:
    table.tell_group("", rules_of(table).why(f"Time lost: {duration(args.seconds)}", "dungeon", "turn_minutes"))
    table.pass_time(args.seconds)


def lose_time(table: Table, occasion: Occasion, amount: Fraction, why: Why, *, astray: bool) -> None:
    """Lose so many of the unit of travel, or underground so many turns, which pass once this command is done.

    A turn that is itself lost cannot lose another, or a run of them might never end.
    """
    if not is_underground(table):
        delay(table, _seconds(table, occasion, amount), in_units(rules_of(table), amount), why, astray=astray)
    elif table.command.action.rpartition(".")[2] != lose_turns.name:
        seconds = min(DAY, half_up(amount * rules_of(table).procedure.dungeon.turn_minutes * MINUTE))
        table.tell_group(f"{table.group.name} loses {duration(seconds)}.", why)
        table.then(lose_turns, Delay(seconds))


def delay(table: Table, seconds: int, words: str, why: Why, *, astray: bool) -> None:
    """Take time from the group's travel. It is spent as soon as a day has room for it."""
    keep_today(table, replace(today(table), delay=today(table).delay + seconds))
    table.tell_group(f"{table.group.name} loses {'its way, and with it ' if astray else ''}{words}.", why)


def gain_time(table: Table, occasion: Occasion, amount: Fraction, why: Why) -> None:
    """Add to today's travel, or in camp to tomorrow's. Underground there is none to add to."""
    if is_underground(table):
        return
    day, seconds, words = today(table), _seconds(table, occasion, amount), in_units(rules_of(table), amount)
    if occasion.in_camp:
        keep_today(table, replace(day, gained_tomorrow=day.gained_tomorrow + seconds))
    else:
        keep_today(table, replace(day, gained=day.gained + seconds))
    table.tell_group(f"{table.group.name} can go {words} further {'tomorrow' if occasion.in_camp else 'today'}.", why)


def _seconds(table: Table, occasion: Occasion, amount: Fraction) -> int:
    return max(0, seconds_for(table, amount, allowance_of(table, situation_on(table, occasion.ground)).total))


PARTS = (lose_turns,)
