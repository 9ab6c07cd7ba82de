"""Rumours that are wholly in italics."""

import pytest

from tests.support.files.tables import skipped_in, tables_in

LAYOUTS = [
    "1. The *well* is dry\n2. *The mill is cursed*",
    "1. *The\n   well* is dry\n2. *The mill\n   is cursed*",
    "|d2|Rumour|\n|-|-|\n|1|The *well* is dry|\n|2|_The **mill** is cursed_|",
    "1. The well is dry\n2. <i>The mill is cursed</i>",
    "<ol><li>The <em>well</em> is dry<li><em>The mill is cursed</em></ol>",
    "<table><tr><td>1<td>The well is dry<tr><td>2<td><i>The mill is cursed</i></table>",
]


@pytest.mark.parametrize("rows", LAYOUTS)
def test_with_no_note_the_row_is_reported(rows):
    assert skipped_in(f"# Rumours\n\n{rows}").count("its italics are dropped") == 1


@pytest.mark.parametrize("rows", LAYOUTS)
def test_a_note_says_what_italics_mean(rows):
    text = f"# Rumours\n\nFalse rumours are in italics\n\n{rows}"
    assert tables_in(text) == {"Rumours": ("1d2", "1 The well is dry\n2 The mill is cursed | False.")}
    assert skipped_in(text) == ""


@pytest.mark.parametrize(
    ("note", "truth"),
    [
        ("Those in italics are true.", " | True."),
        ("Most are true, but *italics* are not true.", " | False."),
        ("Italicised rumours are partly true.", " | Half true."),
        ("Rumours that are not in italics are true.", ""),
    ],
)
def test_the_note_is_read_for_its_sense(note, truth):
    assert tables_in(f"# Rumours\n1. Gold\n2. *Wolves*\n\n{note}")["Rumours"][1] == f"1 Gold\n2 Wolves{truth}"


def test_the_note_is_not_for_a_table_of_spells():
    text = "# Rumours (false in italics)\n1. Gold\n2. *Wolves*\n# Scrolls\n1. blank\n2. *sleep*"
    assert [rows for _, rows in tables_in(text).values()] == ["1 Gold\n2 Wolves | False.", "1 blank\n2 sleep"]


def test_an_aside_after_the_rumour_need_not_be_in_italics():
    text = "# Rumours (false in italics)\n1. Gold\n2. *Wolves* (only dogs)"
    assert [rows for _, rows in tables_in(text).values()] == ["1 Gold\n2 Wolves | False: only dogs"]
