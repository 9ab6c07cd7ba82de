"""Turns and Zones."""

from wending.engine.rulebook import Preset, Rulebook
from wending.rulebooks.zones import calculators, day, demo, modes, overland, sites, work
from wending.rulebooks.zones.text import TEXT

_MY_OWN_GAME = Preset(
    "own",
    "My own game",
    "Whatever you play: simple travel times that you can change, with rations eaten and torches burnt.",
    books=(TEXT.id, "grid"),
    settings={day.MEALS.name: 1},
)

BOOK = Rulebook(
    TEXT,
    (*overland.PARTS, *modes.PARTS, *sites.PARTS, *work.PARTS, *day.PARTS, *calculators.PARTS, _MY_OWN_GAME),
    maps=("hex", "zone"),
    demo=demo.DEMO,
    stands_in=True,
)
