"""The rulebook that plays a campaign's own procedure."""

from wending.engine.rules.rulebook import Rulebook
from wending.game import choosing
from wending.game.sheet import stats
from wending.game.text import TEXT
from wending.game.upkeep import conditions, rest_days, stores

# In the order in which their widgets appear and their reactions run.
_MODULES = (choosing, stats, stores, conditions, rest_days)

BOOK = Rulebook(
    TEXT,
    tuple(part for module in _MODULES for part in module.PARTS),
    maps=("hex", "square", "zone"),
    heals_overnight=True,
)
