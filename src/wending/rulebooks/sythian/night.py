"""The night's watches, and what may come during them."""

from msgspec import Struct
from msgspec.structs import replace

from wending.dice.notation import parse
from wending.dice.readings import TOTAL
from wending.engine.calendar import HOUR, duration, moment, time_of
from wending.engine.citation import Why
from wending.engine.daylight import next_dawn
from wending.engine.happenings import BeddedDown, Entered, Shelter, Slept
from wending.engine.questions import Check
from wending.engine.rulebook import reaction
from wending.engine.setting import Mark
from wending.engine.table import Table
from wending.kit.wording import listing
from wending.rulebooks.sythian.meetings import WATCHES, meet, something_comes
from wending.rulebooks.sythian.text import TEXT

SLEEP = 8 * HOUR


class Night(Struct, frozen=True):
    """The group has had `slept` seconds of it."""

    since: int
    until: int
    shelter: Shelter
    slept: int = 0


NIGHT: Mark[Night | None] = Mark("sythian.night", Night | None, None, seen_by="group")
"""On a group: a night that has been broken, and is still to be slept out."""


def watches(people: int) -> tuple[int, int, Why]:
    """The seconds in the whole night, and in one watch."""
    if people < 2:
        return SLEEP, 0, WATCHES.rules("With nobody to share a watch: 8 h, unwatched")
    watch = SLEEP // (people - 1)
    return SLEEP * people // (people - 1), watch, WATCHES.says(f"{people} watches of {duration(watch)}")


def turn_in(table: Table, watchers: list[str], shelter: Shelter) -> None:
    """The watches end at dawn, or later if the evening is too short for them."""
    length, watch, why = watches(len(watchers))
    night = Night(table.clock, max(next_dawn(table), table.clock + length), shelter)
    rota = [WATCHES.rules(f"In turn: {listing(table.world.characters[who].name for who in watchers)}")] if watch else []
    where = "in a proper campsite" if shelter == "campsite" else "rough"
    table.tell_group(f"{table.group.name} camps {where} at {table.where}, until {moment(night.until)}.", why, *rota)
    table.set_mark(NIGHT, table.group.id, night)
    table.announce(BeddedDown(night.until - night.since))
    if not (table.runs_here(TEXT.id, "hex") and something_comes(table, "night", "The night's encounter check")):
        sleep_on(table, night)
        return
    turn = _random_watch(table, len(watchers)) if watch else 0
    first_watch = night.until - length
    _sleep(table, night, until=first_watch + turn * watch + (watch or length) // 2)
    table.tell_group(f"The night is broken at {time_of(table.clock)}.")
    meet(table, camp=True, watcher=watchers[turn] if watch else "")


def _random_watch(table: Table, count: int) -> int:
    """Counted from 0."""
    return table.roll(Check("watch", WATCHES.rules("Which watch"), parse(f"1d{count}"), TOTAL, 1)) - 1


def _sleep(table: Table, night: Night, until: int, *, interruptible: bool = False) -> None:
    slept = table.pass_time(max(0, until - table.clock), interruptible=interruptible)
    table.set_mark(NIGHT, table.group.id, replace(night, slept=night.slept + slept))


def sleep_on(table: Table, night: Night) -> None:
    _sleep(table, night, night.until, interruptible=True)
    if table.clock >= night.until:
        table.announce(Slept(night.until - night.since, night.shelter))


@reaction(Entered)
def give_up_the_night(table: Table, _: Entered) -> None:
    if night := table.mark(NIGHT, table.group.id):
        table.announce(Slept(night.slept, "rough"))


@reaction(Slept)
def end_the_night(table: Table, _: Slept) -> None:
    table.set_mark(NIGHT, table.group.id, None)


PARTS = (NIGHT, give_up_the_night, end_the_night)
