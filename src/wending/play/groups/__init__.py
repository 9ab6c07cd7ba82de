"""Many groups in one world: splitting and rejoining, home, and who is where and when."""

from wending.engine.rules.rulebook import Part
from wending.play.groups import (
    attendance,
    home,
    known_at_home,
    maps_at_home,
    out_of_order,
    outings,
    rejoining,
    splitting,
    waiting,
)

PARTS: tuple[Part, ...] = tuple(
    part
    for module in (out_of_order, splitting, rejoining, waiting, attendance, home, known_at_home, maps_at_home, outings)
    for part in module.PARTS
)
