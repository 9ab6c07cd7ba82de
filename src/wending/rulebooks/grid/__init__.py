"""d20 Grid."""

from wending.engine.rulebook import Rulebook
from wending.rulebooks.grid.text import TEXT

BOOK = Rulebook(TEXT, (), maps=("square",), stands_in=True)
