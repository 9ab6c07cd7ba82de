"""A file is known by its content, and a broken one gives something sound or a plain refusal."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.files.dungeons import barrow, cellar, noise, png
from tests.support.files.other_tools import DRAWN, SHEET, hero, packed, vault, world_xml
from tests.support.paths import FILES
from wending.app.books import installed_books
from wending.engine.knowledge.state import State
from wending.engine.model.character import Group
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.formats.imported import ImportedCharacter, ImportedMap
from wending.formats.source import Source
from wending.importing.any_file import look_into
from wending.importing.characters import plan_character
from wending.importing.maps.plan import MapImport
from wending.importing.refusals import InDoubt


def kind_of(content, kind=None):
    found = look_into(Source(content, "file.dat"), kind=kind)
    return found if isinstance(found, str) else found.kind if isinstance(found, ImportedMap) else "character"


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        ((FILES / "fenmarch.txt").read_bytes(), "hex"),
        (b"0001 forest\n0002 hills\n0003 swamp", "hex"),
        (packed(world_xml()), "hex"),
        (vault(), "square"),
        (SHEET.encode(), "square"),
        (barrow(), "square"),
        (cellar(), "square"),
        (b"Gate - Hall -door- Crypt", "zone"),
        (png(noise(4, 4)), "picture"),
        (b"0102 Ruined mill: rats\n0104 Old oak: owls", "key"),
        (b"d6,Result\n1-2,wolves\n3-6,rain", "table"),
        (hero(), "character"),
        (hero().decode().encode("utf-16"), "character"),
    ],
    ids=range(13),
)
def test_a_file_is_known_by_its_content(content, kind):
    assert kind_of(content) == kind


@pytest.mark.parametrize(
    ("content", "kinds"),
    [
        (b"0102 Dark forest\n0104 Old oak", {"hex", "key"}),
        (b"Wolves - hungry\nBandits - bored", {"zone", "table"}),
        (b"wolves\nbandits\nrain", {"table"}),
    ],
)
def test_text_that_could_be_two_things_asks_which(content, kinds):
    with pytest.raises(InDoubt) as doubt:
        kind_of(content)
    assert set(doubt.value.could_be) == kinds
    for kind in kinds:
        assert f"--kind {kind}" in str(doubt.value)
        assert kind_of(content, kind) == kind


@pytest.mark.parametrize(
    ("content", "kind", "cause"),
    [
        (png(noise(4, 4)), "key", "is a picture"),
        (vault(), "character", "not a character"),
        (hero(), "picture", "no PNG"),
    ],
    ids=range(3),
)
def test_a_file_is_not_made_into_what_it_is_not(content, kind, cause):
    with pytest.raises(Denied, match=cause):
        kind_of(content, kind)


SCENE = Scene(installed_books(), State(World(books=("zones", "sythian", "grid"), groups={"g": Group("g", "Us")})))
SCRAPS = ["", "\t", "\n", "<", ">", "'", "&", "-", "9" * 12, "nan", "F", "DSL", "<![", "</map>", "\0", "é", " DC 0 "]
ODDITIES = [None, True, -1, 0, 10**30, 0.5, "", "--", "|", "9" * 300, "DC 99 to find", [], [[]], ["--"], {}, {"x": 1}]


def comes_in_or_is_refused(content):
    """Whatever a parser lets through, the campaign must be able to take."""
    try:
        found = look_into(Source(content, "file"))
    except Denied as denied:
        assert str(denied).startswith("Cannot import file: ")  # noqa: PT017
        return
    if isinstance(found, ImportedMap):
        assert MapImport(found).tried(SCENE).state.world.maps
    elif isinstance(found, ImportedCharacter):
        assert plan_character(SCENE, found).tried(SCENE).state.world.characters


@pytest.mark.parametrize(
    ("text", "saved"),
    [
        (world_xml(drawn=DRAWN), packed),
        (SHEET, str.encode),
        (vault().decode(), str.encode),
        (hero().decode(), str.encode),
    ],
    ids=["Worldographer", "donjon's sheet", "donjon", "Pathbuilder"],
)
@settings(max_examples=60)
@given(cuts=st.lists(st.tuples(st.floats(0, 1), st.integers(0, 6), st.sampled_from(SCRAPS)), min_size=1, max_size=3))
def test_damaged_text(text, saved, cuts):
    for share, length, scrap in cuts:
        start = int(share * len(text))
        text = text[:start] + scrap + text[start + length :]
    comes_in_or_is_refused(saved(text))


@pytest.mark.parametrize("content", [vault(), hero()], ids=["donjon", "Pathbuilder"])
@settings(max_examples=120)
@given(data=st.data())
def test_any_value_of_the_wrong_sort(content, data):
    def slots(holder):
        for key in holder if isinstance(holder, dict) else range(len(holder))[:3]:
            yield holder, key
            yield from slots(holder[key]) if isinstance(holder[key], dict | list) else ()

    every = [*slots(file := json.loads(content))]
    holder, key = every[data.draw(st.integers(0, len(every) - 1))]
    holder[key] = data.draw(st.sampled_from(ODDITIES))
    comes_in_or_is_refused(json.dumps(file).encode())
