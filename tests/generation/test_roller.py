"""Chance, and rolling on tables of words."""

import pytest

from wending.generation.chance import Chance
from wending.generation.roller import Roller
from wending.generation.word_tables import WordTables, read_word_tables

WORDS = WordTables(
    read_word_tables("""
# Birds
owl
rook
wren
# Fish
eel
# Omens
[Birds as bird] over [old road] | 2d4 more follow the [same bird] | [1d1+2] days
# Meals
a [Fish] pie, a [one|one]-pot stew
""")
)


def roller(seed=1, spent=()):
    return Roller(WORDS, Chance(seed), spent)


def test_a_split_does_not_depend_on_what_was_drawn_before_it():
    used = Chance(7)
    used.random()
    assert used.split("inn", 2).random() == Chance(7).split("inn", 2).random() != Chance(7).split("inn", 3).random()


def test_no_row_is_dealt_again_until_all_have_come():
    first = roller()
    dealt = [first.split(turn).deal("Birds", "Fish", "Beasts") for turn in range(8)]
    assert sorted(dealt[:4]) == sorted(dealt[4:]) == ["eel", "owl", "rook", "wren"]


def test_rows_that_were_spent_earlier_come_last():
    assert {roller(seed, ["Birds/1", "Birds/3"]).deal("Birds") for seed in range(9)} == {"rook"}


def test_an_entry_shares_its_facts_and_rolls_only_the_dice_in_brackets():
    entry = roller(spent=["Birds/1", "Birds/2"]).entry("Omens", old_road="the [Fish] Way")
    assert entry.parts == ("wren over the [Fish] Way", "2d4 more follow the wren", "3 days")
    assert (entry.source, entry.part(3)) == ("Omens/1", "")


def test_an_article_suits_the_word_that_was_rolled():
    assert roller().roll("Meals") == "an eel pie, a one-pot stew"


def test_a_table_of_the_gms_replaces_its_namesake():
    words = WORDS.overlaid(read_word_tables("# FISH\npike"))
    assert Roller(words, Chance(1)).deal("Meals") == "a pike pie, a one-pot stew"


def test_a_missing_table_is_named():
    with pytest.raises(KeyError, match="Beasts"):
        roller().deal("Beasts")


def test_a_table_called_more_adds_its_rows():
    words = WORDS.overlaid(read_word_tables("# More fish\n1-2 pike\n3 carp"))
    assert [(row.low, row.high, row.text) for row in words.get("Fish").rows] == [
        (1, 1, "eel"),
        (2, 3, "pike"),
        (4, 4, "carp"),
    ]
