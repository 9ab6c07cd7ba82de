import pytest
from msgspec import Struct

from wending.app.books import installed_books
from wending.engine.model.character import Character, Group
from wending.engine.model.events import FeatureSet, MarkSet, fold
from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import World
from wending.engine.rules.mark import Mark
from wending.engine.rules.mark_places import Label, MapId
from wending.engine.rules.sharing import CHOSEN
from wending.maps.zone.map import Link, ZoneMap

HALL, NAVE = Place("crypt", "Hall"), Place("crypt", "Nave")
ASH = Character("ash", "Ash")


class Round(Struct, frozen=True):
    map: MapId
    zones: tuple[Label, ...]
    motto: str


class Guard(Struct, frozen=True):
    size: int = 1
    blocks: Label = ""


def following(mark, id, stored, relocate, *events):
    return list(mark.relocating(fold(World(), [MarkSet(id, mark.name, stored), *events]), id, relocate))


def renamed(place):
    return NAVE if place == HALL else place


def removed(place):
    return None if place == HALL else place


@pytest.mark.parametrize(
    ("holder", "id"),
    [
        (ASH, "ash"),
        (Group("party", "The party"), "party"),
        (Feature("well", HALL, "Well"), "well"),
        (HALL, "crypt/Hall"),
        (Link("Hall", "Nave", key="arch"), "arch"),
        (ZoneMap("crypt", "The crypt", "zones"), "crypt"),
        (World(), ""),
        ("any id", "any id"),
    ],
)
def test_a_value_is_stored_under_the_id_of_its_holder(holder, id):
    mark = Mark("book.count", int, 0)
    assert mark.changes(World(), holder, 3) == [MarkSet(id, "book.count", 3)]
    assert mark.value_in(fold(World(), [MarkSet(id, "book.count", 3)]), holder) == 3


def test_a_default_is_stored_only_on_a_sheet():
    assert Mark("book.count", int, 0, on=Character).changes(World(), ASH, 0) == []
    skill = Mark("book.skill", int, 0, on=Character, sheet=True)
    assert not skill.is_set(World(), ASH)
    assert skill.is_set(fold(World(), skill.changes(World(), ASH, 0)), ASH)


def test_changing_a_value_that_was_read_changes_no_later_reading():
    notes = Mark("book.notes", tuple[list[str], ...], (), on=Character)
    world = fold(World(), notes.changes(World(), ASH, (["wet"],)))
    notes.value_in(world, ASH)[0].append("cold")
    assert notes.value_in(world, ASH) == (["wet"],)


def test_news_is_whatever_brings_a_mind_up_to_date():
    mark = Mark("book.count", int, 0, on=Character)
    three = fold(World(), mark.changes(World(), ASH, 3))
    assert mark.news(three, ASH, World()) == [MarkSet("ash", "book.count", 3)]
    assert mark.news(three, ASH, three) == []
    assert mark.news(World(), ASH, three) == [MarkSet("ash", "book.count", None)]


@pytest.mark.parametrize("declared", [{"on": Group}, {"on": Character, "shared": CHOSEN}, {"on": Place, "sheet": True}])
def test_a_declaration_must_suit_its_holder(declared):
    with pytest.raises(ValueError, match=r"book\.count"):
        Mark("book.count", int, 0, **declared)


@pytest.mark.parametrize("on", [Place, Place | Feature, None])
def test_a_mark_on_a_place_goes_with_it(on):
    mark, cleared = Mark("book.count", int, 0, on=on), MarkSet("crypt/Hall", "book.count", None)
    assert following(mark, "crypt/Hall", 3, renamed) == [cleared, MarkSet("crypt/Nave", "book.count", 3)]
    assert following(mark, "crypt/Hall", 3, removed) == [cleared]


def test_a_holder_that_is_declared_otherwise_is_never_taken_for_a_place_or_a_map():
    mark = Mark("book.count", int, 0, on=Feature)
    assert following(mark, "crypt/Hall", 3, lambda _: None) == following(mark, "crypt", 3, lambda _: None) == []


def test_only_the_declared_places_in_a_value_follow():
    mark = Mark("book.round", Round | None, None, on=Character)
    stored = {"map": "crypt", "zones": ["Hall", "Yard"], "motto": "Hall"}
    assert [each.value for each in following(mark, "ash", stored, renamed)] == [stored | {"zones": ["Nave", "Yard"]}]
    assert [each.value for each in following(mark, "ash", stored, removed)] == [stored | {"zones": ["Yard"]}]


@pytest.mark.parametrize(("relocate", "blocks"), [(renamed, "Nave"), (removed, "")])
def test_a_label_in_a_mark_on_a_feature_is_of_that_features_map(relocate, blocks):
    mark, ogre = Mark("book.guard", Guard, Guard(), on=Feature), Feature("ogre", Place("crypt", "Yard"), "Ogre")
    events = following(mark, "ogre", {"size": 2, "blocks": "Hall"}, relocate, FeatureSet(ogre))
    assert events == [MarkSet("ogre", "book.guard", {"size": 2, "blocks": blocks})]


def test_every_mark_of_our_own_books_declares_its_holder():
    ours = [installed_books()[id] for id in ("common", "grid", "kleptonomicon", "mastery", "sythian", "zones")]
    marks = [mark for book in ours for mark in book.each(Mark)]
    assert len(marks) > 100
    assert [mark.name for mark in marks if mark.on is None] == []
