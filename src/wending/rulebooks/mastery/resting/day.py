"""Keeping the day: what is settled when the road ends, at dawn, and on waking."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.mapping.atlas import MapName, map_named, place_named
from wending.procedures.day.food import AT_THE_INN
from wending.procedures.day.night import sleep_underway, unfinished_night, unfinished_sleep
from wending.rulebooks.mastery.effects import end_span
from wending.rulebooks.mastery.jobs import FORAGED, do_jobs, report, tries
from wending.rulebooks.mastery.resting.larder import end_the_day, supper
from wending.rulebooks.mastery.resting.projects import WORKED, work_on_project
from wending.rulebooks.mastery.resting.recovery import is_wild, recover
from wending.rulebooks.mastery.resting.rests import (
    NO_REST_EXHAUSTED,
    RESTING,
    RestKind,
    counts_as,
    nights_sleep,
    rest_here,
)
from wending.rulebooks.mastery.road.pace import ROAD, Road, days_march
from wending.rulebooks.mastery.road.push import push_the_pace
from wending.rulebooks.mastery.roles import ROLES, is_active, post_of, those_as
from wending.rulebooks.mastery.sheet import TIERS, exhaust, people, tiers_of
from wending.sdk import (
    DAY,
    EITHER,
    KEEPING_THE_DAY,
    BeddedDown,
    Dawned,
    Mark,
    Place,
    Scene,
    Slept,
    Table,
    Widget,
    about,
    action,
    display,
    field_of,
    greatest,
    next_dawn,
    only,
    reaction,
    value,
)


class Resting(Struct, frozen=True):
    """Once begun, it is meant to last `until` some moment, and counts for the `day` that ends at that dawn."""

    kind: RestKind
    disturbed: bool = False
    danger: bool = False
    day: int = 0
    until: int = 0


RESTING_NOW: Mark[Resting | None] = Mark("mastery.resting", Resting | None, None, shared=EITHER)

RESTED_UNTIL = Mark("mastery.rested_until", int, 0, seen_by="group", shared=greatest())
"""On a group: the dawn that ends the day in which its last rest began, once that rest has counted."""

DANGER = Mark("mastery.danger", bool, False)
"""On a place."""


def leave_the_road(table: Table, *, in_camp: bool = False) -> None:
    """The travelling roles' work is settled at the day's worst pace, and then the pace itself."""
    road = table.mark(ROAD, table.group.id)
    if not road.total:
        return
    do_jobs(table, "travelling")
    for scout in those_as(table, "travelling", "scout"):
        report(table, scout, "travelling", "Stalking", "Orienteering", "Weather Sense")
    for member in people(table):
        if post_of(table, member.id, "travelling").role == "sage" or not is_active(table, member.id, "travelling"):
            work_on_project(table, member, bench=False)
    _tend_the_animals(table, road, in_camp=in_camp)
    push_the_pace(table, road)
    table.set_mark(ROAD, table.group.id, Road())


def _tend_the_animals(table: Table, road: Road, *, in_camp: bool) -> None:
    animals = [member for member in table.members if member.kind == "animal"]
    if not animals:
        return
    for teamster in (teamsters := those_as(table, "travelling", "teamster")):
        report(table, teamster, "travelling", "Riding")
    tended = [tries(table, each, "travelling", "Beast Lore", "tend the animals") for each in teamsters]
    tended += [
        tries(table, each, "camping", "Beast Lore", "tend the animals")
        for each in those_as(table, "camping", "animal_handler")
        if in_camp
    ]
    for animal in animals if road.total > days_march(table) and not any(tended) else ():
        table.tell_group(
            f"{animal.name} is Exhausted {exhaust(table, animal.id, 1)}.", ROLES.rules("A long day, and untended")
        )


@reaction(BeddedDown)
def bed_down(table: Table, planned: BeddedDown) -> None:
    if planned.seconds < nights_sleep(table):
        return
    group = table.group.id
    leave_the_road(table)
    supper(table)
    end_span(table, "adventuring_day")
    meant = table.mark(RESTING_NOW, group)
    if meant is None or meant.until:  # One that was begun and never finished has no bearing on this one.
        meant = Resting(_unplanned_rest(table))
    danger, until = table.mark(DANGER, str(table.group.place)), table.clock + planned.seconds
    table.set_mark(RESTING_NOW, group, replace(meant, danger=danger, day=next_dawn(table), until=until))
    for member in people(table) if table.mark(AT_THE_INN, group) is not None else ():
        work_on_project(table, member, bench=meant.kind == "good_night")


def _unplanned_rest(table: Table) -> RestKind:
    """What a sleep that this book did not begin counts as. One for which another book heals is only a Dungeon Rest."""
    if table.mark(AT_THE_INN, table.group.id) is not None:
        return "civilized"
    return "dungeon" if sleep_underway(table).heals else rest_here(table)


@reaction(Dawned)
def new_day(table: Table, _: Dawned) -> None:
    leave_the_road(table)
    end_the_day(table)
    for who in table.group.members:
        table.set_mark(FORAGED, who, False)
        table.set_mark(WORKED, who, False)
    resting = table.mark(RESTING_NOW, table.group.id)
    if resting is None and table.state.partial and unfinished_sleep(table):
        return  # No player is told what a sleep will count as, since the place may be dangerous.
    abed = resting is not None and (table.clock <= resting.until or unfinished_night(table) is not None)
    if table.mark(RESTED_UNTIL, table.group.id) < table.clock and not abed:
        table.set_mark(RESTING_NOW, table.group.id, None)
        _no_rest(table, "A day with no rest")


def _no_rest(table: Table, reason: str) -> None:
    table.warn(f"{reason} is {tiers_of(table.setting(NO_REST_EXHAUSTED).value)}.")
    for member in table.members:
        recover(table, member, "none", (RESTING.says(reason),), healed=True)


@reaction(Slept)
def wake(table: Table, slept: Slept) -> None:
    """Half a night or less is not the day's rest, so they can still take one before dawn."""
    group, resting = table.group.id, table.mark(RESTING_NOW, table.group.id)
    table.set_mark(RESTING_NOW, group, None)
    if resting is None:
        return
    if table.mark(RESTED_UNTIL, group) >= resting.day:
        table.tell_group("They have already had the good of a rest today.", RESTING.says("One rest counts in a day"))
    elif slept.seconds * 2 > nights_sleep(table):
        table.set_mark(RESTED_UNTIL, group, resting.day)
        _take_the_rest(table, resting, slept)
    elif resting.day <= table.clock:
        _no_rest(table, "Half a night's sleep or less")
    else:
        table.tell_group("That was too little sleep to be a rest.", RESTING.says("Half the sleep or less is No Rest"))


