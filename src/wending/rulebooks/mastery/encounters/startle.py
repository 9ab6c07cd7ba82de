"""Startle: the trial that everyone makes as a fight begins, and the Impairment of those who fail."""

from dataclasses import replace as changed
from math import ceil
from typing import Annotated

from msgspec import Struct

from wending.procedures.characters.conditions import set_condition
from wending.rulebooks.mastery.effects import affect
from wending.rulebooks.mastery.encounters.defences import DEFENCES
from wending.rulebooks.mastery.encounters.meeting import meeting_now
from wending.rulebooks.mastery.roles import Phase, is_active
from wending.rulebooks.mastery.sheet import TIERS
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.travel.pace import present
from wending.rulebooks.mastery.trial_attributes import attribute_for
from wending.rulebooks.mastery.trials import TRIALS, Trial, attribute_trial
from wending.sdk import Character, Table, about, action

STARTLE_DC = TEXT.setting("startle_dc", int)
STARTLE_STEP = TEXT.setting("startle_step", int)
ACTIVE_PENALTY = TEXT.setting("active_penalty", int)
MANAGER_BONUS = TEXT.setting("manager_bonus", int)


class Startle(Struct, frozen=True):
    dc: Annotated[int, about("DC", "the ambusher's, if they have one", ge=0, le=40)] | None = None
    forewarned: Annotated[bool, about("Forewarned")] | None = None


@action("startle", "Startle", "encounter", Startle)
def startle(table: Table, args: Startle) -> None:
    """Have everyone present make the trial. Each step by which one falls short is a tier of Impaired, up to 3."""
    meeting = meeting_now(table)
    dc = table.setting(STARTLE_DC).value if args.dc is None else args.dc
    forewarned = bool(meeting.warned_by) if args.forewarned is None else args.forewarned
    table.consult_sheets([each.id for each in present(table)], TIERS["agility"], TIERS["perception"])
    trials = {each: _startle_trial(table, each, meeting.phase, forewarned=forewarned) for each in present(table)}
    totals = table.roll_all([trial.for_total(f"startle/{member.id}", member.id) for member, trial in trials.items()])
    step = table.setting(STARTLE_STEP)
    for (member, trial), total in zip(trials.items(), totals, strict=True):
        tier = 0 if trial.passes(total, dc) else max(1, min(3, ceil((dc - total) / step.value)))
        for other in (1, 2, 3):
            set_condition(table, member.id, f"Impaired {other}", False)
        state = f"Impaired {tier}" if tier else "ready"
        if tier:
            affect(table, member.id, state, "encounter")
        table.tell_group(f"{member.name} is {state}.", *trial.why)
    table.tell_gm("", TRIALS.says(f"Startle, DC {dc}"), *step.if_changed(f"Each {step.value} short is a tier"))


def _startle_trial(table: Table, member: Character, phase: Phase, *, forewarned: bool) -> Trial:
    trial = changed(
        attribute_trial(table, member, attribute_for(table, member, "Startle"), "perception"), title="Startle"
    )
    penalty, bonus = table.setting(ACTIVE_PENALTY), table.setting(MANAGER_BONUS)
    if is_active(table, member.id, phase) and not forewarned:
        trial = trial.plus(penalty.value, penalty.why(f"An Active role, with no warning: {penalty.value}"))
    if phase == "camping" and table.mark(DEFENCES, table.group).managed:
        trial = trial.plus(bonus.value, bonus.why(f"A managed camp: +{bonus.value}"))
    return trial


PARTS = (startle,)
