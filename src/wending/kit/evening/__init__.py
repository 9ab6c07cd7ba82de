"""Fights played at the table, and the end of an evening."""

from wending.engine.rules.rulebook import Part
from wending.kit.evening import aftermath, fights, telling

PARTS: tuple[Part, ...] = (*fights.PARTS, *aftermath.PARTS, *telling.PARTS)
