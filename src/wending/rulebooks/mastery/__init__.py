"""Mastery."""

from wending.engine.rulebook import Rulebook
from wending.rulebooks.mastery import (
    calculators,
    called,
    camp,
    day,
    demo,
    effects,
    experience,
    explore,
    falls,
    jobs,
    meals,
    meetings,
    pace,
    reach,
    roles,
    sheet,
    site,
    travel,
)
from wending.rulebooks.mastery.text import TEXT

# In the order in which their widgets appear and their reactions run.
_CHAPTERS = (
    sheet, called, roles, pace, travel, explore, site, meetings, jobs, meals, day, camp, effects, falls, experience,
    calculators, reach,
)  # fmt: skip

BOOK = Rulebook(
    TEXT, tuple(part for chapter in _CHAPTERS for part in chapter.PARTS), maps=("hex", "zone"), demo=demo.DEMO
)
