"""Roamers in play: sending them out, meeting them, finding their signs, and their deaths."""

from wending.content.roamers.roamer import ROAMERS
from wending.engine.rules.rulebook import Part

PARTS: tuple[Part, ...] = (ROAMERS,)
