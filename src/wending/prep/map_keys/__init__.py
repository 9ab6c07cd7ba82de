"""Keys and tables that are brought in whole."""

from wending.content.map_keys.pairs import KEYED
from wending.engine.rules.rulebook import Part
from wending.prep.map_keys.importing import add_key
from wending.prep.map_keys.visibility import key_visibility
from wending.prep.roll_tables.importing import add_tables

PARTS: tuple[Part, ...] = (KEYED, add_key, key_visibility, add_tables)
