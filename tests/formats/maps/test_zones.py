"""Typed zones, and a One Page Dungeon taken as zones."""

import re

import pytest

from tests.support.files.dungeons import barrow, cellar, door, rect
from tests.support.files.maps import read_map
from wending.formats.imported import Unreadable
from wending.importing.maps.plan import MapImport


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_typed_zones_are_recognised(encoding):
    imported = read_map("Gate – Café - Crypt\r\nCafé - Well room".encode(encoding), "crypt.txt")
    assert (imported.kind, imported.counts, imported.skipped) == ("zone", {"zones": 4, "links": 3}, ())
    assert (imported.draft.name, imported.draft.arrival, imported.draft.zones[1].name) == ("crypt", "Gate", "Café")


@pytest.mark.parametrize(
    "text", ["Ilse - ranger\nPell - thief", "Ilse - ranger\nPell - ranger", "1010 - 1011 - 1012", "Crypt\nA - B - C"]
)
def test_what_could_be_two_things_asks_which(text):
    with pytest.raises(Unreadable, match="--kind zone"):
        read_map(text.encode(), "a.txt")
    assert read_map(text.encode(), "a.txt", kind="zone").kind == "zone"


def test_a_title_is_pointed_out_and_is_not_the_arrival():
    imported = read_map(b"The old crypt\nGate - Hall", "a.txt", kind="zone")
    assert imported.draft.arrival == "Gate"
    assert imported.skipped == ("Lines with no join, taken for zones that lead nowhere: The old crypt.",)


@pytest.mark.parametrize(
    ("content", "kind", "cause"),
    [
        (b"A - B\nB -lokced- C", "zone", "line 2: a link cannot be “lokced”"),
        (b"0101 forest\n0102 hill", "zone", "a hex map, not a zone map"),
        (b"A - B - C", "hex", "a zone map, not a hex map"),
        (cellar(), "zone", "a square map, not a zone map"),
        (b'{"a": 1}', "zone", "JSON"),
        (b" ", "zone", "empty"),
        (barrow(rects=[rect(2 * (n % 30), 2 * (n // 30)) for n in range(501)], doors=[]), "zone", "501 zones"),
    ],
    ids=range(7),
)
def test_a_refusal_names_its_cause(content, kind, cause):
    with pytest.raises(Unreadable, match=cause):
        read_map(content, "a.txt", kind=kind)


def as_zones(content):
    return read_map(content, "a.json", kind="zone")


def shape(name):
    return re.sub(r" [A-Z]\d\d$", "", name)


def ways(content):
    return sorted((shape(link.a), link.kind, shape(link.b)) for link in as_zones(content).draft.links)


@pytest.mark.parametrize(
    ("kind", "link"),
    [
        (0, "open"),
        (1, "door"),
        (2, "open"),
        (4, "locked"),
        (5, "door"),
        (6, "secret"),
        (7, "locked"),
        (9, "open"),
        (42, "door"),
    ],
)
def test_a_door_becomes_a_link(kind, link):
    assert ways(barrow(kind)) == [("Entrance", "open", "Small room"), ("Small room", link, "Round room")]


def test_zones_lie_as_in_the_dungeon_and_its_notes_are_secret():
    draft = as_zones(barrow()).draft
    assert (draft.name, draft.arrival) == ("Owl Barrow", "Entrance")
    assert [(zone.x * 3, zone.y, zone.light) for zone in draft.zones] == [(x, 0, "dark") for x in (0, 2, 7)]
    assert [(shape(each.at), each.visibility, each.text, each.gm_text) for each in draft.features] == [
        ("Small room", "secret", "", "A cracked urn."),
        ("Entrance", "secret", "", "A king sleeps here."),
    ]


def corridor(*side_doors):
    """An entrance, and a passage of twenty squares with a room behind each (x, kind) door in its south wall."""
    rooms = [each for x, _ in side_doors for each in (rect(x, 1), rect(x - 1, 2, 3, 3))]
    doors = [door(0, 0, 3), *(door(x, 1, kind, (0, 1)) for x, kind in side_doors)]
    return barrow(rects=[rect(0, 0), rect(1, 0, 9), rect(10, 0, 11), *rooms], doors=doors, notes=[])


def test_a_passage_is_divided_at_its_forks():
    assert ways(corridor()) == [("Entrance", "open", "Passage")]
    assert ways(corridor((4, 1), (16, 7))) == [
        ("Entrance", "open", "Passage"),
        ("Passage", "door", "Small room"),
        ("Passage", "locked", "Small room"),
        ("Passage", "open", "Passage"),
    ]


def test_of_two_doors_between_the_same_rooms_the_easier_is_kept():
    rects = [rect(0, 0, 3, 3), rect(3, 0), rect(3, 2), rect(4, 0, 3, 3)]
    content = barrow(rects=rects, doors=[door(3, 0, 6), door(3, 2, 1)])
    assert ways(content) == [("Small room", "door", "Small room")]
    assert "Doors between zones that are already joined as easily: 1." in as_zones(content).skipped


def test_stairs_stand_in_their_room():
    content = barrow(rects=[rect(0, 0), rect(1, -1, 3, 3), rect(4, 0)], doors=[door(0, 0, 3), door(4, 0, 8)])
    stairs = as_zones(content).draft.features[0]
    assert (stairs.name, shape(stairs.at), len(ways(content))) == ("Stairs down", "Small room", 1)


def test_a_secret_room_changes_nothing_that_a_player_is_shown(new_game):
    def seen(content):
        game = new_game(land=None)
        imported = as_zones(content)
        game.campaign.act(MapImport(imported, "Entrance").command)
        game.do("travel", to=imported.draft.links[0].b)
        known = game.campaign.state.knows(game.id("Ash"))
        return [land.zones for land in known.maps.values()], game.found("Ash")

    assert seen(corridor((4, 1), (16, 6))) == seen(corridor((4, 1)))
