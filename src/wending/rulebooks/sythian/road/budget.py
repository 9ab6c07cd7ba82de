"""The day's hexploration activities: how many there are, by what transport, and spending them."""

from collections.abc import Iterator
from math import ceil
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.procedures.supplies.loot import packs_at_hand, put_in_cache
from wending.procedures.supplies.packs import everyone, stow, take
from wending.rulebooks.sythian.goods import carried, is_a
from wending.rulebooks.sythian.sheet import ENCUMBERED, SMALL, SPEED, horses, people, suffers
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import (
    CHOSEN,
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

DAY_RULE, CARTS, RIDING, PUSHING = map(TEXT.rule, ("day", "cart", "mounted", "push"))
FEET_A_BAND, HA_A_BAND, MOST_HA, DAY_HOURS, CART_SPEED, RIDING_SPEED = (
    TEXT.setting(name, int)
    for name in ("feet_a_band", "ha_a_band", "most_ha", "day_hours", "cart_speed", "riding_speed")
)

ENCUMBERED_FEET = TEXT.setting("encumbered_feet", int)
LEAST_SPEED = TEXT.setting("least_speed", int)
SMALL_RIDERS = TEXT.setting("small_riders", int)

Transport = Literal["foot", "cart", "mounted"]


class Day(Struct, frozen=True):
    """The `budget` is that of going `by` this transport. `explored` is the seconds spent on HA since dawn."""

    by: Transport
    budget: int
    left: int
    pushes: int = 0
    explored: int = 0


def _how_far_gone(day: Day | None) -> tuple[float, int]:
    return (1 - day.left / (day.budget or 1), day.pushes) if day else (0, -1)


TRANSPORT = Mark("sythian.transport", Transport, "cart", on=Group, seen_by="group", shared=CHOSEN)
"""A group that has a horse and cart takes them, until it says otherwise."""

WAIVED = Mark("sythian.transport_waived", bool, False, on=Group, seen_by="group", shared=CHOSEN)
"""Whether the GM has let the group do without the means for its transport."""

TODAY = Mark("sythian.today", Day | None, None, on=Group, seen_by="group", shared=greatest(_how_far_gone))
"""None until the day is begun. So far it follows the group as it is, and from then on it is fixed."""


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


def lacking(scene: Scene, transport: Transport) -> str | None:
    """What stops the group from travelling this way."""
    if transport == "cart":
        wants = ["a horse"] * (not horses(scene)) + ["a cart"] * (not carried(scene, "cart", packs_at_hand(scene)))
        return f"That takes {' and '.join(wants)}." if wants else None
    small = sum(scene.mark(SMALL, member) for member in people(scene))
    needed = len(people(scene)) - small + ceil(small / scene.setting(SMALL_RIDERS).value)
    if transport == "mounted" and len(horses(scene)) < needed:
        return f"Riding takes {needed} horses, and there are {len(horses(scene))}."
    return None


def transport_of(scene: Scene) -> Transport:
    """What was chosen, while the group still has the means."""
    chosen = scene.mark(TRANSPORT, scene.group)
    return "foot" if lacking(scene, chosen) and not scene.mark(WAIVED, scene.group) else chosen


def full_day(scene: Scene) -> Sum[int]:
    """The HA that the slowest member's Speed gives."""
    by = transport_of(scene)
    speeds = [
        speed_by(scene, by, scene.mark(SPEED, each), encumbered=suffers(each, ENCUMBERED)) for each in people(scene)
    ]
    usual = speed_by(scene, by, SPEED.default, encumbered=False)
    return activities_at(scene, min(speeds, key=lambda speed: speed.total, default=usual))


def today(scene: Scene) -> Day:
    """A change of transport, chosen or not, keeps the share of the day that is left."""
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
    return count * scene.setting(DAY_HOURS).value * HOUR // (today(scene).budget or scene.setting(HA_A_BAND).value)


def spend(table: Table, count: int) -> None:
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


def mind_the_cart(table: Table, *, afloat: bool) -> None:
    """On setting out: it is hitched up if the group goes by cart, and otherwise left here."""
    hitched = transport_of(table) == "cart" and not afloat
    for holder in packs_at_hand(table):
        for item in (each for each in table.world.pack(holder) if is_a(each.name, "cart")):
            if hitched and not carried(table, "cart"):
                stow(table, table.group.id, take(table, holder, item, 1))
            elif not hitched and holder in everyone(table):
                table.warn(f"The cart will be left at {table.where}.")
                put_in_cache(table, take(table, holder, item, item.count))


@display("status")
def the_budget(scene: Scene, _: str) -> Iterator[Widget]:
    day = today(scene)
    yield Readout("travel", "HA left", f"{day.left} of {day.budget}", warn=not day.left)
    if horses(scene):
        yield value_offer(scene, set_transport, {}, field_of(set_transport, "by", transport_of(scene)))


PARTS = (TRANSPORT, WAIVED, TODAY, set_transport, new_day, *only(ON_HEXES, the_budget))
