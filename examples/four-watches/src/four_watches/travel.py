"""Crossing a hex. From its price and its procedure, Wending makes routes, journeys, previews and forecasts."""

from four_watches.text import TEXT
from wending.sdk import (
    HOUR,
    AnyOne,
    Check,
    Crossed,
    Going,
    Leg,
    Overland,
    Scene,
    Table,
    Travel,
    Why,
    camp,
    duration,
    encounter,
    is_night,
    overland_parts,
    parse,
)

WATCH_HOURS = TEXT.setting("watch_hours", int)
HARD_WATCHES = TEXT.setting("hard_watches", int)
OMEN_DIE = TEXT.setting("omen_die", int)


def watch(scene: Scene) -> tuple[int, Why]:
    """In seconds."""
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
    table.tell_group(f"To {leg.words}: {duration(seconds)}.", *leg.going.why, *why)
    die = table.setting(OMEN_DIE)
    omen = Check(
        "omen",
        die.why("The omen die"),
        parse(f"1d{die.value}"),
        AnyOne(),
        usual=False,
        risk="An encounter",
        words=lambda met: "encounter" if met else "quiet",
        each_hex=True,
        proviso="there is no encounter",
    )
    met = table.roll(omen)
    table.pass_time(seconds)
    table.move_group(leg.to)
    if met:
        encounter(table)
    return "arrived"


def _day_is_done(scene: Scene, _: Travel | None) -> str | None:
    return "Night has fallen." if is_night(scene) else None


PARTS = overland_parts(Overland(TEXT.id, Travel, _price, _cross, _day_is_done, camp))
