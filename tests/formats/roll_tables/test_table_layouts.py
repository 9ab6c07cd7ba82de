"""Tables whose odds, places or rows are set out in a less usual way, and are still read as they were meant."""

import pytest

from tests.support.files.sources import source
from tests.support.files.tables import guesses_in, tables_in, tables_with_uses
from wending.content.roll_tables.row_dice import is_count
from wending.formats.pages import folder
from wending.formats.recognising import recognise
from wending.formats.roll_tables import signs


@pytest.mark.parametrize("spelling", ["MARSH", "Marsh.", "\N{FULLWIDTH LATIN CAPITAL LETTER M}arsh"])
def test_a_terrain_is_the_same_however_it_is_spelt(spelling):
    assert tables_with_uses(f"Monster,Terrain,Weight\neels,Marsh,3\nmist,{spelling},1") == {
        "Marsh": ("1-3 eels\n4 mist", "swamp")
    }


def test_a_terrain_that_the_campaign_lacks_is_reported():
    (guess,) = guesses_in("Monster,Terrain,Weight\neels,Marsh,3\nmoths,The Gloam,1")
    assert guess.startswith("Line 3: “The Gloam”")


@pytest.mark.parametrize("headers", [("Gallowmoor", "Elderwood"), ("Hills", "Salt flats"), ("Borderlands", "Wilds")])
def test_columns_that_are_headed_by_lands_of_ones_own_are_a_table_each(headers):
    found = tables_in("d2,{},{}\n1,eels,goats\n2,mist,rain".format(*headers), "list.csv")
    assert found == dict(zip(headers, [("1d2", "1 eels\n2 mist"), ("1d2", "1 goats\n2 rain")], strict=True))


@pytest.mark.parametrize(
    "text",
    [
        ",Marsh,,Hills,\nd2,Day,Night,Day,Night\n1,eels,mist,goats,rain\n2,eels,owls,rams,bats",
        "<html><table><tr><th rowspan=2>d2<th colspan=2>Marsh<th colspan=2>Hills<tr><th>Day<th>Night<th>Day<th>Night"
        "<tr><td>1<td rowspan=2>eels<td>mist<td>goats<td>rain<tr><td>2<td>owls<td>rams<td>bats</table>",
    ],
)
def test_a_header_in_two_rows(text):
    assert list(tables_with_uses(text).values()) == [
        ("1 eels\n2 eels", "swamp", "day"),
        ("1 mist\n2 owls", "swamp", "night"),
        ("1 goats\n2 rams", "hills", "day"),
        ("1 rain\n2 bats", "hills", "night"),
    ]


def test_ticks_under_terrains():
    found = tables_with_uses("Encounter,Marsh,Hills\nrain,x,x\neels,x,\ngoats,,x")
    assert found == {"Marsh": ("1 rain\n2 eels", "swamp"), "Hills": ("1 rain\n2 goats", "hills")}


def test_a_season_beside_each_encounter_though_none_is_repeated():
    found = tables_with_uses("d2,Encounter,Season\n1,bees,Summer\n2,wolves,Winter")
    assert found == {"Summer": ("1 bees", "summer"), "Winter": ("1 wolves", "winter")}


@pytest.mark.parametrize(
    "text",
    [
        "#,Encounter,Weight\n1,eels,75\n2,mist,25",
        "ID,Encounter,Weight\n1,eels,75\n2,mist,25",
        "- 75% eels\n- 25% mist",
        "eels (75%)\nmist (25%)",
    ],
)
def test_weights_govern_a_list(text):
    assert tables_in(text) == {"wood": ("1d100", "1-75 eels\n76-100 mist")}


def test_a_range_of_how_many_is_rolled():
    found = tables_in("d3,Monster,No. App.\n1,rats,2-8\n2,bats,2–5\n3,cats,1-6")
    assert found["wood"][1] == "1 2d4 rats\n2 1d4+1 bats\n3 1d6 cats"


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Roll,Mood\n2 or less,sour\n3-11,wary\n12 or more,kind", "2 sour\n3-11 wary\n12 kind"),
        ("Roll 2d6.\n\n|Roll|Mood|\n|-|-|\n|6-|sour|\n|7-9|wary|\n|10+|kind|", "2-6 sour\n7-9 wary\n10-12 kind"),
    ],
)
def test_open_ends_on_two_dice(text, rows):
    assert tables_in(text) == {"wood": ("2d6", rows)}


