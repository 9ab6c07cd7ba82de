"""Keys and tables that are brought in whole."""

from wending.content.keys.pairs import KEYED
from wending.engine.rules.rulebook import Part
from wending.prep.keys.importing import add_key
from wending.prep.keys.visibility import key_visibility
from wending.prep.roll_tables.importing import add_tables

PARTS: tuple[Part, ...] = (KEYED, add_key, key_visibility, add_tables)
