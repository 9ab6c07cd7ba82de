"""What HTML marks as the GM's is no part of a row that players may hear."""

import pytest

from wending.formats import roll_tables
from wending.formats.pages import page_of
from wending.formats.source import Source


@pytest.mark.parametrize(
    "aside",
    [
        '<span class="secret">the <span style="color:red">miller</span> drowned him</span>',
        '<span class="secret">the <span class="secret">miller</span> drowned him</span>',
        '<span data-visibility="gm">the miller drowned him</span>',
    ],
)
def test_a_secret_in_a_row_lasts_until_its_own_tag_closes(aside):
    text = f"# Talk (d2)\n1. The reeve is missing. {aside}\n2. Salt is dear."
    row = roll_tables.read(Source(text.encode(), "Talk.md")).tables[0].rows[0]
    assert (row.text, row.notes) == ("The reeve is missing.", "the miller drowned him")


def test_a_secret_block_lasts_until_its_own_tag_closes():
    text = '<div class="secret">\n<div>A trap.</div>\n\nA pit.\n\n</div>\n\nA door.'
    lines = page_of(Source(text.encode(), "Hall.md")).blocks
    assert [line.text.replace(" ", "") for line in lines] == ["%%Atrap.%%", "%%Apit.%%", "Adoor."]
