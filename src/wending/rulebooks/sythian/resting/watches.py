"""The night's watches, and what may come during them."""

from collections.abc import Sequence
from functools import partial

from wending.naming import listing
from wending.rulebooks.sythian.encounters.check import meet, something_comes
from wending.rulebooks.sythian.encounters.meeting import WATCHES
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import (
    TOTAL,
    Character,
    Check,
    Intruder,
    Night,
    Scene,
    Shelter,
    Table,
    Why,
    duration,
    next_morning,
    nights_sleep,
    parse,
    resting_on,
    tell_of_the_camp,
)

SLEEP_HOURS = TEXT.setting("sleep_hours", int)
"""This book's key for the campaign's `nights_sleep`, by which its sums cite that."""


def watches(scene: Scene, people: int) -> tuple[int, int, Why]:
    """The seconds in a night that so many people watch in turn, the seconds in one watch, and the reason."""
    hours, sleep = scene.setting(SLEEP_HOURS), nights_sleep(scene)
    if people < 2:
        return sleep, 0, resting_on(WATCHES.rules(f"With nobody to share a watch: {hours.value} h, unwatched"), hours)
    watch = sleep // (people - 1)
    why = resting_on(WATCHES.says(f"{people} watches of {duration(watch)}"), hours)
    return sleep * people // (people - 1), watch, why


def set_the_watches(table: Table, watchers: Sequence[Character], shelter: Shelter) -> Night:
    """Plan the night and tell the group. The watches end at dawn, or later if the evening is too short for them."""
    length, watch, why = watches(table, len(watchers))
    if table.command.follows is None:
        table.tally("moon", "Watches take", length, duration)
    night = Night(table.clock, next_morning(table, at_least=length), shelter)
    reasons = [why]
    if watch:
        reasons.append(WATCHES.rules(f"In turn: {listing(each.name for each in watchers)}"))
    tell_of_the_camp(table, night, *reasons, manner="in a proper campsite" if shelter == "campsite" else "rough")
    return night


def _which_watch(table: Table, count: int) -> int:
    """The rolled watch, from 0, in which something comes. A forecast, which has no use for it, takes the first."""
    if table.sampling:
        return 0
    return table.roll(Check("watch", WATCHES.rules("Which watch"), parse(f"1d{count}"), TOTAL, 1)) - 1


def intruder_in(table: Table, night: Night, watchers: Sequence[Character]) -> Intruder | None:
    """Make the night's encounter check. What it brings comes halfway through a random watch, or an unwatched sleep."""
    if not (table.runs_here(TEXT.id, "hex") and something_comes(table, "night", "The night's encounter check")):
        return None
    length, watch, _ = watches(table, len(watchers))
    start = night.until - length
    if not watch:
        return Intruder(start + length // 2, partial(meet, camp=True))
    turn = _which_watch(table, len(watchers))
    return Intruder(start + turn * watch + watch // 2, partial(meet, camp=True, watcher=watchers[turn].id))
