"""The parts of travel, with those of the switches, jobs and rolls that it runs on."""

from wending.game.jobs import choosing, holders
from wending.game.rolls import meetings, on_demand, testing, time_lost
from wending.game.switches import circumstances, controls, positions
from wending.game.travel import calculators, camp, course, crossing, marching, partway, renaming, status, today, work

# In the order in which their widgets appear and their reactions run.
_MODULES = (
    today, marching, partway, course, status, positions, circumstances, controls, holders, choosing,
    testing, meetings, time_lost, crossing, camp, work, on_demand, calculators, renaming,
)  # fmt: skip

PARTS = tuple(part for module in _MODULES for part in module.PARTS)
