"""Crossing a hex. From its price and its procedure, the kit makes routes, journeys, previews and forecasts."""

from four_watches.text import TEXT
from wending.dice.notation import parse
from wending.dice.readings import AnyOne
from wending.engine.model.calendar import HOUR, duration
from wending.engine.model.citation import Why
from wending.engine.rules.daylight import is_night
from wending.engine.rules.questions import Check
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.procedures.day.camp import camp
from wending.procedures.encounters.encounter import encounter
from wending.procedures.travel.going import Going
from wending.procedures.travel.journey import overland_parts
from wending.procedures.travel.overland import Crossed, Leg, Overland, Travel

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
