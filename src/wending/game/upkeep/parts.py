"""Every part for supplies, conditions and rest."""

from wending.game.upkeep import (
    conditions,
    daily_use,
    lack,
    meals,
    night_levels,
    readouts,
    reckoning,
    refills,
    rest,
    rest_days,
    stores,
)

# In the order in which their reactions run.
_MODULES = (stores, daily_use, lack, night_levels, conditions, refills, meals, reckoning, rest_days, rest, readouts)

PARTS = tuple(part for module in _MODULES for part in module.PARTS)
