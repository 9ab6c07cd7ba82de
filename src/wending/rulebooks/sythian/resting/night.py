"""The night's watches, and what may come during them."""

from wending.common.wording import listing
from wending.procedures.day.night import Night, begin_night, break_night, sleep_through
from wending.rulebooks.sythian.encounters import WATCHES, meet, something_comes
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import HOUR, TOTAL, Check, Scene, Shelter, Table, Why, duration, moment, next_dawn, parse, resting_on

SLEEP_HOURS = TEXT.setting("sleep_hours", int)


def nights_sleep(scene: Scene) -> int:
    """In seconds."""
    return scene.setting(SLEEP_HOURS).value * HOUR


def watches(scene: Scene, people: int) -> tuple[int, int, Why]:
    """The seconds in the whole night, and in one watch."""
    hours, sleep = scene.setting(SLEEP_HOURS), nights_sleep(scene)
    if people < 2:
        return sleep, 0, resting_on(WATCHES.rules(f"With nobody to share a watch: {hours.value} h, unwatched"), hours)
    watch = sleep // (people - 1)
    why = resting_on(WATCHES.says(f"{people} watches of {duration(watch)}"), hours)
    return sleep * people // (people - 1), watch, why


def turn_in(table: Table, watchers: list[str], shelter: Shelter) -> None:
    """The watches end at dawn, or later if the evening is too short for them."""
    length, watch, why = watches(table, len(watchers))
    night = Night(table.clock, max(next_dawn(table), table.clock + length), shelter)
    rota = [WATCHES.rules(f"In turn: {listing(table.world.characters[who].name for who in watchers)}")] if watch else []
    where = "in a proper campsite" if shelter == "campsite" else "rough"
    table.tell_group(f"{table.group.name} camps {where} at {table.where}, until {moment(night.until)}.", why, *rota)
    begin_night(table, night)
    if not (table.runs_here(TEXT.id, "hex") and something_comes(table, "night", "The night's encounter check")):
        sleep_through(table)
        return
    turn = _random_watch(table, len(watchers)) if watch else 0
    first_watch = night.until - length
    break_night(table, first_watch + turn * watch + (watch or length) // 2)
    meet(table, camp=True, watcher=watchers[turn] if watch else "")


def _random_watch(table: Table, count: int) -> int:
    """Counted from 0."""
    return table.roll(Check("watch", WATCHES.rules("Which watch"), parse(f"1d{count}"), TOTAL, 1)) - 1
