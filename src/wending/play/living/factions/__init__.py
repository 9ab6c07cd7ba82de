"""Factions in play: keeping them, their weekly turns, and what their steps do to the world."""

from wending.play.living.factions import keeping, progress, standing

PARTS = tuple(part for module in (keeping, progress, standing) for part in module.PARTS)
