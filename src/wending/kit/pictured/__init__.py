"""Maps that are pictures."""

from wending.engine.rulebook import Part

PARTS: tuple[Part, ...] = ()
