"""Fights played at the table, and the end of an evening."""

from wending.engine.rulebook import Part

PARTS: tuple[Part, ...] = ()
