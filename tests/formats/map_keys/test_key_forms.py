"""The many places in which a key may say where an entry is, and what its columns mean."""

import pytest

from tests.support.files.keys import SQUARES, ZONES, key_entries, key_of
from tests.support.files.sheets import zipped
from wending.formats.imported import Unreadable
from wending.formats.pages import folder
from wending.formats.recognising import recognise
from wending.formats.source import Source


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("key.md", "## Salt works (0307)\nEels."),
        ("key.md", "## Salt works - Hex 0307\nEels."),
        ("key.md", "## Salt works, 03.07\nEels."),
        ("key.md", "## 🧂 0307 Salt works\nEels."),
        ("key.md", "## Hex 3,7: Salt works\nEels."),
        ("key.md", "## Salt works\n**Hex:** 0307\nEels."),
        ("key.md", "- **C7** - Salt works: Eels."),
        ("key.md", "- [[Hexes/0307|Salt works]]: Eels."),
        ("key.md", "## [Salt works](Hex%200307.md)\nEels."),
        ("key.txt", "Salt works (0307): Eels."),
        ("key.txt", "Salt works - 0307 - Eels."),
        ("key.txt", "Hex: 0307\nName: Salt works\nEels."),
        ("Hex 0307.md", "# Salt works\nEels."),
        ("0307 Salt works.md", "Eels."),
        ("Salt works (0307).md", "Eels."),
        ("Salt works.md", "---\nhex: 0307\n---\nEels."),
        ("Salt works.md", "---\ncoordinates: [3, 7]\n---\nEels."),
        ("n.md", '---\ntitle: Salt works\nhex: "[[0307]]"\ncssclass: wide\n---\nEels.'),
        ("key.csv", "Id,Location,Point of Interest,Notes\n,0307,Salt works,Eels."),
        ("key.csv", "Hex,Notes\nSalt works (0307),Eels."),
        ("key.csv", "Col,Row,Title,Notes\nC,7,Salt works,Eels."),
        ("key.html", "<html><h2>0307 Salt works</h2><p>Eels.</p>"),
    ],
)
def test_a_place_is_found_wherever_it_is_written(name, text):
    assert key_entries(text, name) == [("0307", "Salt works", "Eels.")]
    assert not key_of(text, name).entries[0].private_name


@pytest.mark.parametrize("places", ["0305, 0306", "0305 & 0306", "Hexes 0305 and 0306", "0305/0306", "0305-0306"])
def test_an_entry_may_be_of_several_places(places):
    both = [("0305", "Dyke", "long"), ("0306", "Dyke", "long")]
    assert key_entries(f"{places} Dyke: long") == key_entries(f'Hex,Name,Notes\n"{places}",Dyke,long') == both


def test_a_run_of_places():
    assert [at for at, _, _ in key_entries("0305-0307 Dyke")] == ["0305", "0306", "0307"]
    assert [at for at, _, _ in key_entries("Rooms 3-5: Cells\n7 & 9. Stores", "k", SQUARES)] == [
        "3",
        "4",
        "5",
        "7",
        "9",
    ]


def test_a_wrapped_line_that_begins_with_a_number_is_text():
    text = "0307 Works: owes\n1200 gp, and\n1105 more in\n0405. He is\n4000 Years old.\n\n1106 Oak: owl"
    assert [(at, name) for at, name, _ in key_entries(text + "\n\n0101 Ford")] == [
        ("0307", "Works"),
        ("1106", "Oak"),
        ("0101", "Ford"),
    ]
    assert [at for at, _, _ in key_entries("1104 mill\n1105 old oak")] == ["1104", "1105"]


def test_lists_and_tables_under_a_heading_are_its_text():
    text = "## 1. Gate\n1. a rat\n\n|d2|Who|\n|-|-|\n|1|x|\n## 2. Well\nDry.\n## Rumours\n1. None."
    assert [(at, name) for at, name, _ in key_entries(text, "k.md", SQUARES)] == [
        ("1", "Gate"),
        ("2", "Well"),
        ("", "Rumours"),
    ]


def test_a_numbered_chapter_is_no_room_where_rooms_are_called_so():
    text = "## Room 1: Gate\nShut.\n## Room 2: Well\nDry.\n## 3. Appendix\nGods.\n## 4.1 Names\nMany."
    assert [at for at, _, _ in key_entries(text, "k.md", SQUARES)] == ["Room 1", "Room 2", "", ""]


