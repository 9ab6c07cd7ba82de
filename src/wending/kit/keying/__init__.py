"""Keys and tables that are brought in whole."""

from wending.engine.key_pairs import KEYED
from wending.engine.rulebook import Part
from wending.kit.keying.key import add_key
from wending.kit.keying.tables import add_tables

PARTS: tuple[Part, ...] = (KEYED, add_key, add_tables)
