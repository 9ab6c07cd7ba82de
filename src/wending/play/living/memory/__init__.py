"""Places remember: what happened in each hex, and what may move into one that has been cleared."""

from wending.engine.rules.rulebook import Part
from wending.play.living.memory import remembering, restocking

PARTS: tuple[Part, ...] = (*remembering.PARTS, *restocking.PARTS)
