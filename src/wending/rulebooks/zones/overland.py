"""Travel: reading the seven hindrances from the map, the clock and the sheets, and playing a hex."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from wending.common.wording import listing
from wending.mapping.finding import find
from wending.rulebooks.zones import day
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
from wending.rulebooks.zones.text import TEXT
from wending.sdk import (
    DAY,
    Character,
    Crossed,
    Going,
    Leg,
    Mark,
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
    camp,
    display,
    duration,
    encounter,
    is_night,
    offer,
    overland_parts,
)

SEARCH_HOURS = TEXT.setting("search_hours", float)
OVERLOADED = Mark(
    "zones.overloaded", Annotated[bool, about("Overloaded")], False, on=Character, seen_by="group", sheet=True
)


_PACES = {pace.capitalize(): {"pace": pace} for pace in ("cautious", "normal", "reckless")}


def _flip(label: str) -> Meta:
    return about(label, gm=True, minor=True)


class March(Travel, frozen=True, kw_only=True):
    """A hindrance that is left out is read from the world."""

    pace: Pace = "normal"
    difficult: Annotated[bool | None, _flip("Difficult terrain")] = None
    no_path: Annotated[bool | None, _flip("No path")] = None
    elevation: Annotated[bool | None, _flip("Change of elevation")] = None
    obstacle: Annotated[bool | None, _flip("Obstacle")] = None
    poor_weather: Annotated[bool | None, _flip("Poor weather")] = None
    obscured: Annotated[bool | None, _flip("Vision obscured")] = None
    overloaded: Annotated[bool | None, _flip("Overloaded")] = None


def label(hindrance: str) -> str:
    return arguments(March)[hindrance].field.label


def _hindrances(scene: Scene, going: Going, march: March) -> Iterator[Hindrance]:
    terrain, weather = going.terrain, scene.world.weather_for(scene.group)
    causes: dict[str, list[str]] = {
        "difficult": [terrain.name] * (terrain.dense or terrain.going in ("difficult", "very difficult")),
        "no_path": [""] * (going.way is None),
        "elevation": ["up" if going.climb > 0 else "down"] * (going.climb != 0),
        "obstacle": [going.obstacle] if going.obstacle else [],
        "poor_weather": [weather.name] * (weather.severity >= 1),
        "obscured": [weather.name] * weather.obscures + ["foliage"] * terrain.dense + ["night"] * is_night(scene),
        "overloaded": [member.name for member in scene.members if scene.mark(OVERLOADED, member)],
    }
    for name, found in causes.items():
        text = f"{label(name)} ({listing(found)})" if any(found) else label(name)
        if getattr(march, name) not in (None, bool(found)):
            yield Hindrance(text, counts=not found, flipped=True)
        elif found:
            yield Hindrance(text)


def _crossing(scene: Scene, going: Going, march: March) -> Crossing:
    base = going.hours or scene.setting(BASE_HOURS, going.terrain.name)
    return crossing(scene, base, list(_hindrances(scene, going, march)), march.pace)


def _price(scene: Scene, going: Going, march: March) -> int:
    return max(1, _crossing(scene, going, march).seconds.total)


def _safe_price(scene: Scene, going: Going, march: March) -> int:
    """Every hex has the same dice for an encounter, so the fewest hexes are safest."""
    return 7 * DAY + _price(scene, going, march)


def _cross(table: Table, leg: Leg, march: March) -> Crossed:
    cost = _crossing(table, leg.going, march)
    if march.pace == "reckless" and not cost.saved:
        table.warn(f"Reckless saves no time into {leg.label}.")
    pace = "" if march.pace == "normal" else f", {march.pace}"
    toll = f" Everyone gains {cost.exhaustion} exhaustion." if cost.exhaustion else ""
    dice = encounter_dice(table, march.pace)
    table.tell_group(
        f"To {leg.words}{pace}: {duration(cost.seconds.total)}.{toll}", *leg.going.why, *cost.seconds.why, *dice.why
    )
    met = roll_for_encounter(table, march.pace)
    day.march(table, cost.seconds.total)
    day.exhaust(table, cost.exhaustion)
    table.move_group(leg.to)
    if met:
        encounter(table)
    return "arrived"


@action("search", "Search the hex", "search", NoArguments, access="leader", holds="group", maps=("hex",), previews=True)
def search(table: Table, _: NoArguments) -> None:
    hours = table.setting(SEARCH_HOURS)
    taken = duration(seconds(hours))
    table.tell_group(f"{table.group.name} searches {table.place.label} for {taken}.", hours.why(f"A search: {taken}"))
    table.pass_time(seconds(hours))
    for feature in table.world.features_at(table.place):
        if feature.visibility == "hidden":
            find(table, feature)


@display("place")
def search_here(scene: Scene, target: str) -> Iterator[Widget]:
    if scene.runs_here(TEXT.id, "hex") and Place.of(target) == scene.place:
        yield offer(scene, search)


@display("member")
def burden(scene: Scene, who: str) -> Iterator[Widget]:
    if scene.mark(OVERLOADED, scene.world.characters[who]):
        yield Readout("pack", "Load", "Overloaded", warn=True)


OVERLAND = Overland(TEXT.id, March, _price, _cross, day.is_done, camp, safe_price=_safe_price, paces=_PACES)

PARTS = (
    *overland_parts(OVERLAND),
    OVERLOADED,
    search,
    search_here,
    burden,
)
