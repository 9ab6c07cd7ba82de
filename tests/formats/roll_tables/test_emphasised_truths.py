"""A rumour's truth that only emphasis sets apart from its words."""

import pytest

from wending.content.roll_tables.row_truth import with_secrets_apart
from wending.engine.model.roll_table import TableRow
from wending.formats.pages.inline import plain


@pytest.mark.parametrize(
    ("written", "truth"),
    [
        ("**Gold** lies north *false*", "false"),
        ("Gold lies north __partly true__", "half"),
        ("**True** Gold lies north", "true"),
        ("*Gold* lies north", ""),
    ],
)
def test_it_is_kept_from_players(written, truth):
    row = with_secrets_apart(TableRow(1, 1, plain(written)))
    assert (row.text, row.truth) == ("Gold lies north", truth)


@pytest.mark.parametrize("written", ["A *false* floor", "**False**", "*False* floors abound"])
def test_other_emphasis_is_dropped(written):
    assert plain(written) == written.replace("*", "")