def _take_the_rest(table: Table, resting: Resting, slept: Slept) -> None:
    """A day's rest that was cut short is at best a night's, and a night's that was is disturbed."""
    kind, disturbed = resting.kind, resting.disturbed or slept.seconds < nights_sleep(table)
    if kind in ("civilized", "bed") and slept.seconds < DAY:
        kind = "good_night"
    table.consult_sheets([each.id for each in people(table) if each.hp < each.max_hp], TIERS["endurance"])
    for member in table.members:
        rest = counts_as(kind, danger=resting.danger, wild_kin=is_wild(table, member), interrupted=disturbed)
        recover(table, member, *rest, healed=slept.healed)


class Endanger(Struct, frozen=True):
    at: str
    map: MapName = ""
    danger: Annotated[bool, about("Dangerous to rest in")] = True


@action("danger", "Mark the danger", "skull", Endanger)
def endanger(table: Table, args: Endanger) -> None:
    place = place_named(map_named(table, args.map), args.at)
    table.set_mark(DANGER, str(place), args.danger)
    table.tell_gm(f"{place.label} is {'dangerous' if args.danger else 'safe'} to rest in.")


@display("place")
def danger_switch(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if scene.world.ground_at(place):
        yield value(
            scene,
            endanger,
            {"at": place.label, "map": place.map},
            field_of(endanger, "danger", scene.mark(DANGER, target)),
        )


PARTS = (RESTING_NOW, RESTED_UNTIL, DANGER, endanger, *only(KEEPING_THE_DAY, bed_down, new_day, danger_switch), wake)
