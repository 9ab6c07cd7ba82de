"""The Kleptonomicon."""

from wending.rulebooks.kleptonomicon import (
    calculators,
    demo,
    investigate,
    lifting,
    lore,
    magic,
    prowl,
    sheet,
    sizes,
    skill_tests,
    stats,
)
from wending.rulebooks.kleptonomicon.text import TEXT
from wending.sdk import Rulebook

# In the order in which their widgets appear.
_CHAPTERS = (sheet, stats, lifting, prowl, investigate, skill_tests, magic, lore, sizes, calculators)

BOOK = Rulebook(TEXT, tuple(part for chapter in _CHAPTERS for part in chapter.PARTS), maps=("zone",), demo=demo.DEMO)
