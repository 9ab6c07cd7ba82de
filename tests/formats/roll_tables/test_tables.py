"""Tables as people type and save them."""

import json
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.files.sheets import ods, xlsx, zipped
from tests.support.files.sources import source
from tests.support.files.tables import skipped_in, tables_in
from wending.content.roll_tables.text import write_rows
from wending.formats import roll_tables
from wending.formats.imported import Unreadable
from wending.formats.roll_tables import signs

CSV = "d6,Result\n1-2,2d4 wolves\n3-5,Café owner\n6,Ghost\n"
CELLS = [["d6", "Result"], ["1-2", "2d4 wolves"], ["3-5", "Café owner"], [6, "Ghost"]]
ROWS = "1-2 2d4 wolves\n3-5 Café owner\n6 Ghost"
MARKDOWN = "| | |\n|---|:-:|\n| **d6** | **Result** |\n| **1–2** | 2d4 wolves |\n| 3-5 | _Café_ owner |\n| 6 | Ghost |"


SAVED = {
    "typed": ROWS,
    "typed with a header": f"d6 Result\n{ROWS}",
    "bars": "Roll | Result\n1-2 | 2d4 wolves\n3-5 | Café owner\n6 | Ghost",
    "a line for each cell": "1-2\n2d4 wolves\n3-5\nCafé owner\n6\nGhost",
    "commas": CSV,
    "no header": CSV.partition("\n")[2],
    "semicolons in Windows-1252": CSV.replace(",", ";").replace("-", "–").replace("\n", "\r\n").encode("cp1252"),
    "tabs and a title in UTF-16": ("Wood\n\n" + CSV.replace(",", "\t")).encode("utf-16"),
    "a mark, capitals and empty rows": CSV.replace("d6,Result", "D6,RESULT").replace("\n", "\n,\n").encode("utf-8-sig"),
    "a padded title and a hint": "sep=;\nWood;;\n;;\n" + CSV.replace(",", ";").replace("\n", ";\n"),
    "fenced": f"```csv\n{CSV}```\n",
    "rolls last": "Result,Roll\n2d4 wolves,1-2\nCafé owner,3-5\nGhost,6",
    "from and to": "Min,Max,Result\n1,2,2d4 wolves\n3,5,Café owner\n6,6,Ghost",
    "weights": "Result,Weight\n2d4 wolves,2\nCafé owner,3\nGhost,1",
    "a number appearing": "d6,Monster,Number\n1-2,wolves,2d4\n3-5,Café owner,—\n6,Ghost,",
    "folded": "d6,Result,d6,Result\n1-2,2d4 wolves,6,Ghost\n3-5,Café owner,,",
    "open ends": "d6,Result\n<=2,2d4 wolves\n3 to 5,Café owner\n6+,Ghost",
    "markdown": MARKDOWN,
    "hex describe": ";wood\n2,2d4 wolves\n3,Café owner\n1,Ghost",
    "xlsx": xlsx(Sheet1=[[], [None, "Wood"], *([None, *row] for row in CELLS)]),
    "ods": ods(CELLS),
}


@pytest.mark.parametrize("name", ["wood.txt", "wood.csv"])
@pytest.mark.parametrize("form", SAVED)
def test_every_way_of_saving_gives_the_same_table(form, name):
    if form == "markdown" and name == "wood.csv":
        name = "wood.md"
    found = roll_tables.read(source(SAVED[form], name))
    assert [(each.name.lower(), each.dice, write_rows(each.rows)) for each in found.tables] == [("wood", "1d6", ROWS)]
    assert found.skipped == ()


