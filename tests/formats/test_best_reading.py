"""A file is taken for what it reads best as, and one that cannot be read is named."""

import gzip

import pytest

from tests.support.files.sheets import zipped
from tests.support.maps.painted import MID_GREY
from wending.formats.imported import Unreadable, Unrecognised
from wending.formats.recognising import recognise
from wending.formats.source import Source


def read(content, name="file", kind=None):
    return recognise(Source(content, name), {}, kind)


def test_a_river_from_off_the_map_makes_no_table():
    assert read(b"0101 swamp\n0102 hill\n\nriver path attributes x\n\n0001-0103 river").kind == "hex"


def test_a_key_with_one_table_is_a_key_and_an_even_mix_is_a_question():
    table = b"\n## Weather\n|d2|Sky|\n|-|-|\n|1|fog|\n|2|hail|\n"
    assert read(b"".join(b"## 010%d Hut\nEmpty.\n" % row for row in range(6)) + table) == "key"
    with pytest.raises(Unrecognised) as doubt:
        read(b"## 0101 Hut\nEmpty.\n" + table)
    assert doubt.value.could_be == ("key", "table")


@pytest.mark.parametrize(
    ("options", "neighbours"),
    [
        (b"", {(1, 2), (1, 3), (3, 2), (3, 3), (2, 1), (2, 3)}),
        (b"option swap-even-odd", {(1, 1), (1, 2), (3, 1), (3, 2), (2, 1), (2, 3)}),
        (b"option horizontal", {(2, 1), (3, 1), (2, 3), (3, 3), (1, 2), (3, 2)}),
        (b"option horizontal\noption swap-even-odd", {(1, 1), (2, 1), (1, 3), (2, 3), (1, 2), (3, 2)}),
    ],
)
def test_text_mappers_options_lay_out_the_hexes(options, neighbours):
    draft = read(
        b"# Fen\n1204 was a wet year.\n```text-mapper\n" + options + b"\n0202 swamp\n```\n0303 is not yet"
    ).draft
    assert [cell for cell, _ in draft.hexes] == [(2, 2)]
    assert {draft.grid.neighbour((2, 2), side) for side in range(6)} == neighbours


def test_a_line_too_long_for_a_map_does_not_stop_a_key():
    assert read(b"0101 Hut: " + b"very " * 3000 + b"old") == "key"


def test_any_picture_that_can_be_opened_is_one():
    assert {read(content) for content in MID_GREY.values()} == {"picture"}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("file", b"%PDF-1.7\n0101 forest", "a PDF. Paste"),
        ("file", b'<?xml version="1.0"?>\n<svg><g/></svg>', "SVG drawing. Export"),
        ("file", b"\0\0\0\x18ftypheic\0\0", "HEIC"),
        ("file", b"SQLite format 3\0", "whole campaign"),
        ("file", b"1.99|File can be loaded in azgaar.github.io/x|", "Azgaar"),
        ("file", gzip.compress(b"1.99|File can be loaded in azgaar.github.io/x|"), "Azgaar"),
        ("file", b'{"saveVersion": 12, "TerrainField": {}}', "Hexfriend"),
        ("fen.map", b'{"layers": []}', "Hex Kit"),
        ("file", zipped({"map": b"{}"}), "Dungeon Scrawl"),
        ("file", zipped({"word/document.xml": b""}), "word processor"),
        ("file", zipped({"a.bin": b""}), "no notes"),
    ],
    ids=range(11),
)
def test_a_format_that_is_not_read_is_named(name, content, cause):
    with pytest.raises(Unreadable, match=cause):
        read(content, name)
