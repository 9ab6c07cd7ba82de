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
    shop_at_home,
    splitting,
    waiting,
)  # fmt: skip

_MODULES = (
    out_of_order, splitting, rejoining, waiting, attendance, home, known_at_home, maps_at_home, outings, shop_at_home,
)  # fmt: skip

PARTS: tuple[Part, ...] = tuple(part for module in _MODULES for part in module.PARTS)
