"""Sythian hexploration: days counted in activities, with navigation, campsites and watches, for Pathfinder."""

from wending.rulebooks.sythian import calculators, called_checks, demo, encounters, handover, land, outfit, sheet
from wending.rulebooks.sythian.resting import camp, hunger, jobs, rest
from wending.rulebooks.sythian.text import TEXT
from wending.rulebooks.sythian.travel import (
    activities,
    budget,
    climate,
    crossing,
    effort,
    navigate,
    push,
    reconnoiter,
    survey,
    transport,
)
from wending.sdk import Rulebook

# In the order in which their widgets appear and their reactions run.
_MODULES = (
    sheet, transport, budget, activities, navigate, crossing, push, climate, effort, survey, reconnoiter, land,
    encounters, jobs, camp, hunger, rest, outfit, called_checks, calculators, handover,
)  # fmt: skip

BOOK = Rulebook(
    TEXT,
    tuple(part for module in _MODULES for part in module.PARTS),
    maps=("hex",),
    demo=demo.DEMO,
    heals_overnight=True,
)