@pytest.mark.parametrize(
    "text",
    [
        "Lane (d6)\n1 carts 4 monks\n2 rain 5 geese\n3 a pedlar 6 a bull",
        "# Lane\n1. carts   4. monks\n2. rain   5. geese\n3. a pedlar   6. a bull",
        "**Lane (d6):** 1. carts; 2. rain; 3. a pedlar; 4. monks; 5. geese; 6. a bull",
    ],
)
def test_several_rows_on_a_line(text):
    assert tables_in(text) == {"Lane": ("1d6", "1 carts\n2 rain\n3 a pedlar\n4 monks\n5 geese\n6 a bull")}
    assert any("more than one row" in guess for guess in guesses_in(text, "lane.txt"))


def test_numbers_that_only_happen_to_count_on_make_no_rows():
    rows = "1 find 4 coins\n2 find 5 coins\n3 find 6 coins"
    assert tables_in(f"Purse (d3)\n{rows}") == {"Purse": ("1d3", rows)}
    assert tables_in("# Purse\n1. find 4 coins\n2. find 5 coins\n3. find 6 coins") == {"Purse": ("1d3", rows)}


def test_a_d66_that_was_copied_across_two_columns():
    found = tables_in("d66 Lane\n11-16 carts 41-46 monks\n21-26 rain 51-56 geese\n31-36 hail 61-66 bulls")
    assert found["Lane"][1] == "11-16 carts\n21-26 rain\n31-36 hail\n41-46 monks\n51-56 geese\n61-66 bulls"


def test_an_indented_line_that_joins_a_row_is_reported():
    assert any(guess.startswith("Line 2 is taken as part") for guess in guesses_in("marsh\n  eels\nhills", "list.txt"))


def test_braces_roll_dice_and_tables_and_highlights_are_words():
    found = tables_in("# Lane (d2)\n1. {2d4} ==red== {Beast}\n2. {no table}\n# Beast (d2)\n1. hens\n2. geese")
    assert found["Lane"][1] == "1 [2d4] red [Beast]\n2 {no table}"


def test_the_damage_of_a_second_claw_is_no_count():
    assert not is_count("ghouls (claws 1d3/1d3)", 18, 21)


@pytest.mark.parametrize("block_id", ["table", "main"])
def test_an_id_that_says_nothing_leaves_the_note_to_name_its_table(block_id):
    assert tables_with_uses(f"- eels\n- mist\n\n^{block_id}", "Marsh.md") == {"Marsh": ("1 eels\n2 mist", "swamp")}


@pytest.mark.parametrize(
    "text",
    [
        b"# The output is like this:\n# 0101 Marsh.\n\n;marsh\n1,eels\n2,mist\n",
        b"Monster,Terrain,Weight\neels,Marsh,3\ngoats,Hills,1\n",
        b"Marsh,Hills\neels,goats\nmist,rain\n",
    ],
)
def test_what_can_only_be_a_table_is_no_question(text):
    assert recognise(source(text, "list.csv"), {}, None) == "table"


def test_a_note_that_is_named_for_a_terrain_attaches_its_one_table():
    assert tables_with_uses("- eels\n- mist\n\n^beasts", "Marsh encounters.md") == {
        "Beasts": ("1 eels\n2 mist", "swamp")
    }


def test_the_rumours_of_a_terrain_are_not_its_encounters():
    assert tables_with_uses("# Marsh\n|d2|Rumour|\n|-|-|\n|1|eels|\n|2|mist|", "list.md") == {
        "Marsh": ("1 eels\n2 mist",)
    }


def test_a_list_that_is_called_encounters_is_a_table_alone_or_in_a_folder():
    listed = "1. eels\n2. mist\n3. herons"
    assert recognise(source(f"# Marsh encounters\n{listed}", "list.md"), {}, None) == "table"
    vault = folder.packed("vault", [(name, listed.encode()) for name in ("Marsh encounters.md", "Shopping.md")])
    assert [note.path for note in signs.notes_with_tables(vault)] == ["Marsh encounters.md"]
