"""Mastery."""

from wending.engine.rules.rulebook import Rulebook
from wending.rulebooks.mastery import (
    abilities,
    breach,
    calculators,
    called,
    camp,
    concealed,
    day,
    demo,
    effects,
    experience,
    explore,
    falls,
    finds,
    inn,
    jobs,
    larder,
    meals,
    meetings,
    pace,
    passage,
    projects,
    reach,
    roles,
    sheet,
    shifts,
    site,
    swaps,
    travel,
)
from wending.rulebooks.mastery.text import TEXT

# In the order in which their widgets appear and their reactions run.
_CHAPTERS = (
    sheet, called, roles, pace, travel, passage, concealed, explore, breach, finds, site, meetings, jobs, meals, larder,
    day, inn, shifts, camp, effects, abilities, projects, falls, experience, swaps, calculators, reach,
)  # fmt: skip

BOOK = Rulebook(
    TEXT,
    tuple(part for chapter in _CHAPTERS for part in chapter.PARTS),
    maps=("hex", "zone"),
    demo=demo.DEMO,
    heals_overnight=True,
)
