"""Which rolls fall due as a group travels or works, and the spending of its day."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from wending.content.procedure.rolls import Roll
from wending.engine.model.calendar import HOUR
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.game.kept import rules_of
from wending.game.rolls.making import is_skipped, make_roll, rolls_for
from wending.game.rolls.occasion import Occasion
from wending.game.rolls.outcomes import can_lose_the_way, keeps_to_the_way
from wending.game.switches.ground import Ground
from wending.game.travel.course import COURSE, will_stray
from wending.game.travel.today import SLACK, Today, keep_today, left_today, today, watch_length
from wending.game.upkeep.rest_days import exert

_DAY = "day"


def comes_first(scene: Scene, roll: Roll) -> bool:
    """Whether a roll is made before its step, and not on arriving."""
    return roll.before_moving or can_lose_the_way(rules_of(scene), roll)


def _intervals(scene: Scene, roll: Roll) -> Iterator[int]:
    """The seconds of travel after which a roll comes round again within a day."""
    if "watch" in roll.when:
        yield watch_length(scene)
    if "hours" in roll.when:
        yield roll.every * HOUR


def _until_next(scene: Scene, interval: int) -> int:
    spent = today(scene).spent
    return ((spent + SLACK) // interval + 1) * interval - spent


def longest_stint(scene: Scene, ground: Ground, most: int) -> int:
    """How much of `most` seconds can be travelled before a roll that comes first is due again."""
    first = (roll for roll in rolls_for(scene, "watch", "hours") if comes_first(scene, roll))
    intervals = (each for roll in first if not is_skipped(scene, roll, ground) for each in _intervals(scene, roll))
    return min([most, *(_until_next(scene, interval) for interval in intervals)])


def roll_before(table: Table, ground: Ground, hex_seconds: int | None, *, moving: bool = True) -> None:
    """Make the rolls that come before a step. `hex_seconds` is the time of a hex that is not yet begun.

    A group that is at work, and not `moving`, makes none that could lose the way.
    """
    rules = rules_of(table)
    kept_to_the_way: list[bool] = []
    for roll in rolls_for(table, "hex", "day", "watch", "hours"):
        steers = can_lose_the_way(rules, roll)
        if not comes_first(table, roll) or (steers and not moving):
            continue
        made: list[str] = []
        if "day" in roll.when:
            made += _make_once(table, roll, _DAY, Occasion("day", ground, left_today(table)))
        for interval in _intervals(table, roll):
            period = f"{interval}/{(today(table).spent + SLACK) // interval}"
            made += _make_once(table, roll, period, Occasion("watch", ground, _until_next(table, interval)))
        if "hex" in roll.when and hex_seconds is not None:
            made += make_roll(table, roll, Occasion("hex", ground, hex_seconds))
        if steers:
            kept_to_the_way += (keeps_to_the_way(rules, roll, outcome) for outcome in made)
    if kept_to_the_way and all(kept_to_the_way):
        _keep_to_the_way(table)


def _keep_to_the_way(table: Table) -> None:
    """Note that the group has passed its rolls for the way, which undoes a wrong turn earlier in this step."""
    if will_stray(table):
        why = rules_of(table).why("A later roll for the way is passed", "rolls")
        table.tell_gm(f"{table.group.name} had turned aside, and is back on course.", why)
    table.set_mark(COURSE, table.group, "passed")


def _make_once(table: Table, roll: Roll, period: str, occasion: Occasion) -> list[str]:
    """Make a roll unless it has been made for this period, and give its outcomes. One that is skipped is still due."""
    entry = (roll.name.casefold(), period)
    if entry in today(table).rolled:
        return []
    if outcomes := make_roll(table, roll, occasion):
        keep_today(table, structs.replace(today(table), rolled=(*today(table).rolled, entry)))
    return outcomes


def spend(table: Table, seconds: int) -> range:
    """Spend so many seconds of the day. Gives the seconds of the day for which rolls are now due."""
    day = today(table)
    spent = day.spent + seconds
    _pass(table, structs.replace(day, spent=spent, checked=spent, cut_short=False), seconds)
    return range(day.checked, spent)


def spend_delay(table: Table) -> None:
    """Spend as much lost time as the day has room for. Its rolls come with the next step's."""
    day = today(table)
    if seconds := min(day.delay, left_today(table)):
        _pass(table, structs.replace(day, spent=day.spent + seconds, delay=day.delay - seconds), seconds)


def _pass(table: Table, day: Today, seconds: int) -> None:
    keep_today(table, day)
    exert(table, seconds)
    table.pass_time(seconds)


def roll_after(table: Table, ground: Ground, span: range, usual_length: int, *, entered: bool) -> None:
    """Make the rolls for this `span` of a day of the `usual_length`, and for a hex if one was `entered`."""
    for roll in rules_of(table).procedure.rolls:
        if not comes_first(table, roll):
            if "day" in roll.when:
                _make_once(table, roll, _DAY, Occasion("day", ground))
            if "hex" in roll.when and entered:
                make_roll(table, roll, Occasion("hex", ground))
            for interval in _intervals(table, roll):
                for _ in _ended(span, 0, interval):
                    make_roll(table, roll, Occasion("watch", ground))
        for when, interval in (("forced_hour", HOUR), ("forced_watch", watch_length(table))):
            for nth in _ended(span, usual_length, interval) if when in roll.when else ():
                make_roll(table, roll, Occasion("forced", replace(ground, forced=True), nth=nth))
    spend_delay(table)


def _ended(span: range, since: int, interval: int) -> range:
    """The numbers, from 1, of the intervals after `since` that end within a span."""
    before, after = (max(0, moment + SLACK - since) // interval for moment in (span.start, span.stop))
    return range(before + 1, after + 1)
