"""Keys in which a place, a secret or a formula stands where it is easily missed."""

import pytest

from tests.support.files.keys import key_entries, key_of


@pytest.mark.parametrize(
    "aside", ["GM: 50% a mimic.", "(Secret: a mimic.)", "[DM note: a mimic]", "%%Odd. GM: mimic%%"]
)
@pytest.mark.parametrize("layout", ["0203 Hut\nRead aloud: A hut. {}", "Hex,Name,Read aloud\n0203,Hut,A hut. {}"])
def test_an_aside_to_the_gm_is_not_read_aloud(layout, aside):
    (entry,) = key_of(layout.format(aside)).entries
    assert entry.text == "A hut."
    assert "mimic" in entry.gm_text


def test_a_secret_that_the_players_read_stays_in_their_text():
    (entry,) = key_of("0203 Hut\nRead aloud: A sign tells the secret: knock twice.").entries
    assert entry.text == "A sign tells the secret: knock twice."


@pytest.mark.parametrize(
    "text",
    [
        "Hut\nHex: 0203\nMice.\n\nTor\nLocation: 0304\nKites.",
        "Name: Hut\nHex: 0203\nMice.\n\nName: Tor\nHex: 0304\nKites.",
        "- 0203 Hut: Mice.\n- Tor (0304): Kites.",
    ],
)
def test_a_name_before_its_place(text):
    assert key_entries(text) == [("0203", "Hut", "Mice."), ("0304", "Tor", "Kites.")]


def test_an_aside_and_a_full_stop_before_the_name():
    assert key_entries("0304 (Hills). Tor. Kites.") == [("0304", "Tor", "Kites.\nHills")]


def test_the_dice_rollers_formulas_are_words():
    found = key_entries("0203 Hut: `dice: 2d4|nodice` mice, and `dice: [[Tables/Finds^main]]|Thing`")
    assert found == [("0203", "Hut", "2d4 mice, and (roll on Finds)")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("key.csv", "Hex,Name,Read aloud\n0203,Hut,A hut. <!-- a mimic -->"),
        ("key.csv", 'Hex,Name,Read aloud\n0203,Hut,"A hut. %%It is\na mimic%%"'),
        ("Hut.md", "---\nhex: 0203\nread aloud: |\n  A hut. %%It is\n  a mimic%%\n---\nMice."),
    ],
)
def test_no_kind_of_comment_is_read_aloud(name, text):
    (entry,) = key_of(text, name).entries
    assert (entry.at, entry.name, entry.text) == ("0203", "Hut", "A hut.")
    assert "mimic" in entry.gm_text
