"""What an imported file does to a campaign."""

from wending.engine.rules.rulebook import Part
from wending.kit.importing import characters, new_edition

PARTS: tuple[Part, ...] = (*characters.PARTS, *new_edition.PARTS)