def test_only_what_is_marked_is_read_aloud():
    text = "## 0307 Works %%cursed%%\n> [!read-aloud]\n> Steam. %%Cold.%%\n\nEels.\n### Read aloud\nA bell.\n\nA trap."
    (entry,) = key_of(text).entries
    assert (entry.name, entry.text) == ("Works", "Steam.\nA bell.")
    assert entry.gm_text == "Eels.\nA trap.\ncursed\nCold."


def test_each_column_is_reported_and_can_be_taken_otherwise():
    text = "Hex,Terrain,Point of Interest,Rumour,Secret\n0307,fen,Works,Eels,yes\n0308,fen,-,,"
    key = key_of(text)
    assert [(each.at, each.name, each.gm_text, each.visibility) for each in key.entries] == [
        ("0307", "Works", "Terrain: fen\nRumour: Eels", "secret")
    ]
    assert [each.role for each in key.columns.values()] == ["place", "terrain", "name", "notes", "notes"]
    assert key.skipped == ["Lines with nothing to key but a place or its terrain: 3."]
    (entry,) = key_of(text, Rumour="read-aloud", terrain="unused").entries
    assert (entry.text, entry.gm_text) == ("Eels", "")


def test_a_terrain_is_no_name():
    assert key_entries("0307,swamp,Works,Eels\n0308,hills,Oak,", "k.csv")[0] == ("0307", "Works", "swamp\nEels")
    assert key_entries("Hex 0307 (Swamp): Works") == [("0307", "Works", "Swamp")]


def test_headers_in_another_language_are_not_an_entry():
    assert key_entries("Ort;Feld\nSaline;0307\nEiche;0308", "k.csv") == [("0307", "Saline", ""), ("0308", "Eiche", "")]


def test_properties_are_read_as_columns_are():
    (entry,) = key_of("---\nzone: Hall\nfound: hidden\naliases: [Nave]\n---\nDust.", "Altar.md", ZONES).entries
    assert (entry.at, entry.name, entry.visibility, entry.gm_text) == (
        "Hall",
        "Altar",
        "hidden",
        "Dust.\nAliases: Nave",
    )


VAULT = {
    "Vale/Index.md": b"- 0308 [[Owl tree]]\n- 0307 Works",
    "Vale/Hex 0307.md": b"# Works\nEels.\n- 0101 is near\n- 0102 too",
    "Vale/Oak.md": b"---\naliases: [Owl tree]\n---\nHollow.",
    "Vale/Gods.md": b"Nine of them.",
    "Vale/Moods.md": b"|d2|Mood|\n|-|-|\n|1|sly|\n|2|glum|",
    "Vale/map.png": b"\x89PNG",
    "Vale/.trash/0309.md": b"Gone.",
}


def test_a_folder_of_notes_is_one_key():
    key = key_of(zipped(VAULT), "Vale.zip")
    assert [(each.at, each.name, each.gm_text.split("\n")[0]) for each in key.entries] == [
        ("0307", "Works", "Eels."),
        ("0308", "Owl tree", "Hollow."),
    ]
    assert (key.placeless, key.skipped) == (
        ["Vale/Gods.md", "Vale/Moods.md"],
        ["Files that are not notes: Vale/map.png."],
    )


@pytest.mark.parametrize(
    ("more", "cause"), [({"Bad.md": b"\0\1"}, "Bad.md"), ({"Big.md": bytes(folder.MOST_BYTES)}, "16 MB in all")]
)
def test_a_folder_comes_in_whole_or_not_at_all(more, cause):
    with pytest.raises(Unreadable, match=cause):
        key_of(zipped(VAULT | more), "Vale.zip")


@pytest.mark.parametrize(
    ("name", "text"),
    [("k.md", "## Works (0307)\nEels."), ("Hex 0307.md", "Eels."), ("k.md", "- **C7** - Works\n- **C8** - Oak")],
)
def test_these_are_known_for_keys(name, text):
    assert recognise(Source(text.encode(), name), {}, None) == "key"


def test_a_line_of_treasure_is_not_reported_as_an_entry_with_no_place():
    key = key_of("0203 Barrow: a wight\nTreasure: 40 gp\nMill: rats", "key.txt")
    assert [line[:6] for line in key.skipped] == ["Line 3"]
