"""Markdown's emphasis and pictures in an entry's text."""

import pytest

from tests.support.files.keys import key_entries


@pytest.mark.parametrize("mark", ["*", "**", "_", "***"])
def test_emphasis_may_run_past_a_line(mark):
    text = f"## 0203 Mill\nThe wheel {mark}turns,\nday and\nnight{mark} unaided."
    assert key_entries(text) == [("0203", "Mill", "The wheel turns,\nday and\nnight unaided.")]


def test_stars_that_are_no_emphasis_stay():
    assert key_entries("## 0203 Mill\nIt has 2d6*10 gp\nand 1d4*5 sp.")[0][2] == "It has 2d6*10 gp\nand 1d4*5 sp."


@pytest.mark.parametrize("picture", ["![A mill at dusk](mill.png)", "![[mill.png|300]]", '<img src="mill.png">'])
def test_a_picture_adds_no_words(picture):
    assert key_entries(f"## 0203 Mill\n{picture}\n\nRats. {picture}") == [("0203", "Mill", "Rats.")]
