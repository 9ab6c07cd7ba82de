"""Editing maps, in prep or in play."""

from wending.engine.rulebook import Part

PARTS: tuple[Part, ...] = ()
