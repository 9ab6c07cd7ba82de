"""A file that reads as a key and as a table is a question."""

import pytest

from wending.formats.imported import Unrecognised
from wending.formats.recognising import recognise
from wending.formats.source import Source

NOISES = "Noises (d4)\n1 Dripping\n2-3 Bats\n4 A cough\n"


@pytest.mark.parametrize(
    "text",
    [
        f"1. Porch\nA bell.\n2. Vestry\n{NOISES}3. Belfry\nRopes.",
        f"1. Porch: a bell\n2. Vestry: robes\n\n{NOISES}",
        "1. **Porch** A bell.\n2. **Vestry** Robes.\n\n|d2|Noise|\n|-|-|\n|1|bats|\n|2|a cough|",
        f"Porch: a bell\nVestry: robes\nBelfry: ropes\n\n{NOISES}",
        "name\tdescription\nHall\tA long room\nWell\tDeep and wet",
    ],
)
def test_rooms_that_could_be_rows_are_asked_about(text):
    with pytest.raises(Unrecognised) as doubt:
        recognise(Source(text.encode(), "abbey.txt"), {}, None)
    assert doubt.value.could_be == ("key", "table")


@pytest.mark.parametrize("more", ["Names\n1. Ann\n2. Bob", "Visitors (d2)\n1. Cook: hungry\n2. Page: lost"])
def test_a_second_list_makes_no_key(more):
    assert recognise(Source(f"{NOISES}\n{more}".encode(), "abbey.txt"), {}, None) == "table"
