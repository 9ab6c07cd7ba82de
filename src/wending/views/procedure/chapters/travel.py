"""The day's travel in words."""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.content.procedure.shape import Procedure
from wending.content.procedure.terrains import counted_as
from wending.content.procedure.travel import ForcedMarch, SpeedBand, Travel
from wending.content.procedure.values import exact
from wending.maps.terrain import TERRAINS
from wending.views.procedure.by_terrain import spread, terrain_cells
from wending.views.procedure.chapters.effects import effect_list
from wending.views.procedure.keyed import keyed_table
from wending.views.procedure.shapes import BlankEdit, FormLine
from wending.views.procedure.spot import Spot, clause

_BY_SPEED = {
    "no": "is the same at any speed",
    "proportion": "is in proportion to the slowest member's speed",
    "bands": "is looked up by the slowest member's speed",
}


def chapter(at: Spot) -> FormLine:
    travel = at.procedure.travel
    lines = (*_day(at, travel), *_hexes(at, travel), *_forced_march(at / "forced_march", travel), *_rest(at, travel))
    return at.chapter("Travel", "", lines)


def _day(at: Spot, travel: Travel) -> Iterator[FormLine]:
    def read_by(edit: BlankEdit) -> Procedure:
        first = (SpeedBand(up_to=at.procedure.sheet.speed, allowance=travel.allowance),)
        bands = (travel.speed_bands or first) if edit.value == "bands" else ()
        return at.holding(replace(travel, by_speed=edit.value, speed_bands=bands))

    unit, hours = (at / "unit").word("Unit of travel"), (at / "hours").number("Hours of travel")
    if travel.by_speed == "bands":
        yield (at / "allowance").say("A day's travel is counted in {}, over {} hours.", unit, hours)
    else:
        allowance = (at / "allowance").number("A day's travel")
        yield (at / "allowance").say("A day's travel is {} {}, over {} hours.", allowance, unit, hours)
    by_speed = (at / "by_speed").choice("Effect of speed", _BY_SPEED, write=read_by)
    given_for = f", and is given for a speed of {at.procedure.sheet.speed}" if travel.by_speed == "proportion" else ""
    yield (at / "by_speed").say("That {}{}.", by_speed, given_for)
    if travel.by_speed == "bands" or travel.speed_bands:
        yield _speed_bands(at / "speed_bands", travel)


def _speed_bands(at: Spot, travel: Travel) -> FormLine:
    bands = [at / index for index in range(len(travel.speed_bands))]
    rows = (
        band.row("this band", (band / "up_to").number("Speed"), (band / "allowance").number("A day's travel"))
        for band in bands
    )
    last = travel.speed_bands[-1] if travel.speed_bands else SpeedBand(up_to=20, allowance=1)
    adder = at.adder("Add a band", replace(last, up_to=last.up_to + 10))
    return at.table(("Speed up to", f"{travel.unit.capitalize()} a day"), rows, adder)


def _hexes(at: Spot, travel: Travel) -> Iterator[FormLine]:
    miles, watch = (at / "hex_miles").number("Miles across a hex"), (at / "watch_hours").number("Hours in a watch")
    yield (at / "hex_miles").say("A hex is {} miles across, and a watch is {} hours.", miles, watch)
    yield from _cost(at / "cost", "Entering a hex", "Cost of a hex")
    yield from _cost(at / "search_cost", "Searching a hex", "Cost of a search", empty="as much as entering it")
    carry_over = (at / "carry_over").either(
        "An unfinished hex", "is not begun until the next", "is begun, and finished the next"
    )
    yield (at / "carry_over").say("A hex that is too far for what is left of a day {}.", carry_over)
    counts_as = counted_as(travel)
    stand_ins = {name: name for name in TERRAINS if name not in counts_as}
    yield keyed_table(
        at / "counts_as",
        ("Your own terrain", "Counts as"),
        lambda entry: entry.choice("Counts as", stand_ins),
        new=("Add a terrain", "badlands", "hills"),
        sort="terrain",
    )


def _cost(at: Spot, doing: str, label: str, *, empty: str = "") -> Iterator[FormLine]:
    unit, where = at.procedure.travel.unit, spread(at, label, 1)
    if cells := terrain_cells(at, label):
        yield at.say("{} costs so many {}, {}:", doing, unit, where)
        yield from cells
    else:
        cost = at.number(label, empty=empty)
        rest = clause(" {} {}", at.units(cost.value or 0), where, folded=not cost.value)
        yield at.say("{} costs {}{}.", doing, cost, rest)


def _forced_march(at: Spot, travel: Travel) -> Iterator[FormLine]:
    march = travel.forced_march
    share, adds = (at / "share").number("Share of a day"), (at / "adds").number("Extra travel")
    by_share = clause("{} × a day's travel", share, folded=bool(exact(march.adds) and not exact(march.share)))
    both = clause(" and ", folded=not (exact(march.share) and exact(march.adds)))
    by_units = clause("{} {}", adds, at.units(march.adds), folded=not exact(march.adds))
    wording = "A forced march goes further by {}{}{}."
    yield (at / "share").say(wording, by_share, both, by_units, folded=march == ForcedMarch())
    owed = (at / "rest_after").either("Rest after a forced march", "no day of rest", "a day of rest")
    yield (at / "rest_after").say("After it, {} is owed.", owed, folded=not march.rest_after)
    lead = (at / "effects").say("Each day of it brings everyone:", folded=True)
    yield effect_list(at / "effects", lead, march.effects)
    days = (at / "safe_days").number("Safe days")
    stat = (at / "safe_stat").one_of("Stat for safe days", "stat", none="no stat")
    is_safe = bool(march.safe_days or march.safe_stat)
    yield (at / "safe_days").say("They are spared that for {} days running, plus {}.", days, stat, folded=not is_safe)


def _rest(at: Spot, travel: Travel) -> Iterator[FormLine]:
    days = (at / "rest_every").number("Days between rests", empty="–", when_empty=0)
    yield (at / "rest_every").say("A day of rest is owed after {} days of travel.", days, folded=not travel.rest_every)
    lead = (at / "without_rest").say("Travelling while one is owed brings everyone:", folded=not travel.rest_every)
    yield effect_list(at / "without_rest", lead, travel.without_rest)
