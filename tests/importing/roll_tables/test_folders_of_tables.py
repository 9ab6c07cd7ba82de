"""A folder of notes that is brought in for its tables."""

import pytest

from tests.support.importing import plan_every_table
from wending.engine.rules.command import Denied
from wending.formats.pages import folder
from wending.importing.map_keys.plan import plan_key
from wending.importing.roll_tables.preview import tables_preview

BIRDS = "# Birds (d2)\n1. héron\n2. crow\n".encode("cp1252")


def test_the_report_names_a_guessed_encoding_and_the_files_that_gave_no_table(game):
    notes = {"Birds.md": BIRDS, "Fish.md": b"- pike\n- perch\n", "coast.png": b""}
    read = plan_every_table(game.scene, folder.packed("Vault", notes.items()))
    report = "\n".join(read.report["skipped"])
    assert [words for words in ("Birds.md: It is not Unicode", "Fish.md", "coast.png") if words not in report] == []
    assert tables_preview(read, {}, None, sample=False).encoding == "cp1252"


def test_with_a_key_each_is_named_once_and_the_keys_own_notes_not_at_all(game):
    notes = {"Birds.md": BIRDS, "Hex 0101.md": b"# Mill\nRats.", "coast.png": b""}
    report = "\n".join(plan_key(game.scene, folder.packed("Vault", notes.items())).skipped)
    assert [report.count(words) for words in ("not Unicode", "coast.png", "Hex 0101.md")] == [1, 1, 0]


def test_a_folder_of_blank_notes_is_refused(game):
    with pytest.raises(Denied, match="no notes"):
        plan_every_table(game.scene, folder.packed("Vault", [("Untitled.md", b"\n")]))
