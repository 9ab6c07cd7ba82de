"""Many groups in one world."""

from wending.engine.rulebook import Part

PARTS: tuple[Part, ...] = ()
