"""A rumour's truth, as the GM reads it."""

import pytest

from wending.content.roll_tables.row_truth import with_secrets_apart
from wending.content.roll_tables.text import read_rows, write_rows


@pytest.mark.parametrize(
    "notes",
    ["True.", "True (0101).", "False, though she wishes it.", "Half true: it is a goat.", "False. Bo made it up."],
)
def test_a_truth_and_its_notes_read_as_they_were_typed(notes):
    typed = f"1 A wolf has the sheep. | {notes}"
    rows = read_rows(typed)
    assert rows[0].truth
    assert write_rows(rows) == typed


@pytest.mark.parametrize(
    ("typed", "told", "notes"),
    [
        ("**The reeve is ill**", "The reeve is ill", "Marked **"),
        ("*The reeve is ill*", "The reeve is ill", "Marked *"),
        ("The reeve is **ill**", "The reeve is **ill**", ""),
        ("The *old* reeve is ill*", "The *old* reeve is ill", "Marked *"),
    ],
)
def test_the_end_of_an_emphasis_is_not_a_footnote(typed, told, notes):
    row = with_secrets_apart(*read_rows(f"1 {typed}"))
    assert (row.text, row.notes) == (told, notes)
