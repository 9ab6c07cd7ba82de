"""The rulebook that plays a campaign's own procedure."""

from wending.engine.rules.rulebook import Rulebook
from wending.game import choosing
from wending.game.sheet import stats
from wending.game.text import TEXT

# In the order in which their widgets appear and their reactions run.
_MODULES = (choosing, stats)

BOOK = Rulebook(
    TEXT,
    tuple(part for module in _MODULES for part in module.PARTS),
    maps=("hex", "square", "zone"),
    heals_overnight=True,
)
