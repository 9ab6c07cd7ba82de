"""Numbered lines in a plain key to rooms that are not rooms themselves."""

import pytest

from tests.support.files.keys import SQUARES, key_entries


def rooms(text):
    return [(at, name) for at, name, _ in key_entries(text, "key.txt", SQUARES) if at]


@pytest.mark.parametrize(
    "within",
    [
        "The trunk holds:\n\n1. a comb\n2. a wig of\nhorse hair\n3. a fan\n4. a mask\n",
        "Treasure:\n1. Comb\n2. Wig",
        "Noises (d4)\n1 Dripping\n2-3 Bats\n4 A cough",
        "Visitors, 2d2:\n2. A cook\n3. A page\n4. A cat",
        "Its key opens the gate of\n17: Boat House. It is bent.",
        "```\n1---4\n```",
    ],
)
def test_numbers_within_a_room_are_its_text(within):
    text = f"2. Vestry\n{within}\n3. Belfry\nRopes."
    assert rooms(text) == [("2", "Vestry"), ("3", "Belfry")]
    assert within.strip("`\n").split("\n")[-1] in key_entries(text, "key.txt", SQUARES)[0][2]


def test_a_table_above_the_rooms_is_not_keyed_to_them():
    text = "The abbey\n\n1d4 Wandering monsters\n1. Monks\n2. Geese\n3. Rats\n4. Bees\n\n1. Porch\n2. Vestry"
    assert rooms(text) == [("1", "Porch"), ("2", "Vestry")]


@pytest.mark.parametrize(
    "text",
    [
        "Rooms:\n1. Porch\n2. Vestry\n3. Belfry\n4. Loft",
        "Wandering monsters on 1d4\n1. Porch\n2. Vestry\n3. Belfry\n4. Loft",
        "1. Porch\nRats, 2d2 of them\n2. Vestry: a place to hide in\n3. Belfry\n4. Loft",
    ],
)
def test_rooms_stay_rooms_after_dice_a_colon_or_an_unfinished_sentence(text):
    assert rooms(text) == [("1", "Porch"), ("2", "Vestry"), ("3", "Belfry"), ("4", "Loft")]
