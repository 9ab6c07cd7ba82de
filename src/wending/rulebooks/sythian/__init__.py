"""Sythian hexploration: days counted in activities, with navigation, campsites and watches, for Pathfinder."""

from wending.rulebooks.sythian import calculators, called, demo, encounters, land, outfit, sheet
from wending.rulebooks.sythian.resting import camp, hunger, jobs, rest
from wending.rulebooks.sythian.road import (
    activities,
    budget,
    climate,
    effort,
    navigate,
    push,
    reconnoiter,
    survey,
    transport,
    travel,
)
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import Rulebook

# In the order in which their widgets appear and their reactions run.
_CHAPTERS = (
    sheet, transport, budget, activities, navigate, travel, push, climate, effort, survey, reconnoiter, land,
    encounters, jobs, camp, hunger, rest, outfit, called, calculators,
)  # fmt: skip

BOOK = Rulebook(
    TEXT,
    tuple(part for chapter in _CHAPTERS for part in chapter.PARTS),
    maps=("hex",),
    demo=demo.DEMO,
    heals_overnight=True,
)
