"""A folder is recognised, read as a key and searched for tables, all from one parsing of each note."""

from unittest.mock import patch

from tests.support.files.keys import HEXES
from wending.formats import map_keys, roll_tables
from wending.formats.pages import folder, markdown
from wending.formats.recognising import recognise
from wending.formats.roll_tables.signs import notes_with_tables


def test_each_note_of_a_folder_is_parsed_once():
    notes = {"0203 Weir.md": "Otters.", "0304 Cairn.md": "Ravens.", "Finds.md": "Finds (d4)\n1-2 flint\n3-4 amber"}
    vault = folder.packed("Vault", [(path, text.encode()) for path, text in notes.items()])
    with patch.object(markdown, "read", wraps=markdown.read) as parse:
        assert recognise(vault, {}, None) == "key"
        assert [entry.name for entry in map_keys.read(vault, HEXES).entries] == ["Weir", "Cairn"]
        (note,) = notes_with_tables(vault)
        assert roll_tables.read(note.source).tables[0].name == "Finds"
    assert [call.args[0] for call in parse.call_args_list] == list(notes.values())
