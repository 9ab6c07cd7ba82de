"""The book's calculators, which answer questions without a campaign by calling the rules that run in play."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict

from wending.procedures.encounters.check import encounter_or_quiet
from wending.rulebooks.zones.crossing import (
    BASE_HOURS,
    Hindrance,
    Pace,
    crossing,
    encounter_dice,
    roll_for_encounter,
)
from wending.rulebooks.zones.modes import heard_within, zones_per_turn
from wending.rulebooks.zones.overland import hindrance_label
from wending.sdk import HOUR, Calculator, Reckoning, Table, about


class AtPace(Struct, frozen=True):
    pace: Pace = "normal"


class OneHex(AtPace, frozen=True):
    difficult: Annotated[bool, about(hindrance_label("difficult"))] = False
    no_path: Annotated[bool, about(hindrance_label("no_path"))] = False
    elevation: Annotated[bool, about(hindrance_label("elevation"))] = False
    obstacle: Annotated[bool, about(hindrance_label("obstacle"))] = False
    poor_weather: Annotated[bool, about(hindrance_label("poor_weather"))] = False
    obscured: Annotated[bool, about(hindrance_label("obscured"))] = False
    overloaded: Annotated[bool, about(hindrance_label("overloaded"))] = False


def _hex(table: Table, args: OneHex) -> Reckoning:
    hindrances = [Hindrance(hindrance_label(name)) for name, holds in asdict(args).items() if holds is True]
    cost = crossing(table, table.setting(BASE_HOURS), hindrances, args.pace)
    dice = encounter_dice(table, args.pace)
    seconds = cost.seconds.total
    hours = seconds / HOUR if seconds % HOUR else seconds // HOUR
    return Reckoning(
        {"hours": hours, "encounter_dice": dice.total, "exhaustion": cost.exhaustion}, cost.seconds.why + dice.why
    )


def _encounter(table: Table, args: AtPace) -> Reckoning:
    dice = encounter_dice(table, args.pace)

    def roll() -> dict[str, str]:
        return {"outcome": encounter_or_quiet(roll_for_encounter(table, args.pace))}

    return Reckoning({"encounter_dice": dice.total}, dice.why, roll)


class InMode(Struct, frozen=True):
    mode: Pace = "normal"


def _mode(table: Table, args: InMode) -> Reckoning:
    zones = zones_per_turn(table, args.mode)
    heard = heard_within(table, args.mode)
    why = zones.why(f"Zones in a Turn: {zones.value}"), heard.why(f"Heard this many zones away: {heard.value}")
    return Reckoning({"zones": zones.value, "heard_within": heard.value}, why)


PARTS = (
    Calculator("mode", "How far, and how loud, is a Turn?", InMode, _mode),
    Calculator("hex", "How long does a hex take?", OneHex, _hex),
    Calculator("encounter", "Is there an encounter?", AtPace, _encounter, rolls=True),
)
