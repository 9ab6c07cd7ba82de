"""What an imported file does to a campaign."""

from wending.engine.rules.rulebook import Part
from wending.prep.reimport import characters, new_edition

PARTS: tuple[Part, ...] = (*characters.PARTS, *new_edition.PARTS)