@pytest.mark.parametrize(
    ("text", "dice", "rows"),
    [
        ("wolves, hungry\n2d4 bandits\nbears", "1d3", "1 wolves, hungry\n2 2d4 bandits\n3 bears"),
        ("- wolves\n  - hungry\n- bears", "1d2", "1 wolves | hungry\n2 bears"),
        ("Monster,HD\norc,1\nogre,4", "1d2", "1 orc | HD: 1\n2 ogre | HD: 4"),
        ("wood\nd2;Result\n1;wolves, hungry\n2;bears, wet", "1d2", "1 wolves, hungry\n2 bears, wet"),
        ("1. wolves\n1. bears", "1d2", "1 wolves\n2 bears"),
        ("01-94 fog\n95–00 hail", "1d100", "1-94 fog\n95-100 hail"),
        ("d%,Result\n1-99,fog\n0,hail", "1d100", "1-99 fog\n100 hail"),
        ("11-36 fog\n41-66 hail", "1d6x10+1d6", "11-36 fog\n41-66 hail"),
        ("Roll d10+d20 once a day, or more often.\n\n2-9 fog\n10-30 hail", "1d10+1d20", "2-9 fog\n10-30 hail"),
        (
            "1. wolves\n\n   They howl.\n2. 2d6*10 rats, 1d4*5 bats",
            "1d2",
            "1 wolves They howl.\n2 2d6*10 rats, 1d4*5 bats",
        ),
        ("d4,Monster,HD,Notes\n1-3,orc,1,loud\n4,ogre,4,", "1d4", "1-3 orc | HD: 1; loud\n4 ogre | HD: 4"),
        ('1\t"Halt!" they cry\n2\t<b>bats</b>', "1d2", '1 "Halt!" they cry\n2 <b>bats</b>'),
    ],
)
def test_rows_and_their_dice(text, dice, rows):
    assert tables_in(text) == {"wood": (dice, rows)}


def test_several_tables_in_one_file():
    both = {"Fen": ("1d2", "1 eels\n2 mist"), "Moor": ("1d4", "1-3 sheep\n4 hound")}
    assert tables_in("Fen\n1 eels\n2 mist\n\nMoor (d4)\n1-3 sheep\n4 hound") == both
    assert tables_in("## Fen\n- eels\n- mist\n## Moor\n|d4|Result|\n|-|-|\n|1-3|sheep|\n|4|hound|") == both
    assert tables_in("Fen,\nd2,Result\n1,eels\n2,mist\n,\nMoor,\nd4,Result\n1-3,sheep\n4,hound") == both
    assert tables_in(xlsx(Fen=[["eels"], ["mist"]], Moor=[["1-3", "sheep"], [4, "hound"]])) == both


def test_a_column_of_rolls_for_each_terrain():
    found = tables_in("Creature,Fen,Moor\neels,1–4,—\nhound,5-6,1-2\nsheep,,3-8")
    assert found == {"Fen": ("1d6", "1-4 eels\n5-6 hound"), "Moor": ("1d8", "1-2 hound\n3-8 sheep")}


def test_columns_are_rolled_separately_if_the_text_or_the_gm_says_so():
    grid = "|d2|Mood|Deed|\n|-|-|-|\n|1|sly|fishing|\n|2|glum|digging|"
    apart = {"Mood": ("1d2", "1 sly\n2 glum"), "Deed": ("1d2", "1 fishing\n2 digging")}
    assert tables_in(grid) == {"wood": ("1d2", "1 sly | Deed: fishing\n2 glum | Deed: digging")}
    assert tables_in(grid, separately=True) == tables_in(f"Roll once for each column.\n\n{grid}") == apart


def test_a_document_keeps_its_prose_and_its_other_lists_out():
    text = f"---\ntitle: Wood\n---\n# Steps\nDo these in order.\n\n1. Draw it.\n2. Name it.\n\n# Wood\n{MARKDOWN}"
    assert tables_in(text) == {"Wood": ("1d6", ROWS)}
    assert skipped_in(text) == "Front matter: lines 1–3. Text that is part of no table: line 5."


def test_what_is_left_out_is_listed():
    assert skipped_in("d6+Terrain,Result\n1,eels\n2,\nx,mist\n3,hound\n4,sheep") == (
        "Line 1: “d6+Terrain” is rolled as 1d6 alone. Line 3 has no result. "
        "Line 4 has no roll that can be read: “x mist”."
    )


def roll_table(name, *results, **more):
    return {"_id": name, "name": name, "formula": "d4", "results": results} | more


