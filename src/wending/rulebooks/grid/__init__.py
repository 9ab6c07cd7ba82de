"""d20 Grid."""

from wending.rulebooks.grid import calculators, called, demo, marks, sheet
from wending.rulebooks.grid.editor import doors, dropping, furnishing, numbers, palette
from wending.rulebooks.grid.fights import cards, fight, outset, turns
from wending.rulebooks.grid.movement import bumping, climbing, hazards, marching, moves
from wending.rulebooks.grid.resting import disturbance, recovery, rests, wandering
from wending.rulebooks.grid.seeing import perception, rooms
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.things import at_hand, fires, locks, mimics, objects, search, springing, traps
from wending.sdk import Rulebook

# In the order in which their widgets appear and their reactions run.
_CHAPTERS = (
    sheet, marks, turns, wandering, fight, outset, cards, moves, hazards, climbing, at_hand, marching, rooms, objects,
    locks, search, traps, springing, mimics, fires, rests, recovery, disturbance, dropping, doors, numbers, palette,
    perception, called, calculators, furnishing, bumping,
)  # fmt: skip

BOOK = Rulebook(
    TEXT,
    tuple(part for chapter in _CHAPTERS for part in chapter.PARTS),
    maps=("square",),
    demo=demo.DEMO,
    stands_in=True,
)
