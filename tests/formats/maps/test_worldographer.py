import gzip
from itertools import product

import pytest

from tests.support.files.maps import read_map
from tests.support.files.other_tools import DRAWN, packed, world_xml
from wending.formats.imported import Unreadable
from wending.formats.maps.worldographer import file as worldographer_file
from wending.formats.maps.worldographer.file import tile_at
from wending.maps.hex.grid import HexGrid, label_of


def read(words=None, **parts):
    return read_map(packed(world_xml(**parts)), "wold.wxx", words or {})


def terrains(imported):
    return {label_of(cell): each.terrain for cell, each in imported.draft.hexes}


def test_each_tilerow_is_a_column_and_what_has_no_terrain_is_reported():
    imported = read()
    assert [terrains(imported)[label] for label in ("0000", "0002", "0101")] == ["plains", "deep forest", "water"]
    assert imported.skipped[:2] == ("Unknown terrains: flat moss.", "Hexes with no terrain, taken for plains: 2.")
    assert terrains(read({"Flat Moss": "swamp"}))["0202"] == "swamp"


@pytest.mark.parametrize(
    ("name", "terrain"),
    [
        ("Mountains Forest Jungle", "mountains"),
        ("Hills Grassland", "hills"),
        ("Flat Forest Wetlands", "swamp"),
        ("Flat Forest Jungle Heavy", "jungle"),
        ("Flat Desert Coastal", "desert"),
        ("Flat Dead Soil", "desert"),
        ("Flat Grazing Land", "farmland"),
        ("Flat Snowfields", "snow"),
        ("Water Shoals", "water"),
    ],
)
def test_a_terrain_s_name(name, terrain):
    assert terrains(read(columns=["0"], legend=[name])) == {"0000": terrain}


@pytest.mark.parametrize(
    ("orientation", "first", "grid"),
    [
        ("COLUMNS", (0, 1), HexGrid(False, "odd")),
        ("COLUMNS", (1, 0), HexGrid(False, "even")),
        ("ROWS", (1, 0), HexGrid(True, "odd")),
        ("ROWS", (0, 1), HexGrid(True, "even")),
    ],
)
def test_the_file_s_numbering_is_kept_and_its_second_line_is_the_shoved_one(orientation, first, grid):
    draft = read(orientation=orientation, numbering=f"numberFirstCol='{first[0]}' numberFirstRow='{first[1]}'").draft
    assert (draft.grid, draft.hexes[0][0]) == (grid, first)


def test_a_point_anywhere_inside_a_hex_is_in_that_hex():
    corners = [(145, 0), (-145, 0), (72, 145), (-72, 145), (72, -145), (-72, -145)]
    for line, step, (across, along) in product(range(4), range(3), corners):
        x, y = 150 + 225 * line + across, 150 + 300 * step + 150 * (line % 2) + along
        assert (tile_at(x, y, pointy=False), tile_at(y, x, pointy=True)) == ((line, step), (step, line))


def test_features_labels_and_notes_are_keyed_and_their_words_are_the_gm_s():
    imported = read(drawn=DRAWN)
    assert [(f.at, f.name, f.visibility, f.gm_name, f.gm_text) for f in imported.draft.features] == [
        ("0100", "Town", "obvious", "Öxmere", "Reeve\nOwes & lies.\nLimps."),
        ("0202", "Castle", "secret", "", ""),
        ("0001", "The Wold", "secret", "", ""),
        ("0200", "Note", "secret", "Ambush", "At dusk."),
        ("0201", "Note", "secret", "Well", "Dry."),
    ]
    assert imported.draft.features[0].settlement
    report = " ".join(imported.skipped)
    assert all(part in report for part in ("another scale: 2.", "rivers among them: 1.", "site: symbol star."))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (packed(world_xml())[:-30], "cut short"),
        (packed(world_xml()[:-20]), "XML is cut short"),
        (packed(world_xml(orientation="SQUARE")), "maps of hexes"),
        (packed(world_xml(("11", "1"))), "column 1 should have 2 hexes, and has 1"),
        (packed(world_xml(("19",))), "column 0, row 1 has terrain “9”"),
        (packed(world_xml().replace("tilesWide='3'", "tilesWide='99999'")), "tilesWide"),
        (packed(world_xml().replace("='3'", "='2000'")), "limit is 250,000"),
        (packed("<!DOCTYPE map [<!ENTITY a 'b'>]><map>&a;</map>"), "damaged"),
    ],
    ids=range(8),
)
def test_a_broken_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(Unreadable, match=cause):
        read_map(content, "wold.wxx")


def test_a_small_file_that_unpacks_past_the_limit_is_refused():
    with pytest.raises(Unreadable, match="unpacked, it is larger than the limit"):
        read_map(gzip.compress(bytes(2**20)) * (worldographer_file.LARGEST_UNPACKED // 2**20 + 1), "wold.wxx")
