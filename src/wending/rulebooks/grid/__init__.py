"""d20 Grid."""

from wending.engine.rules.rulebook import Rulebook
from wending.rulebooks.grid import (
    at_hand,
    bumping,
    calculators,
    called,
    climbing,
    demo,
    disturbance,
    doors,
    dropping,
    editing,
    fight,
    fires,
    furnishing,
    hazards,
    locks,
    marching,
    marks,
    mimics,
    moves,
    objects,
    palette,
    perception,
    recovery,
    rests,
    rooms,
    search,
    sheet,
    springing,
    traps,
    turns,
    wandering,
)
from wending.rulebooks.grid.text import TEXT

# In the order in which their widgets appear and their reactions run.
_CHAPTERS = (
    sheet, marks, turns, wandering, fight, moves, hazards, climbing, at_hand, marching, rooms, objects, locks, search,
    traps, springing, mimics, fires, rests, recovery, disturbance, dropping, doors, editing, palette, perception,
    called, calculators, furnishing, bumping,
)  # fmt: skip

BOOK = Rulebook(
    TEXT,
    tuple(part for chapter in _CHAPTERS for part in chapter.PARTS),
    maps=("square",),
    demo=demo.DEMO,
    stands_in=True,
)
