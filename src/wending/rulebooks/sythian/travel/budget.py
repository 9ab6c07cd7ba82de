"""The day's hexploration activities: how many there are, by what transport, and spending them."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.procedures.characters.people import people
from wending.rulebooks.sythian.sheet import ENCUMBERED, SPEED, horses, suffers
from wending.rulebooks.sythian.text import TEXT
from wending.rulebooks.sythian.travel.transport import (
    CARTS,
    RIDING,
    TRANSPORT,
    WAIVED,
    Transport,
    lacking,
    transport_of,
)
from wending.sdk import (
    HOUR,
    ON_HEXES,
    Dawned,
    Group,
    Mark,
    Readout,
    Scene,
    Sum,
    Table,
    Widget,
    about,
    action,
    display,
    field_of,
    greatest,
    only,
    reaction,
    value_offer,
)

DAY_RULE = TEXT.rule("day")
PUSHING = TEXT.rule("push")
FEET_A_BAND, HA_A_BAND, MOST_HA, DAY_HOURS, CART_SPEED, RIDING_SPEED = (
    TEXT.setting(name, int)
    for name in ("feet_a_band", "ha_a_band", "most_ha", "day_hours", "cart_speed", "riding_speed")
)

ENCUMBERED_FEET = TEXT.setting("encumbered_feet", int)
LEAST_SPEED = TEXT.setting("least_speed", int)


class Day(Struct, frozen=True):
    """A day's HA: the `budget` of going `by` this transport, and those `left`.

    `explored` is the seconds spent on HA since dawn.
    """

    by: Transport
    budget: int
    left: int
    pushes: int = 0
    explored: int = 0


def _how_far_gone(day: Day | None) -> tuple[float, int]:
    return (1 - day.left / (day.budget or 1), day.pushes) if day else (0, -1)


TODAY = Mark("sythian.today", Day | None, None, on=Group, seen_by="group", shared=greatest(_how_far_gone))
"""The group's HA, once its day is begun. Until then they follow the group as it is."""


def speed_by(scene: Scene, transport: Transport, own: int, *, encumbered: bool) -> Sum[int]:
    """The Speed, by this transport, of someone whose Speed on foot is `own`."""
    if transport != "foot":
        fixed = scene.setting(CART_SPEED if transport == "cart" else RIDING_SPEED)
        how = "With a cart" if transport == "cart" else "Riding"
        return Sum(fixed.value, (fixed.why(f"{how}: Speed {fixed.value}"),))
    speed = Sum(own, (DAY_RULE.says(f"Speed {own}"),))
    if not encumbered:
        return speed
    less, least = scene.setting(ENCUMBERED_FEET), scene.setting(LEAST_SPEED)
    slowed = min(own, max(least.value, own - less.value))
    return speed.plus(slowed - own, less.why(f"Encumbered: Speed {slowed}", least))


def activities_at(scene: Scene, speed: Sum[int]) -> Sum[int]:
    """The HA in a day at this Speed."""
    band, each, most = (scene.setting(setting) for setting in (FEET_A_BAND, HA_A_BAND, MOST_HA))
    count = min(most.value, speed.total // band.value * each.value)
    return Sum(count, (*speed.why, band.why(f"At {speed.total} ft: {count} HA", each, most)))


def full_day(scene: Scene) -> Sum[int]:
    """The HA that the slowest member's Speed gives."""
    by = transport_of(scene)
    speeds = [
        speed_by(scene, by, scene.mark(SPEED, each), encumbered=suffers(each, ENCUMBERED)) for each in people(scene)
    ]
    usual = speed_by(scene, by, SPEED.default, encumbered=False)
    return activities_at(scene, min(speeds, key=lambda speed: speed.total, default=usual))


def today(scene: Scene) -> Day:
    """The group's HA today. A change of transport, chosen or not, keeps the share of the day that is left."""
    day, by = scene.mark(TODAY, scene.group), transport_of(scene)
    if day and day.by == by:
        return day
    budget = full_day(scene).total
    if day is None or not (day.budget or day.pushes):
        return Day(by, budget, budget)
    return replace(day, by=by, budget=budget, left=day.left * budget // day.budget if day.budget else day.left)


def begin_the_day(table: Table) -> Day:
    """Fix the day's HA, if that is not yet done."""
    if table.mark(TODAY, table.group) is None:
        if transport_of(table) == "foot":
            table.consult_sheets([each.id for each in people(table)], SPEED)
        table.tell_group("", *full_day(table).why)
        table.set_mark(TODAY, table.group, today(table))
    return today(table)


def seconds_for(scene: Scene, count: int) -> int:
    """How long so many HA take, at today's rate."""
    return count * scene.setting(DAY_HOURS).value * HOUR // (today(scene).budget or scene.setting(HA_A_BAND).value)


def spend(table: Table, count: int) -> None:
    """Spend so many HA, and the time that they take."""
    day, seconds = begin_the_day(table), seconds_for(table, count)
    table.set_mark(TODAY, table.group, replace(day, left=max(0, day.left - count), explored=day.explored + seconds))
    table.pass_time(seconds)


@reaction(Dawned)
def new_day(table: Table, _: Dawned) -> None:
    table.set_mark(TODAY, table.group, None)


class SetTransport(Struct, frozen=True):
    by: Annotated[Transport, about("Transport")]


@action(
    "transport",
    "Change transport",
    "cart",
    SetTransport,
    access="leader",
    holds="group",
    summary=lambda args: f"go by {args.by}",
)
def set_transport(table: Table, args: SetTransport) -> None:
    wanting = lacking(table, args.by)
    table.require(wanting is None, wanting or "", CARTS if args.by == "cart" else RIDING)
    table.set_mark(TRANSPORT, table.group, args.by)
    table.set_mark(WAIVED, table.group, wanting is not None)
    words = {"foot": "goes on foot", "cart": "goes by cart", "mounted": "rides"}[args.by]
    table.tell_group(f"{table.group.name} {words}, with {today(table).left} HA left.", *full_day(table).why)


@display("status")
def the_budget(scene: Scene, _: str) -> Iterator[Widget]:
    day = today(scene)
    yield Readout("travel", "HA left", f"{day.left} of {day.budget}", warn=not day.left)
    if horses(scene):
        yield value_offer(
            scene,
            set_transport,
            {},
            field_of(set_transport, "by", transport_of(scene)),
            importance="ordinary" if scene.by else "folded",
        )


PARTS = (TODAY, set_transport, new_day, *only(ON_HEXES, the_budget))
