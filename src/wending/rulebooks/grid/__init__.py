"""d20 Grid: dungeons square by square, with locks, traps, fights and rests."""

from wending.rulebooks.grid import calculators, called_checks, demo, handover, marks, sheet, walking
from wending.rulebooks.grid.editor import dropping, furnishing, numbers
from wending.rulebooks.grid.fights import cards, fight, outset, turns
from wending.rulebooks.grid.ground import climbing, hazards
from wending.rulebooks.grid.resting import disturbance, recovery, rests, wandering
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.things import fires, locks, mimics, objects, search, springing, traps
from wending.sdk import Rulebook

# In the order in which their widgets appear and their reactions run.
_MODULES = (
    sheet, marks, turns, wandering, fight, outset, cards, hazards, climbing, traps, walking, objects, locks, search,
    springing, mimics, fires, rests, recovery, disturbance, dropping, numbers, called_checks, calculators, furnishing,
    handover,
)  # fmt: skip

BOOK = Rulebook(
    TEXT,
    tuple(part for module in _MODULES for part in module.PARTS),
    maps=("square",),
    demo=demo.DEMO,
    stands_in=True,
)
