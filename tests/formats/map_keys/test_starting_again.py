"""Numbers that start again at 1 in a key to rooms: a list in a room, or another floor."""

import pytest

from tests.support.files.keys import SQUARES, key_of

GROUND = "1. Porch\n2. Vestry\n"


def names_and_report(text):
    key = key_of(text, "key.txt", SQUARES)
    return [each.name for each in key.entries], [line for line in key.skipped if "starts again" in line]


@pytest.mark.parametrize("items", ["1. a comb\n2. a wig", "1. Comb\n2. Wig\n3. Fan", "1. Comb\n\n2. Wig\n\n3. Fan"])
def test_a_list_needs_no_colon(items):
    assert names_and_report(f"{GROUND}A trunk is here.\n{items}\n3. Belfry") == (["Porch", "Vestry", "Belfry"], [])


@pytest.mark.parametrize("title", ["Upper floor:", "Level 2: the roof", "Upstairs"])
def test_rooms_start_again_on_another_floor(title):
    text = f"{GROUND}{title}\n1. Loft\n2. Belfry\n3. Roof"
    names, (report,) = names_and_report(text)
    assert names == ["Porch", "Vestry", "Loft", "Belfry", "Roof"]
    assert report.startswith("Line 4 ")
    assert key_of(text, "key.txt", SQUARES).titles == [title]


def test_a_list_that_could_be_a_floor_is_reported_and_a_heading_settles_it():
    names, (report,) = names_and_report(f"{GROUND}The tower:\n1. Loft\n2. Belfry")
    assert (names, report[:7]) == (["Porch", "Vestry"], "Line 4 ")
    assert names_and_report(f"{GROUND}# The tower:\n1. Loft\n2. Belfry") == (["Porch", "Vestry", "Loft", "Belfry"], [])


def test_what_lies_on_the_floor_is_a_list():
    assert names_and_report(f"{GROUND}On the floor:\n1. a comb\n2. a wig") == (["Porch", "Vestry"], [])
