"""The rulebook that plays a campaign's own procedure."""

from wending.engine.rules.rulebook import Rulebook
from wending.game import choosing, encounters
from wending.game.dungeon import parts as dungeon
from wending.game.jobs import holders
from wending.game.rolls import meetings, testing, time_lost
from wending.game.sheet import checks, stat_grid, stats, values
from wending.game.switches import circumstances, positions
from wending.game.text import TEXT
from wending.game.travel import course, today
from wending.game.upkeep import (
    conditions,
    daily_use,
    lack,
    meals,
    readouts,
    reckoning,
    refills,
    rest,
    rest_days,
    stores,
)

# In the order in which their widgets appear and their reactions run.
_MODULES = (
    choosing, stats, values, stat_grid, checks,
    stores, daily_use, lack, conditions, refills, meals, reckoning, rest_days, rest, readouts,
    positions, circumstances, holders, testing, meetings, time_lost, course, today,
    dungeon, encounters,
)  # fmt: skip

BOOK = Rulebook(
    TEXT,
    tuple(part for module in _MODULES for part in module.PARTS),
    maps=("hex", "square", "zone"),
    heals_overnight=True,
)
