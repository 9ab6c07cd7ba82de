"""Pushing on when the day's HA are spent."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.procedures.characters.parting import part_with
from wending.procedures.characters.people import people
from wending.procedures.day.night import unfinished_night
from wending.procedures.travel.itinerary import resume
from wending.rulebooks.sythian.checks import flat_check
from wending.rulebooks.sythian.sheet import ENCUMBERED, fatigue, horses, is_fatigued, suffers
from wending.rulebooks.sythian.text import TEXT
from wending.rulebooks.sythian.travel.budget import PUSHING, TODAY, begin_the_day, today
from wending.rulebooks.sythian.travel.climate import warmth_of
from wending.rulebooks.sythian.travel.transport import transport_of
from wending.sdk import (
    KNOWN,
    ON_HEXES,
    Befell,
    Card,
    Character,
    Check,
    Cited,
    Climate,
    Group,
    Mark,
    NoArguments,
    Option,
    Scene,
    Sum,
    Table,
    Widget,
    action,
    display,
    offer,
    only,
)

PUSH_HA = TEXT.setting("push_ha", int)
_PUSH_DC = {"normal": "push_dc", "severe": "severe_push_dc", "extreme": "extreme_push_dc"}

Toll = Literal["fatigued", "encumbered", "dead"]


SPENT = Mark("sythian.spent", tuple[str, ...], (), on=Group, seen_by="group", shared=KNOWN)
"""The horses that will die when the activity is done."""


def push_dc(scene: Scene, climate: Climate) -> Cited[int]:
    return scene.setting(TEXT.setting(_PUSH_DC[climate], int))


def toll(*, horse: bool, fatigued: bool) -> Toll:
    """What failing the check to push would do to someone."""
    if not fatigued:
        return "fatigued"
    return "dead" if horse else "encumbered"


def push_check(who: str | None, bonus: Sum[int], dc: Cited[int], risk: str = "") -> Check[bool]:
    return flat_check(f"push/{who}", dc.why(f"Push, DC {dc.value}"), who, bonus, dc.value, risk)


def _why_not(scene: Scene) -> str:
    if left := today(scene).left:
        return f"There are still {left} HA to spend."
    spent = (each for each in people(scene) if suffers(each, ENCUMBERED))
    return next((f"{each.name} is Encumbered, and cannot push." for each in spent), "")


def can_push(scene: Scene) -> bool:
    return not _why_not(scene)


def push_on(table: Table) -> None:
    """Push for more HA. Everyone rolls, as do ridden horses, and the HA is gained whatever they roll."""
    day = begin_the_day(table)
    table.require(can_push(table), _why_not(table), PUSHING)
    pushers = [*people(table)]
    if transport_of(table) == "mounted":
        pushers += horses(table)
    dc = push_dc(table, table.world.weather_for(table.group).climate)
    table.headline = f"A flat check each, DC {dc.value}"
    passed = table.roll_all([push_check(each.id, warmth_of(table, each), dc, _risk(each)) for each in pushers])
    more = table.setting(PUSH_HA)
    table.set_mark(TODAY, table.group, replace(day, left=day.left + more.value, pushes=day.pushes + 1))
    meal = dict.fromkeys(why for each in pushers for why in warmth_of(table, each).why)
    table.tell_group(
        f"{table.group.name} pushes on, for {more.value} more HA.", dc.why(f"A flat check, DC {dc.value}", more), *meal
    )
    for member, ok in zip(pushers, passed, strict=True):
        if not ok:
            _pay(table, member)


def _toll_on(member: Character) -> Toll:
    return toll(horse=member.kind == "animal", fatigued=is_fatigued(member))


def _risk(member: Character) -> str:
    """What a member risks, in words. The horses share theirs, so that a preview gives the chance that any dies."""
    price = _toll_on(member)
    return "A horse dies" if price == "dead" else f"{member.name} is {price.capitalize()}"


def _pay(table: Table, member: Character) -> None:
    price = _toll_on(member)
    if price == "dead":
        table.set_mark(SPENT, table.group, tuple(dict.fromkeys((*table.mark(SPENT, table.group), member.id))))
        table.tell_group(f"{member.name} is running itself to death.")
        table.announce(Befell("dead_horse"))
    else:
        fatigue(table, member.id, price.capitalize())
        table.tell_group(f"{member.name} is {price.capitalize()}.")


@action(
    "push", "Push for 1 more HA", "tired", NoArguments, access="leader", holds="group", maps=("hex",), previews=True
)
def push(table: Table, _: NoArguments) -> None:
    push_on(table)
    resume(table)


def count_the_cost(table: Table) -> None:
    """Have the horses that were pushed too far fall, now that an activity has ended."""
    for horse in (each for each in table.mark(SPENT, table.group) if each in table.group.members):
        table.interrupt("A horse will fall.")
        table.then(fall, Fall(horse))
    table.set_mark(SPENT, table.group, ())


class Fall(Struct, frozen=True):
    horse: str


@action("fall", "A horse falls", "skull", Fall, access="follow-up", holds="group")
def fall(table: Table, args: Fall) -> None:
    if args.horse not in table.group.members:
        return
    horse, options = table.world.characters[args.horse], (Option("not yet", "Not yet"), Option("dead", "It dies"))
    if table.choose("death", f"{horse.name} has been pushed to death.", options) != "dead":
        table.tell_group(f"{horse.name} is still on its feet.")
        return
    before = transport_of(table)
    part_with(table, horse.id, "dead")
    if transport_of(table) != before:
        table.tell_group(f"{table.group.name} can no longer ride.")


@display("status")
def push_offer(scene: Scene, _: str) -> Iterator[Widget]:
    if not today(scene).left and not unfinished_night(scene):
        title = f"Push for {scene.setting(PUSH_HA).value} more HA"
        yield Card(
            "push", "Or push on", "tired", offers=(offer(scene, push, style="open", title=title),), importance="main"
        )


PARTS = (SPENT, push, fall, *only(ON_HEXES, push_offer))
