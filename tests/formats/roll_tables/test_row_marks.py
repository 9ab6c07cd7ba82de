"""Rows that say where, when and how often they come up."""

import pytest

from tests.support.files.tables import guesses_in, skipped_in, tables_in, tables_with_uses
from wending.formats.roll_tables.found import ColumnChoice


def test_a_list_with_weights_and_hours_at_the_ends_of_its_rows():
    text = "- eels (x3)\n- owls (night only) (2x)\n- flies (only by day).\n- a hut (at night)"
    assert tables_in(text, "Fen.txt") == {
        "Fen": ("1d7", "1-3 eels\n4-5 night: owls\n6 day: flies.\n7 a hut (at night)")
    }
    assert sorted(guess[:7] for guess in guesses_in(text, "Fen.txt")) == ["Line 1:", "Line 2:", "Line 2:", "Line 3:"]


@pytest.mark.parametrize("text", ["1 eels (x3)\n2 mist", "Fen (d2)\n- eels (x3)\n- mist"])
def test_rows_that_have_their_odds_keep_a_multiple_as_words_and_report_it(text):
    assert tables_in(text, "Fen.txt") == {"Fen": ("1d2", "1 eels (x3)\n2 mist")}
    assert any("(x3)" in guess for guess in guesses_in(text, "Fen.txt"))


@pytest.mark.parametrize(
    "text",
    [
        "d2,d2,Result\n1,1,eels\n1,2,mist\n2,1,owls\n2,2,rain",
        "1st d2,2nd d2,Result\n1,1,eels\n,2,mist\n2,1,owls\n,2,rain",
        "Tens,Units,Result\n1,1,eels\n2,1,owls\n1,2,mist\n2,2,rain",
    ],
)
def test_two_columns_of_dice_are_tens_and_units(text):
    assert tables_in(text, "Fen.csv") == {"Fen": ("1d2x10+1d2", "11 eels\n12 mist\n21 owls\n22 rain")}


@pytest.mark.parametrize("to", ["-", " – ", " to "])
def test_a_range_of_seasons_may_run_over_the_new_year(to):
    found = tables_with_uses(f"Encounter,Season\nbees,Spring{to}Autumn\nwolves,Fall{to}Spring", "Plains.csv")
    assert {season: rows for rows, _, season in found.values()} == {
        "spring": "1 bees\n2 wolves",
        "summer": "1 bees",
        "autumn": "1 bees\n2 wolves",
        "winter": "1 wolves",
    }


@pytest.mark.parametrize(
    "text",
    ["d2,Spring-Autumn,Winter\n1,bees,owls\n2,a,b", "# Plains, spring to fall\n1 bees\n# Plains, winter\n1 owls"],
)
def test_a_range_of_seasons_in_a_header_or_a_title(text):
    found = {season: rows.split()[1] for rows, _, season in tables_with_uses(text, "Plains.txt").values()}
    assert found == {"spring": "bees", "summer": "bees", "autumn": "bees", "winter": "owls"}


@pytest.mark.parametrize("row", ["eels x3", "eels ×3", "eels [x3]", "[x3] eels", "x3 eels", "×3: eels", "eels, 3x"])
def test_a_multiple_is_a_weight_that_the_gm_can_take_as_words(row):
    text = f"- {row}\n- 2d6 x10 coins"
    assert tables_in(text, "Fen.txt") == {"Fen": ("1d4", "1-3 eels\n4 2d6 x10 coins")}
    assert any(guess.startswith("Line 1:") and "Multiple" in guess for guess in guesses_in(text, "Fen.txt"))
    assert tables_in(text, "Fen.txt", columns=(ColumnChoice("Multiple", "result"),))["Fen"][0] == "1d2"


@pytest.mark.parametrize("title", ["Weather, spring and summer", "Spring-Summer weather", "Bandits in spring, summer"])
def test_a_table_for_no_terrain_keeps_to_its_seasons(title):
    found = tables_with_uses(f"# {title}\n1 rain\n2 sun", "list.md")
    assert [season for _, season in found.values()] == ["spring", "summer"]


def test_an_indented_list_is_a_table_that_its_row_rolls():
    assert tables_in("1-3 folk\n  1. monk\n  2. tinker\n4 rain", "Lane.txt") == {
        "Lane": ("1d4", "1-3 folk: [folk]\n4 rain"),
        "folk": ("1d2", "1 monk\n2 tinker"),
    }
    found = tables_in("birds\n  owl\n  rook\nfish\n  eel\n  pike", "Lane.txt")
    assert (found["Lane"][1], found["fish"][1]) == ("1 birds: [birds]\n2 fish: [fish]", "1 eel\n2 pike")


def test_a_list_that_starts_again_under_each_range_is_nested():
    found = tables_in("1-2: birds\n1. owl\n2. rook\n\n3-4: fish\n1. eel\n2. pike", "Lane.txt")
    assert (found["Lane"][1], found["fish"][1]) == ("1-2 birds: [birds]\n3-4 fish: [fish]", "1 eel\n2 pike")


def test_a_row_in_italics_is_reported():
    report = skipped_in("# Rumours\n1. The well is dry\n2. *The mill is cursed*")
    assert "Line 3: its italics" in report
    assert "Line 2" not in report


def test_a_last_roll_of_0_is_100_beside_a_column_that_runs_to_100():
    found = tables_in("eels,01-14,01-50\nmist,0,51-00", "Fen.csv")
    assert list(found.values()) == [("1d100", "1-14 eels\n100 mist"), ("1d100", "1-50 eels\n51-100 mist")]
