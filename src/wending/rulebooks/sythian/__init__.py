"""Sythian hexploration."""

from wending.engine.rules.rulebook import Rulebook
from wending.rulebooks.sythian import (
    activities,
    budget,
    calculators,
    called,
    camp,
    demo,
    effort,
    jobs,
    land,
    meetings,
    navigate,
    outfit,
    push,
    reach,
    reconnoiter,
    rest,
    sheet,
    survey,
    travel,
)
from wending.rulebooks.sythian.text import TEXT

# In the order in which their widgets appear and their reactions run.
_CHAPTERS = (
    sheet, budget, activities, navigate, travel, push, effort, survey, reconnoiter, land, meetings, jobs, camp,
    rest, outfit, called, calculators, reach,
)  # fmt: skip

BOOK = Rulebook(
    TEXT,
    tuple(part for chapter in _CHAPTERS for part in chapter.PARTS),
    maps=("hex",),
    demo=demo.DEMO,
    heals_overnight=True,
)
