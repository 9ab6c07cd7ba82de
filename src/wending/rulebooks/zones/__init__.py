"""Turns and Zones: travel that is timed in hours, and sites that are explored in Turns, with no checks to roll."""

from wending.rulebooks.zones import calculators, day, demo, march, modes, overland, sites, work
from wending.rulebooks.zones.text import TEXT
from wending.sdk import Preset, Rulebook

_MY_OWN_GAME = Preset(
    "own",
    "My own game",
    "Whatever you play: simple travel times that you can change, with rations eaten and torches burnt.",
    books=(TEXT.id, "grid"),
    settings={day.MEALS.name: 1},
)

_MODULES = (overland, modes, sites, work, march, day, calculators)

BOOK = Rulebook(
    TEXT,
    (*(part for module in _MODULES for part in module.PARTS), _MY_OWN_GAME),
    maps=("hex", "zone"),
    demo=demo.DEMO,
    stands_in=True,
)
