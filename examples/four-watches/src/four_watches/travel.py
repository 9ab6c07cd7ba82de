"""Crossing a hex. From its price and its procedure, Wending makes routes, journeys, previews and forecasts."""

from four_watches.text import TEXT
from wending.sdk import (
    HOUR,
    AnyOne,
    Crossed,
    Going,
    Leg,
    Overland,
    Scene,
    Table,
    Travel,
    Why,
    arrive,
    camp,
    check_for_encounter,
    duration,
    encounter,
    nightfall,
    overland_parts,
    parse,
    tell_of_leg,
)

WATCH_HOURS = TEXT.setting("watch_hours", int)
HARD_WATCHES = TEXT.setting("hard_watches", int)
OMEN_DIE = TEXT.setting("omen_die", int)


def watch(scene: Scene) -> tuple[int, Why]:
    """The length of a watch in seconds, and the line that cites it."""
    hours = scene.setting(WATCH_HOURS)
    return hours.value * HOUR, hours.why(f"A watch: {hours.value} h")


def _cost(scene: Scene, going: Going) -> tuple[int, list[Why]]:
    seconds, why = watch(scene)
    if going.way or going.terrain.going not in ("difficult", "very difficult"):
        return seconds, [why]
    hard = scene.setting(HARD_WATCHES)
    return seconds * hard.value, [why, hard.why(f"Difficult ground: × {hard.value}")]


def _price(scene: Scene, going: Going, _: Travel) -> int:
    return _cost(scene, going)[0]


def _cross(table: Table, leg: Leg, _: Travel) -> Crossed:
    seconds, why = _cost(table, leg.going)
    tell_of_leg(table, leg, f"{duration(seconds)}.", *why)
    die = table.setting(OMEN_DIE)
    met = check_for_encounter(table, "omen", die.why("The omen die"), parse(f"1d{die.value}"), AnyOne(), each_hex=True)
    table.pass_time(seconds)
    arrive(table, leg)
    if met:
        encounter(table)
    return "arrived"


def _day_is_done(scene: Scene, _: Travel | None) -> str | None:
    return nightfall(scene)


PARTS = overland_parts(Overland(TEXT.id, Travel, _price, _cross, _day_is_done, camp))
