"""Roamers in play: sending them out, meeting them, finding their signs, and their deaths."""

from wending.content.living.roamers.roamer import ROAMERS
from wending.engine.rules.rulebook import Part
from wending.play.living.roamers import cards, clearing, editing, meeting, signs

PARTS: tuple[Part, ...] = (
    ROAMERS,
    *(part for module in (signs, meeting, editing, cards, clearing) for part in module.PARTS),
)