def test_foundry_tables_old_and_new_alone_and_in_a_pack():
    old = roll_table(
        "Fen",
        {"type": 0, "range": [1, 3], "text": "<p>[[/r 1d4 + 1]] @UUID[Actor.x1]{eels} &amp; {2d6 [cp]}</p>"},
        {"type": 1, "range": [4, 4], "text": "Moor", "collection": "RollTable"},
    )
    new = roll_table("Moor", {"type": "text", "range": [1, 4], "name": "Hound", "description": "<p>It bays.</p>"})
    both = {"Fen": ("1d4", "1-3 1d4+1 eels & 2d6 cp\n4 [Moor]"), "Moor": ("1d4", "1-4 Hound | It bays.")}
    assert tables_in(json.dumps(old, indent=2)) == {"Fen": both["Fen"]}
    pack = "\n".join(
        map(
            json.dumps,
            [old, roll_table("Ids", "a1", "b2"), new, roll_table("Gone"), {"_id": "Gone", "$$deleted": True}],
        )
    )
    assert tables_in(pack) == tables_in(json.dumps([old, new])) == both
    assert "“Ids” has only the ids" in skipped_in(pack)


REFUSED = {
    "Line 2 has a roll, unlike the first": "wolves\n2 bears\nghost",
    "runs backwards": "1 wolves\n5-2 bears",
    "the date “02-Jan”": "d6,Result\n02-Jan,wolves\n3,bears",
    "the date “2024-01-02”": xlsx(Sheet1=[["d6", "Result"], [date(2024, 1, 2), "wolves"], [3, "bears"]]),
    "line 2 has a quotation mark": 'd6,Result\n1,"wolves\n2,bears',
    "only the ids": json.dumps(roll_table("Ids", "a1")),
    "is broken": json.dumps(roll_table("Cut", {"text": "eels"}))[:-3],
    "neither a key nor": '{"name": "eels"}',
    "no table was found": " \n",
    "1 to 1,000 rows": "eels\n" * 1001,
    "200,000 lines": "eels\n" * 200_001,
    "at most 4 MB": b"e" * (4 * 2**20 + 1),
    "100 columns": "d6" + ",Result" * 101 + "\n1" + ",eels" * 101,
    "unpacked": zipped({"content.xml": b" " * (32 * 2**20 + 1)}),
    "500,000 cells": xlsx(Sheet1={"A1": "eels", "XFD1048576": "mist"}),
    "span more than": ods([["eels"]], repeated=100_000),
    "damaged": SAVED["xlsx"][:-40],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(Unreadable, match=cause):
        roll_tables.read(source(REFUSED[cause]))


def test_only_what_must_be_a_table_is_clearly_one():
    clear = [CSV, ROWS, MARKDOWN, SAVED["xlsx"], REFUSED["only the ids"]]
    unclear = [
        "wolves\nbears",
        "1. Hall\n2. Crypt",
        "0001 forest\n0002 hills\n0001-0002 road",
        "Hex,Name\n102,Mill",
        b"\0\1",
    ]
    assert [signs.is_clear(source(each)) for each in clear + unclear] == [True] * 5 + [False] * 5


PIECES = [
    "1",
    "2-5",
    "00",
    "0",
    "<=1",
    "9+",
    "d6",
    "d0",
    "Result",
    "Table",
    "Roll",
    "Weight",
    "To",
    "eels",
    "# ",
    "- ",
    "**",
]
SCRAPS = st.lists(st.sampled_from([*PIECES, *',,;\t|"—: \r', *"\n" * 6, "999999", "²"]), max_size=40).map("".join)


@st.composite
def damaged(draw):
    whole = source(draw(st.sampled_from([*SAVED.values(), REFUSED["is broken"] + "]}"]))).content
    start = draw(st.integers(0, len(whole)))
    return whole[:start] + draw(st.binary(max_size=3)) + whole[start + draw(st.integers(0, 5)) :]


@settings(max_examples=250)
@given(SCRAPS | damaged(), st.sampled_from(["wood.txt", "wood.csv"]))
def test_broken_input_gives_whole_tables_or_a_plain_refusal(content, name):
    signs.fit(source(content, name), as_key=0)
    with suppress(Unreadable):
        found = roll_tables.read(source(content, name)).tables
        assert found
        assert all(each.name and each.rows and all(row.low <= row.high for row in each.rows) for each in found)
