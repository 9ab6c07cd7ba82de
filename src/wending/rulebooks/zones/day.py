"""Keeping the day: the march, exhaustion, rest and meals."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.common.wording import counted, listing
from wending.procedures.characters.conditions import heal
from wending.procedures.day.camp import makes_camp
from wending.procedures.day.plain_camp import PLAIN_CAMP
from wending.procedures.supplies.packs import stock
from wending.rulebooks.zones.text import TEXT
from wending.sdk import (
    HOUR,
    KEEPING_THE_DAY,
    ON_HEXES,
    Befell,
    Character,
    Group,
    Mark,
    Readout,
    Scene,
    Slept,
    Table,
    Widget,
    about,
    action,
    camp_parts,
    display,
    duration,
    greatest,
    meal_parts,
    nightfall,
    nights_sleep,
    offer,
    only,
    reaction,
    sleep,
)

EXHAUSTION_MEANS = TEXT.setting("exhaustion_means", str)
REST_HOURS = TEXT.setting("rest_hours", int)
"""This book's key for the campaign's `nights_sleep`, by which its sums cite that."""

MARCH_HOURS = TEXT.setting("march_hours", int)
MEALS = TEXT.setting("meals_a_day", int)
INN_HEALING = TEXT.setting("inn_healing", int)

REST_REMOVES = TEXT.setting("rest_removes", int)
MOST_EXHAUSTION = 999
EXHAUSTION = Mark(
    "zones.exhaustion",
    Annotated[int, about("Exhaustion", ge=0, le=MOST_EXHAUSTION)],
    0,
    on=Character,
    seen_by="group",
    sheet=True,
)


class Marched(Struct, frozen=True):
    """Time on the move since the last long halt, and when the group last stopped."""

    seconds: int = 0
    until: int = 0


MARCHED = Mark(
    "zones.marched",
    Marched,
    Marched(),
    on=Group,
    seen_by="group",
    shared=greatest(lambda each: each.until + each.seconds),
)


def _on_the_move(scene: Scene) -> int:
    marched = scene.mark(MARCHED, scene.group)
    return 0 if scene.clock - marched.until >= nights_sleep(scene) else marched.seconds


def march_left(scene: Scene) -> int:
    return max(0, scene.setting(MARCH_HOURS).value * HOUR - _on_the_move(scene))


def march(table: Table, seconds: int) -> None:
    table.set_mark(MARCHED, table.group, Marched(_on_the_move(table) + seconds, table.clock + seconds))
    table.pass_time(seconds)


def is_done(scene: Scene, _: object) -> str | None:
    if dark := nightfall(scene):
        return dark
    if not march_left(scene):
        return f"That makes {duration(_on_the_move(scene))} on the move."
    return None


def exhaust(table: Table, amount: int) -> None:
    for who in table.group.members if amount else ():
        table.set_mark(
            EXHAUSTION,
            table.world.characters[who],
            max(0, min(MOST_EXHAUSTION, table.mark(EXHAUSTION, table.world.characters[who]) + amount)),
        )
    if amount > 0:
        table.announce(Befell("fatigued"))


class Rest(Struct, frozen=True):
    hours: Annotated[int, about("Hours", ge=1, le=24)] | None = None


@action(
    "rest",
    "Rest",
    "rest",
    Rest,
    access="leader",
    holds="group",
    previews=True,
    summary=lambda rest: f"rest for {rest.hours} h" if rest.hours else "take a full rest",
)
def rest(table: Table, args: Rest) -> None:
    full = table.setting(REST_HOURS)
    hours, why = args.hours or full.value, full.why(f"A full rest takes {full.value} h")
    table.tell_group(f"{table.group.name} settles down to rest for {hours} h.", why)
    sleep(table, hours * HOUR)


@reaction(Slept)
def recover(table: Table, slept: Slept) -> None:
    if slept.seconds < nights_sleep(table):
        return
    if tired := [member.name for member in table.members if table.mark(EXHAUSTION, member)]:
        less = table.setting(REST_REMOVES)
        exhaust(table, -less.value)
        why = less.why(f"A full rest removes {less.value} exhaustion")
        table.tell_group(f"{less.value} exhaustion less for {listing(tired)}.", why)
    rate = table.setting(INN_HEALING)
    for member in table.members if slept.shelter == "inn" else ():
        if healed := heal(table, member.id, rate.value * max(1, member.level)):
            why = rate.why(f"A night at an inn: {rate.value} × level {max(1, member.level)}, up to full health")
            table.tell_group(f"{member.name} heals {healed}.", why)


@display("status")
def the_march(scene: Scene, _: str) -> Iterator[Widget]:
    yield Readout("travel", "March left", duration(march_left(scene)), warn=not march_left(scene))


@display("status")
def rest_offer(scene: Scene, _: str) -> Iterator[Widget]:
    if makes_camp(scene):
        title = "" if scene.keeps_the_day(TEXT.id) else f"Rest, by {TEXT.title}"
        yield offer(scene, rest, values={"hours": nights_sleep(scene) // HOUR}, title=title)


@display("member")
def rations_left(scene: Scene, who: str) -> Iterator[Widget]:
    if scene.setting(MEALS).value:
        yield Readout("food", "Food", counted(stock(scene, [who], "food"), "ration"))


@display("member")
def how_exhausted(scene: Scene, who: str) -> Iterator[Widget]:
    if count := scene.mark(EXHAUSTION, scene.world.characters[who]):
        means = scene.setting(EXHAUSTION_MEANS).value
        yield Readout("tired", "Exhaustion", f"{count} exhaustion" + (f": {means}" if means else ""), warn=True)


@display("recovery")
def by_morning(scene: Scene, who: str) -> Iterator[Widget]:
    count = scene.mark(EXHAUSTION, scene.world.characters[who])
    after = max(0, count - scene.setting(REST_REMOVES).value)
    yield Readout("rest", "By morning", f"Exhaustion {count} to {after}" if count else "Not exhausted")


PARTS = (
    *camp_parts(PLAIN_CAMP),
    EXHAUSTION,
    MARCHED,
    rest,
    *only(KEEPING_THE_DAY, *only(ON_HEXES, the_march)),
    rest_offer,
    *meal_parts(lambda scene: scene.setting(MEALS)),
    *only(KEEPING_THE_DAY, recover, rations_left, by_morning),
    how_exhausted,
)
