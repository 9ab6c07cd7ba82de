import gzip
from random import Random

import pytest

from tests.support.files.maps import read_map
from tests.support.paths import FILES
from wending.formats.imported import Unreadable
from wending.formats.source import MOST_BYTES
from wending.maps.hex.grid import cell_of

FENMARCH = (FILES / "fenmarch.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("label", ["é", "Café", "Jörg’s Höhle", "ÉÈÀÇ ÖÜÄß", "Peña – £5", "™©", "Old mill"])
@pytest.mark.parametrize("quotes", ['""', "“”"])
def test_a_short_file_is_decoded(encoding, label, quotes):
    imported = read_map(f"0101 hill {quotes[0]}{label}{quotes[1]}".encode(encoding), "map.txt")
    assert [feature.name for feature in imported.draft.features] == [label]


@pytest.mark.parametrize("label", ["Москва", "東京", "Łódź 🐉"])
def test_any_script_survives_in_unicode(label):
    for content in (f'0101 hill "{label}"'.encode(), f'\ufeff0101 hill "{label}"'.encode("utf-16-be")):
        assert read_map(content, "map.txt").draft.features[0].name == label


@pytest.mark.parametrize(
    ("old", "new"), [("\n", "\r\n"), ("\n", "\r"), ("\n", " \t\n"), ("\n", "\n  "), ("1-0", "1–0"), ("1 ", "1\xa0")]
)
def test_an_editor_s_habits_change_nothing(old, new):
    assert read_map(FENMARCH.replace(old, new).encode(), "a") == read_map(FENMARCH.encode(), "a")


@pytest.mark.parametrize(
    ("name", "title"), [("fen.txt", "fen"), ("fen.json", "fen"), ("St. Ives v1.2", "St. Ives v1.2")]
)
def test_the_name_titles_the_map_and_does_not_choose_the_format(name, title):
    assert read_map(b"0101 hill", name).draft.name == title


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (bytes(range(256)) * 9, "not text"),
        (gzip.compress(b"0101 forest", mtime=0), "not text"),
        (b'{"hexes": [\n1010,\n1011\n]}', "JSON"),
        (b"Dear all,\nwe play on Friday.", "no hexes"),
        (b"1204 was the year that the forest burned.", "no hexes"),
        (b"Annals\nThe war began.\n1204 saw famine\nThen came peace.", "no hexes"),
        (b"1204\n1205\n", "no hexes"),
        (b"include tiles.txt\n0101-0102 road", "no hexes"),
        (b"101 forest\n102 hill", "a line for each hex, such as: 0101 forest"),
    ],
    ids=range(11),
)
def test_what_is_no_map_is_refused_with_its_name_and_the_cause(content, cause):
    with pytest.raises(Unreadable, match=rf"notes\.txt: .*{cause}"):
        read_map(content, "notes.txt")


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(Unreadable, match="limit of 128 MB"):
        read_map(bytes(MOST_BYTES + 1), "map.txt")


def test_a_damaged_file_gives_a_sound_map_or_a_refusal():
    random, outcomes = Random(1), set()
    scraps = [*(bytes([byte]) for byte in b"\"'-._=#(\n 09\0\x81\xff"), "“".encode(), b"-0909", b"name=", b"cliff9"]
    for _ in range(600):
        content = bytearray(FENMARCH.encode(random.choice(["utf-8", "utf-8", "utf-16", "cp1252"])))
        for _ in range(random.randint(1, 12)):
            at = random.randint(0, len(content))
            content[at : at + random.choice([0, 0, 1, 1, 5, 200])] = random.choice(scraps)
        try:
            draft = read_map(bytes(content), "map.txt").draft
        except Unreadable:
            outcomes.add("refused")
            continue
        outcomes.add("read")
        assert draft.hexes
        assert all(feature.name and cell_of(feature.at) in dict(draft.hexes) for feature in draft.features)
    assert outcomes == {"read", "refused"}


def test_an_accent_typed_as_two_characters_is_the_same_word():
    assert read_map("0101 fore\u0302t".encode(), "a", {"forêt": "forest"}).words[0].terrain == "forest"
