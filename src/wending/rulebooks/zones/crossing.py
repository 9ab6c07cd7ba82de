"""What one hex costs: its hours, its encounter dice and its exhaustion."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from wending.common.wording import counted
from wending.rulebooks.zones.text import TEXT
from wending.sdk import (
    HOUR,
    AnyOne,
    Cited,
    Scene,
    Sum,
    Table,
    check_for_encounter,
    duration,
    half_up,
    parse,
)

Pace = Literal["normal", "cautious", "reckless"]

HEX = TEXT.rule("hex")
HEX_SIZE = TEXT.setting("hex_size", str)
BASE_HOURS = TEXT.setting("base_hours", float)
HINDRANCE_HOURS = TEXT.setting("hindrance_hours", float)
CAUTIOUS_FACTOR = TEXT.setting("cautious_factor", float)
RECKLESS_SAVES = TEXT.setting("reckless_saves", float)
RECKLESS_LEAST = TEXT.setting("reckless_least", float)
RECKLESS_EXHAUSTION = TEXT.setting("reckless_exhaustion", int)
PACE_DICE = TEXT.setting("pace_dice", int)
ENCOUNTER_DICE = TEXT.setting("encounter_dice", int)
ENCOUNTER_DIE = TEXT.setting("encounter_die", int)


def seconds(hours: Cited[float]) -> int:
    """A setting's hours in seconds, read as they were typed in decimal, so that 0.1 h is exactly 6 minutes."""
    return half_up(Fraction(str(hours.value)) * HOUR)


@dataclass(frozen=True)
class Hindrance:
    """Something that makes a hex take longer.

    One that the GM has `flipped` is a house rule, and is shown even if it no longer `counts`.
    """

    text: str
    counts: bool = True
    flipped: bool = False


@dataclass(frozen=True)
class Crossing:
    """What crossing one hex takes. `saved` is the seconds that its pace saves."""

    seconds: Sum[int]
    saved: int
    exhaustion: int


def crossing(scene: Scene, base: Cited[float], hindrances: list[Hindrance], pace: Pace) -> Crossing:
    """Work out what a hex takes from its `base` hours, its hindrances and the pace."""
    each = scene.setting(HINDRANCE_HOURS)
    size = scene.setting(HEX_SIZE)
    why = [base.why(f"A {size.value} hex: {duration(seconds(base))}", size)]
    for hindrance in hindrances:
        text = f"{hindrance.text}: +{duration(seconds(each))}" if hindrance.counts else f"{hindrance.text}: not counted"
        why.append(HEX.overruled(f"{text}, on the GM's word") if hindrance.flipped else each.why(text))
    plain = seconds(base) + seconds(each) * sum(hindrance.counts for hindrance in hindrances)
    total = plain
    exhaustion = 0
    if pace == "cautious":
        factor = scene.setting(CAUTIOUS_FACTOR)
        total = half_up(plain * Fraction(str(factor.value)))
        why.append(factor.why(f"Cautious: × {factor.value:g}"))
    elif pace == "reckless":
        saves = scene.setting(RECKLESS_SAVES)
        least = scene.setting(RECKLESS_LEAST)
        tiring = scene.setting(RECKLESS_EXHAUSTION)
        total = max(plain - seconds(saves), min(plain, seconds(least)))
        exhaustion = tiring.value
        why.append(
            saves.why(f"Reckless: −{duration(seconds(saves))}, to no less than {duration(seconds(least))}", least)
        )
        why.append(tiring.why(f"Reckless: {tiring.value} exhaustion each"))
    return Crossing(Sum(total, tuple(why)), plain - total, exhaustion)


def encounter_dice(scene: Scene, pace: Pace) -> Sum[int]:
    """How many dice a hex's encounter check has at this pace, and the lines that say why."""
    usual = scene.setting(ENCOUNTER_DICE)
    die = scene.setting(ENCOUNTER_DIE)
    step = scene.setting(PACE_DICE)
    why = usual.why(f"Encounter dice: {usual.value}d{die.value}, and any 1 is an encounter", die)
    dice = Sum(usual.value, (why,))
    change = counted(step.value, "die", "dice")
    if pace == "cautious":
        return dice.plus(-min(step.value, usual.value), step.why(f"Cautious: {change} fewer"))
    if pace == "reckless":
        return dice.plus(step.value, step.why(f"Reckless: {change} more"))
    return dice


def roll_for_encounter(table: Table, pace: Pace) -> bool:
    """Make the encounter check for one hex."""
    count = encounter_dice(table, pace).total
    return any_ones(table, count, table.setting(ENCOUNTER_DICE))


def any_ones(table: Table, count: int, cited: Cited[int]) -> bool:
    """Roll `count` encounter dice, of which any 1 is an encounter. `cited` is the setting that the count rests on."""
    if count == 0:
        return False
    die = table.setting(ENCOUNTER_DIE)
    why = die.why("Encounter roll", cited)
    dice = parse(f"{count}d{die.value}")
    return check_for_encounter(table, "encounter", why, dice, AnyOne(), each_hex=True)
