"""The Kleptonomicon: heists on a map of zones, with twelve skills that are Tested on a d10 and a coin."""

from wending.rulebooks.kleptonomicon import (
    calculators,
    demo,
    entering,
    handover,
    investigate,
    lifting,
    lore,
    magic,
    sheet,
    sizes,
    skill_tests,
    stats,
)
from wending.rulebooks.kleptonomicon.text import TEXT
from wending.sdk import Rulebook

# In the order in which their widgets appear.
_MODULES = (sheet, stats, lifting, entering, investigate, skill_tests, magic, lore, sizes, calculators, handover)

BOOK = Rulebook(TEXT, tuple(part for module in _MODULES for part in module.PARTS), maps=("zone",), demo=demo.DEMO)
