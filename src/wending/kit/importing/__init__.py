"""What an imported file does to a campaign."""

from wending.engine.rulebook import Part

PARTS: tuple[Part, ...] = ()
