"""Mastery: trials on a ladder of dice, and a role for everyone while exploring, travelling and camping."""

from wending.rulebooks.mastery import (
    calculators,
    called_checks,
    demo,
    effects,
    encounters,
    experience,
    handover,
    jobs,
    roles,
    sheet,
    trial_attributes,
)
from wending.rulebooks.mastery.delving import breach, concealed, explore, falls, numbers, passage, rewards
from wending.rulebooks.mastery.resting import abilities, camp, danger, day, diet, end_of_road, inn, meals, projects
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.travel import crossing, mounts, pace
from wending.sdk import Rulebook

# In the order in which their widgets appear and their reactions run.
_MODULES = (
    sheet, called_checks, roles, mounts, pace, crossing, passage, concealed, explore, breach, rewards, numbers,
    encounters, jobs, meals, end_of_road, diet, day, danger, inn, camp, effects, abilities, projects, falls, experience,
    trial_attributes, calculators, handover,
)  # fmt: skip

BOOK = Rulebook(
    TEXT,
    tuple(part for module in _MODULES for part in module.PARTS),
    maps=("hex", "zone"),
    demo=demo.DEMO,
    heals_overnight=True,
)
