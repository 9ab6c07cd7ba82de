"""Exhaustion and rest, with the plain camp and plain meals."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.common.wording import counted
from wending.naming import listing
from wending.procedures.characters.conditions import heal
from wending.procedures.characters.sheets import sheet_mark
from wending.procedures.day.camp import makes_camp
from wending.procedures.day.plain_camp import PLAIN_CAMP
from wending.procedures.supplies.packs import stock
from wending.rulebooks.zones.text import TEXT
from wending.sdk import (
    HOUR,
    KEEPING_THE_DAY,
    Befell,
    Readout,
    Scene,
    Slept,
    Table,
    Widget,
    about,
    action,
    camp_parts,
    display,
    meal_parts,
    nights_sleep,
    offer,
    only,
    reaction,
    sleep,
)

EXHAUSTION_MEANS = TEXT.setting("exhaustion_means", str)
REST_HOURS = TEXT.setting("rest_hours", int)
"""The setting that this book cites for the length of a night's sleep, which `nights_sleep` gives."""

MEALS = TEXT.setting("meals_a_day", int)
INN_HEALING = TEXT.setting("inn_healing", int)

REST_REMOVES = TEXT.setting("rest_removes", int)
MOST_EXHAUSTION = 999
EXHAUSTION = sheet_mark("zones.exhaustion", Annotated[int, about("Exhaustion", ge=0, le=MOST_EXHAUSTION)], 0)


def exhaust(table: Table, amount: int) -> None:
    """Add to every member's exhaustion, or with a negative amount take from it."""
    if not amount:
        return
    for member in table.members:
        table.set_mark(EXHAUSTION, member, max(0, min(MOST_EXHAUSTION, table.mark(EXHAUSTION, member) + amount)))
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
    full = nights_sleep(table) // HOUR
    hours = args.hours or full
    why = table.setting(REST_HOURS).why(f"A full rest takes {full} h")
    table.tell_group(f"{table.group.name} settles down to rest for {hours} h.", why)
    sleep(table, hours * HOUR)


@reaction(Slept)
def recover(table: Table, slept: Slept) -> None:
    """Ease exhaustion after a full night's sleep, and at an inn heal too."""
    if slept.seconds < nights_sleep(table):
        return
    if tired := [member.name for member in table.members if table.mark(EXHAUSTION, member)]:
        less = table.setting(REST_REMOVES)
        exhaust(table, -less.value)
        why = less.why(f"A full rest removes {less.value} exhaustion")
        table.tell_group(f"{less.value} exhaustion less for {listing(tired)}.", why)
    if slept.shelter == "inn":
        _heal_at_the_inn(table)


def _heal_at_the_inn(table: Table) -> None:
    rate = table.setting(INN_HEALING)
    for member in table.members:
        level = max(1, member.level)
        if healed := heal(table, member.id, rate.value * level):
            why = rate.why(f"A night at an inn: {rate.value} × level {level}, up to full health")
            table.tell_group(f"{member.name} heals {healed}.", why)


@display("status")
def players_rest_offer(scene: Scene, _: str) -> Iterator[Widget]:
    """Offer a rest on a player's main screen. The GM has it on the Camp screen."""
    if scene.is_a_players:
        yield from _rest_offer(scene)


@display("camp")
def rest_offer(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.group.place:
        yield from _rest_offer(scene)


def _rest_offer(scene: Scene) -> Iterator[Widget]:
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
        text = f"{count} exhaustion"
        if means := scene.setting(EXHAUSTION_MEANS).value:
            text += f": {means}"
        yield Readout("tired", "Exhaustion", text, warn=True)


@display("recovery")
def by_morning(scene: Scene, who: str) -> Iterator[Widget]:
    count = scene.mark(EXHAUSTION, scene.world.characters[who])
    after = max(0, count - scene.setting(REST_REMOVES).value)
    yield Readout("rest", "By morning", f"Exhaustion {count} to {after}" if count else "Not exhausted")


PARTS = (
    *camp_parts(PLAIN_CAMP),
    EXHAUSTION,
    rest,
    rest_offer,
    players_rest_offer,
    *meal_parts(lambda scene: scene.setting(MEALS)),
    *only(KEEPING_THE_DAY, recover, rations_left, by_morning),
    how_exhausted,
)
