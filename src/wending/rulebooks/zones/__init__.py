"""Turns and Zones: travel that is timed in hours, and sites that are explored in Turns, with no checks to roll."""

from wending.rulebooks.zones import calculators, day, demo, handover, march, modes, overland, sites, work
from wending.rulebooks.zones.text import TEXT
from wending.sdk import Rulebook

_MODULES = (overland, modes, sites, work, march, day, calculators, handover)

BOOK = Rulebook(
    TEXT,
    tuple(part for module in _MODULES for part in module.PARTS),
    maps=("hex", "zone"),
    demo=demo.DEMO,
    stands_in=True,
)
