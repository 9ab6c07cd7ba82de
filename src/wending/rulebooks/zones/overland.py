"""Travel: reading the seven hindrances from the map, the clock and the sheets, and playing a hex."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from wending.mapping.finding import find
from wending.naming import listing
from wending.procedures.characters.sheets import sheet_mark
from wending.procedures.day.food import days_of_food
from wending.rulebooks.zones.crossing import (
    BASE_HOURS,
    Crossing,
    Hindrance,
    Pace,
    crossing,
    encounter_dice,
    roll_for_encounter,
    seconds,
)
from wending.rulebooks.zones.day import MEALS, exhaust
from wending.rulebooks.zones.march import MARCH_HOURS, day_is_done, march_for, march_left
from wending.rulebooks.zones.text import TEXT
from wending.sdk import (
    DAY,
    HOUR,
    ON_HEXES,
    Allowance,
    Crossed,
    Going,
    Incident,
    Leg,
    NoArguments,
    Overland,
    Place,
    Readout,
    Scene,
    Table,
    Travel,
    Widget,
    about,
    action,
    arguments,
    arrive,
    camp,
    display,
    duration,
    encounter,
    is_night,
    offer,
    only,
    overland_parts,
    tell_of_leg,
)

SEARCH_HOURS = TEXT.setting("search_hours", float)
OVERLOADED = sheet_mark("zones.overloaded", Annotated[bool, about("Overloaded")], False)

_HINDRANCES = ("difficult", "no_path", "elevation", "obstacle", "poor_weather", "obscured", "overloaded")
_PACES = {pace.capitalize(): {"pace": pace} for pace in ("cautious", "normal", "reckless")}


def _gm_switch(label: str) -> Meta:
    return about(label, gm=True, minor=True)


class March(Travel, frozen=True, kw_only=True):
    """A journey at a pace, with the GM's word on any hindrance. One that is left out is read from the world."""

    pace: Pace = "normal"
    difficult: Annotated[bool | None, _gm_switch("Difficult terrain")] = None
    no_path: Annotated[bool | None, _gm_switch("No path")] = None
    elevation: Annotated[bool | None, _gm_switch("Change of elevation")] = None
    obstacle: Annotated[bool | None, _gm_switch("Obstacle")] = None
    poor_weather: Annotated[bool | None, _gm_switch("Poor weather")] = None
    obscured: Annotated[bool | None, _gm_switch("Vision obscured")] = None
    overloaded: Annotated[bool | None, _gm_switch("Overloaded")] = None


def hindrance_label(hindrance: str) -> str:
    return arguments(March)[hindrance].field.label


def _causes(scene: Scene, going: Going) -> dict[str, list[str]]:
    """The hindrances that the world puts on a step, each with the names of what causes it."""
    terrain = going.terrain
    weather = scene.world.weather_for(scene.group)
    causes: dict[str, list[str]] = {}
    if terrain.dense or terrain.going in ("difficult", "very difficult"):
        causes["difficult"] = [terrain.name]
    if going.way is None:
        causes["no_path"] = []
    if going.climb:
        causes["elevation"] = ["up" if going.climb > 0 else "down"]
    if going.obstacle:
        causes["obstacle"] = [going.obstacle]
    if weather.severity >= 1:
        causes["poor_weather"] = [weather.name]
    veils = (weather.name, weather.obscures), ("foliage", terrain.dense), ("night", is_night(scene))
    if obscuring := [name for name, obscures in veils if obscures]:
        causes["obscured"] = obscuring
    if laden := [member.name for member in scene.members if scene.mark(OVERLOADED, member)]:
        causes["overloaded"] = laden
    return causes


def _hindrances(scene: Scene, going: Going, march: March) -> Iterator[Hindrance]:
    """The hindrances of a step, with any that the GM has flipped."""
    causes = _causes(scene, going)
    for name in _HINDRANCES:
        found = name in causes
        ruled = getattr(march, name)
        if found or ruled:
            text = f"{hindrance_label(name)} ({listing(causes[name])})" if causes.get(name) else hindrance_label(name)
            yield Hindrance(text, counts=ruled is not False, flipped=ruled not in (None, found))


def _crossing(scene: Scene, going: Going, march: March) -> Crossing:
    base = going.hours or scene.setting(BASE_HOURS, going.terrain.name)
    return crossing(scene, base, list(_hindrances(scene, going, march)), march.pace)


def _price(scene: Scene, going: Going, march: March) -> int:
    return max(1, _crossing(scene, going, march).seconds.total)


def _safe_price(scene: Scene, going: Going, march: March) -> int:
    """A price that makes the fewest hexes cheapest, since every hex has the same dice for an encounter."""
    return 7 * DAY + _price(scene, going, march)


def _allowance(scene: Scene, _: March) -> Allowance:
    """What is left of the day's march and of the food, for drawing how far the group can get."""
    food = days_of_food(scene, scene.setting(MEALS).value)
    return Allowance(march_left(scene), scene.setting(MARCH_HOURS).value * HOUR, food)


def _cross(table: Table, leg: Leg, march: March) -> Crossed:
    """Play one hex: its encounter check, its time and its exhaustion."""
    cost = _crossing(table, leg.going, march)
    if march.pace == "reckless" and not cost.saved:
        table.warn(f"Reckless saves no time into {leg.label}.")
    took = f"{duration(cost.seconds.total)}."
    if cost.exhaustion:
        took += f" Everyone gains {cost.exhaustion} exhaustion."
    why = cost.seconds.why + encounter_dice(table, march.pace).why
    tell_of_leg(table, leg, took, *why, pace="" if march.pace == "normal" else march.pace)
    met = roll_for_encounter(table, march.pace)
    march_for(table, cost.seconds.total)
    exhaust(table, cost.exhaustion)
    arrive(table, leg)
    if met:
        encounter(table)
    return "arrived"


@action("search", "Search the hex", "search", NoArguments, access="leader", holds="group", maps=("hex",), previews=True)
def search(table: Table, _: NoArguments) -> None:
    """Spend some hours to find everything that is hidden in the group's hex."""
    hours = table.setting(SEARCH_HOURS)
    taken = duration(seconds(hours))
    table.tell_group(f"{table.group.name} searches {table.place.label} for {taken}.", hours.why(f"A search: {taken}"))
    table.narrate(Incident("searched"))
    table.pass_time(seconds(hours))
    for feature in table.world.features_at(table.place):
        if feature.visibility == "hidden":
            find(table, feature)


@display("place")
def search_here(scene: Scene, target: str) -> Iterator[Widget]:
    if Place.of(target) == scene.place:
        yield offer(scene, search, importance="main")


@display("member")
def burden(scene: Scene, who: str) -> Iterator[Widget]:
    if scene.mark(OVERLOADED, scene.world.characters[who]):
        yield Readout("pack", "Load", "Overloaded", warn=True)


OVERLAND = Overland(
    TEXT.id, March, _price, _cross, day_is_done, camp, safe_price=_safe_price, paces=_PACES, allowance=_allowance
)

PARTS = (OVERLOADED, search, *overland_parts(OVERLAND), burden, *only(ON_HEXES, search_here))
