"""Keys as people type and save them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.files.keys import SQUARES, ZONES
from tests.support.files.sheets import ods, xlsx
from tests.support.files.sources import source
from wending.content.map_keys.gazetteer import Gazetteer
from wending.engine.model.world import World
from wending.formats import map_keys
from wending.formats.imported import Unreadable
from wending.formats.map_keys import signs
from wending.formats.recognising import SURE
from wending.maps.hex.grid import HexGrid
from wending.maps.hex.map import Hex, HexMap
from wending.maps.layer import Layer

HEXES = Gazetteer(World(), HexMap("", "", "", HexGrid(), Layer().put(((1, row), Hex("hills")) for row in range(9))))

CSV = 'Hex,Name,Notes\n0102,Café mill,"rats, many"\n0104,Old oak,\n'
CELLS = [["Hex", "Name", "Notes"], [102, "Café mill", "rats, many"], [104, "Old oak"]]
SAVED = {
    "typed": "0102 Café mill: rats, many\n\n0104 Old oak\n",
    "a title and dashes": "The Vale\n\n0102: Café mill – rats, many\n0104 - Old oak.",
    "headings": "# The Vale\n### Hex 0102 - Café mill\n\nrats, *many*\n\n### HEX 0104: Old oak",
    "a line for each part": "0102\nCafé mill\nrats, many\n\n0104\nOld oak",
    "bold bullets": "- **0102---Café mill** rats, many\n- **0104---Old oak**",
    "a markdown table": "| Hex | Name | Notes |\n|--|--|--|\n| 0102 | Café mill | rats, many |\n| 0104 | Old oak | |",
    "commas": CSV,
    "no header": CSV.partition("\n")[2],
    "eaten zeros in Windows-1252": "HEX;name;Notes\r\n102;Café mill;rats, many\r\n;;\r\n104;Old oak;".encode("cp1252"),
    "tabs and a title in UTF-16": "Vale\n\nName\tHex\tNotes\nCafé mill\t102\trats, many\nOld oak\t104".encode("utf-16"),
    "column and row": 'X,Y,Name,Notes\n1,2,Café mill,"rats, many"\n1,4,Old oak,',
    "one column of words": "Hex;Description\n102;Café mill: rats, many\n104;Old oak",
    "xlsx": xlsx(Key=[["The Vale"], [], *CELLS]),
    "ods": ods(CELLS),
}


def read(content, places=HEXES):
    return [(each.at, each.name, each.gm_text) for each in map_keys.read(source(content), places).entries]


@pytest.mark.parametrize("form", SAVED)
def test_every_way_of_saving_gives_the_same_key(form):
    assert read(SAVED[form]) == [("0102", "Café mill", "rats, many"), ("0104", "Old oak", "")]
    assert map_keys.read(source(SAVED[form]), HEXES).skipped == [*source(SAVED[form]).doubts]


def test_an_entry_runs_on_and_a_count_is_no_place():
    key = map_keys.read(source("0102 Mill: rats\n104 rats, in fact\nRead aloud: A wheel creaks.\n01O4 Oak"), HEXES)
    assert [(each.at, each.gm_text, each.text) for each in key.entries] == [
        ("0102", "rats\n104 rats, in fact", "A wheel creaks."),
        ("01O4", "", None),
    ]
    assert key.skipped == ["Line 2 names no place, so it was added to 0102: “104 rats, in fact”."]


def test_a_section_keeps_its_own_lists_and_a_heading_with_no_place_is_an_entry():
    text = "## Room 1 Hall\n1. a goblin\n### Loot\n- a cup\n## Rumours\nNone true."
    assert read(text, SQUARES) == [("Room 1", "Hall", "1. a goblin\nLoot\n• a cup"), ("", "Rumours", "None true.")]
    assert read("### Hex 2 Coast\nGulls.") == [("2", "Coast", "Gulls.")]


def test_rooms_and_squares():
    both = [("3,4", "Altar", "cold"), ("5,6", "Well", "")]
    assert read("3,4 Altar: cold\n5,6 Well", SQUARES) == read("Square,Name\n3,4,Altar,cold\n5,6,Well", SQUARES) == both
    assert read("1. Hall: dust\n3 goblins\n2a) Crypt", SQUARES) == [
        ("1", "Hall", "dust\n3 goblins"),
        ("2a", "Crypt", ""),
    ]


def test_zones_go_by_name_or_number():
    text = "the hall: Altar: cold\nWell - lower - Eels\nAttic: Bats\n7. Chest"
    found = [(ZONES.place(at) and ZONES.place(at).label, name) for at, name, _ in read(text, ZONES)]
    assert found == [("Hall", "Altar"), ("Well - lower", "Eels"), (None, "Bats"), ("Room 7", "Chest")]


def test_other_columns_are_kept_for_the_gm():
    assert read("Hex,Name,Terrain,Found\n102,Mill,fen,by luck") == [("0102", "Mill", "Terrain: fen\nFound: by luck")]


def test_a_label_that_may_have_lost_its_last_zero_is_not_guessed():
    assert read(xlsx(Key=[["Hex", "Name"], [1.1, "Mill"]])) == [("1.1 or 1.10", "Mill", "")]


@pytest.mark.parametrize(
    ("cause", "text"),
    [
        ("5,000 entries", "0102 Mill\n" * 5001),
        ("over the limit", "0102 Mill: " + "rats " * 10_001),
    ],
    ids=["many", "long"],
)
def test_a_refusal_names_its_cause(cause, text):
    with pytest.raises(Unreadable, match=cause):
        read(text)


def test_only_what_must_be_a_key_is_clearly_one():
    clear = [SAVED[form] for form in ("typed", "headings", "commas", "xlsx")]
    unclear = ['0101 forest "Mill: ruined"\n0102 hills', "d6,Name\n1,Mill", "1-2 wolves", b"\0\1"]
    assert [signs.fit(source(each)) > SURE for each in clear + unclear] == [True] * 4 + [False] * 4


PIECES = ["0102", "104", "3,4", "7", "Hex", "Name", "X", "Y", "Found", "Hall", "Read aloud:", "# ", "- ", "**", "²"]


@settings(max_examples=250)
@given(
    st.lists(st.sampled_from([*PIECES, *',,;\t|"—:. ', *"\n" * 5]), max_size=30).map("".join),
    st.sampled_from([HEXES, SQUARES, ZONES]),
)
def test_broken_input_gives_named_entries_or_a_plain_refusal(text, places):
    signs.fit(source(text))
    with suppress(Unreadable):
        assert all(name for _, name, _ in read(text, places))


@given(
    st.lists(st.tuples(st.sampled_from(["0102 ", "0999 ", "", "## ", "  - ", "Hall: ", "3. ", "\n"]), st.booleans()))
)
def test_no_line_is_dropped_unseen(starts):
    lines = [f"{start}Word{number}x{': more' * more}" for number, (start, more) in enumerate([("0102 ", 0), *starts])]
    for places in (HEXES, SQUARES, ZONES):
        key = str(map_keys.read(source("\n".join(lines)), places))
        assert all(f"Word{number}x" in key for number in range(len(lines)))
