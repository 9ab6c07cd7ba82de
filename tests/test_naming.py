"""Naming things in a line."""

import pytest

from wending.naming import opening_words


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("A wedding, this week.", "A wedding, this week."),
        ("There is a wedding, and half of the couple is lost.", "There is a wedding…"),
        ("There is a wedding. Nobody has come to it.", "There is a wedding…"),
    ],
)
def test_opening_words_end_on_a_word(text, kept):
    assert opening_words(text, 22) == kept
