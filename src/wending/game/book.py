"""The rulebook that plays a campaign's own procedure."""

from wending.engine.rules.rulebook import Rulebook
from wending.game import choosing, encounters
from wending.game.dungeon import parts as dungeon
from wending.game.load import parts as load
from wending.game.sheet import checks, conversion, renaming, stat_grid, stats, values
from wending.game.text import TEXT
from wending.game.travel import parts as travel
from wending.game.upkeep import parts as upkeep

# In the order in which their widgets appear and their reactions run.
_MODULES = (
    choosing, stats, values, conversion, stat_grid, checks, renaming, upkeep, load, travel, dungeon, encounters,
)  # fmt: skip

BOOK = Rulebook(
    TEXT,
    tuple(part for module in _MODULES for part in module.PARTS),
    maps=("hex", "square", "zone"),
    heals_overnight=True,
)
