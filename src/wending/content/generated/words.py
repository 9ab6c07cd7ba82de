"""The GM's own tables of words, from which regions and dungeons are written.

They are kept apart from the tables that play rolls, so that an imported "Tree" changes no region, and a "Dungeon
rumours" is never told at an inn.
"""

from wending.engine.model.roll_table import RollTable
from wending.engine.model.world import World
from wending.engine.rules.mark import Mark

OWN_WORDS = Mark("common.words", dict[str, RollTable], {}, on=World)
"""The GM's tables of words, by their names in lower case. "Surnames" replaces ours, and "More surnames" adds to it."""
