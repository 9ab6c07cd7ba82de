"""Keys and tables that are brought in whole."""

from wending.content.keys.pairs import KEYED
from wending.engine.rules.rulebook import Part
from wending.kit.keying.key import add_key
from wending.kit.keying.tables import add_tables
from wending.kit.keying.visibility import key_visibility

PARTS: tuple[Part, ...] = (KEYED, add_key, key_visibility, add_tables)
