"""Keys and tables that are brought in whole."""

from wending.engine.rulebook import Part

PARTS: tuple[Part, ...] = ()
