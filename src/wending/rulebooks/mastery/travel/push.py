"""Pushing the Pace."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from wending.naming import listing
from wending.rulebooks.mastery.sheet import TIERS, exhaust
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.travel.pace import DAY_HOURS, Pace, Road, present
from wending.rulebooks.mastery.trial_attributes import attribute_for
from wending.rulebooks.mastery.trials import Trial, attribute_trial
from wending.sdk import HOUR, Check, Scene, Sum, Table, half_up, resting_on

PUSHING = TEXT.rule("push")
PUSH_DC = TEXT.setting("push_dc", int)
_DC_AN_HOUR, _TIERS = TEXT.column("pushing", "dc", int), TEXT.column("pushing", "exhausted", int)


@dataclass(frozen=True)
class Strain:
    """The trial that a hard day calls for: its DC, and the tiers of Exhausted for failing it."""

    dc: Sum[int]
    tiers: int


def strain(scene: Scene, seconds: Mapping[Pace, Fraction | int]) -> Strain | None:
    """The trial that so long at each pace calls for, or None if there is none."""
    base, day = scene.setting(PUSH_DC), scene.setting(DAY_HOURS)
    counts = (
        ("fast", "Hours Fast", seconds.get("fast", 0)),
        ("marathon", "Hours at Marathon", seconds.get("marathon", 0)),
        ("overtime", f"Hours past {day.value}", max(0, sum(seconds.values()) - day.value * HOUR)),
    )
    dc, tolls = Sum(base.value, (base.why(f"DC {base.value}, to begin with"),)), []
    for row, label, time in counts:
        if hours := ceil(Fraction(time) / HOUR):
            each = scene.setting(_DC_AN_HOUR[row])
            why = each.why(f"{label}: {hours} × {each.value}")
            dc = dc.plus(hours * each.value, resting_on(why, day) if row == "overtime" else why)
            tolls.append(scene.setting(_TIERS[row]))
    if not tolls:
        return None
    worst = max(tolls, key=lambda toll: toll.value)
    return Strain(dc.noting(*worst.if_changed(f"Exhausted on failing: {worst.value}")), worst.value)


def _trials(table: Table, dc: int) -> list[tuple[Trial, Check[bool]]]:
    """Each marcher's trial and its check. A blank on a sheet is taken as it stands: a warning must not fill it in."""
    trials = (
        (member, attribute_trial(table, member, attribute_for(table, member, "Pushing the Pace"), ask=False))
        for member in present(table)
    )
    return [
        (trial, trial.against(f"push/{table.clock}/{each.id}", each.id, dc, risk=f"{each.name} fails to keep the pace"))
        for each, trial in trials
    ]


def warn_of_the_push(table: Table, road: Road) -> None:
    """Warn of tonight's trial and its odds, in a preview that ends before the day does."""
    if table.rehearsing and (due := strain(table, road.seconds)):
        odds = [check.reading.odds(check.dice).get(False, Fraction(0)) for _, check in _trials(table, due.dc.total)]
        chances = listing(
            f"{member.name} {half_up(chance * 100)}%" for member, chance in zip(present(table), odds, strict=True)
        )
        table.warn(f"Tonight they must Push the Pace, at DC {due.dc.total}. The chance of failing: {chances}.")


def push_the_pace(table: Table, road: Road) -> None:
    """Roll the trial that the day on the road calls for, if any."""
    if not (due := strain(table, road.seconds)):
        return
    table.consult_sheets([each.id for each in present(table)], TIERS["endurance"])
    trials = _trials(table, due.dc.total)
    table.warn(f"They must Push the Pace, at DC {due.dc.total}.")
    table.tell_group(f"Pushing the Pace, at DC {due.dc.total}.", *due.dc.why)
    results = table.roll_all([check for _, check in trials])
    for member, (trial, _), passed in zip(present(table), trials, results, strict=True):
        if not passed:
            table.tell_group(f"{member.name} is Exhausted {exhaust(table, member.id, due.tiers)}.", *trial.why)
        else:
            table.tell_group(f"{member.name} bears it.", *trial.why)
