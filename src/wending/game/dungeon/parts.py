"""Everything that the book lists in order to run square maps and zone maps."""

from wending.game.dungeon import numbers, tasks, traps, turns
from wending.game.dungeon.squares import areas, cards, contents, editor, locks, walking
from wending.game.dungeon.squares import searching as searching_squares
from wending.game.dungeon.squares import traps as traps_on_squares
from wending.game.dungeon.zones import link_numbers, moving, obstacles
from wending.game.dungeon.zones import searching as searching_zones

# In the order in which their widgets appear and their reactions run.
_MODULES = (
    searching_squares, searching_zones, turns, tasks, traps,
    walking, areas, locks, traps_on_squares, cards, contents, editor,
    moving, obstacles, numbers, link_numbers,
)  # fmt: skip

PARTS = tuple(part for module in _MODULES for part in module.PARTS)
