"""A grid with a further roll in its second column."""

import pytest

from tests.support.files.tables import skipped_in, tables_in, tables_with_uses


@pytest.mark.parametrize("again", ["", "01-60"])
def test_rows_that_share_a_roll_are_a_table_that_it_rolls(again):
    text = f"# Fen\n|full roll|last #|Result|\n|-|-|-|\n|01-60|1-7|eels|\n|{again}|8-0|pike|\n|61-00||mist|"
    assert tables_in(text) == {
        "Fen": ("1d100", "1-60 [Fen after 01-60]\n61-100 mist"),
        "Fen after 01-60": ("1d10", "1-7 eels\n8-10 pike"),
    }
    assert skipped_in(text) == ""


def test_a_first_row_may_name_the_rest_and_only_the_whole_is_attached():
    text = "Forest encounters\nd6,d4,Result\n1-5,,Beasts\n,1-3,boar\n,4,bear\n6,,mist"
    assert list(tables_with_uses(text).values()) == [
        ("1-5 Beasts: [Forest encounters after 1-5]\n6 mist", "forest"),
        ("1-3 boar\n4 bear",),
    ]


def test_columns_of_rolls_for_two_terrains_stay_two_tables():
    assert list(tables_in("Forest,Hills,Result\n1-6,1-2,boar\n,3-6,goat", "a.csv")) == ["Forest", "Hills"]
