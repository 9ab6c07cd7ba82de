"""Factions in play: keeping them, their weekly turns, and what their steps do to the world."""

from wending.play.living.factions import (
    changed_places,
    digest,
    effects,
    encounter_cards,
    keeping,
    progress,
    proposals,
    standing,
)

_MODULES = (keeping, progress, proposals, effects, digest, changed_places, encounter_cards, standing)

PARTS = tuple(part for module in _MODULES for part in module.PARTS)
