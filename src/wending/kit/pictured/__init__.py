"""Maps that are pictures."""

from wending.engine.rules.rulebook import Part
from wending.kit.pictured import horizon, repicture

PARTS: tuple[Part, ...] = (*horizon.PARTS, *repicture.PARTS)
