import pytest
from shapely import LineString, Point, box, union_all

from tests.support.files.dungeons import barrow, door, rect
from tests.support.files.maps import read_map
from wending.formats.imported import Unreadable
from wending.maps.square.map import Wall

NEAR, FAR = Wall(4, 2, 4, 3), Wall(5, 2, 5, 3)


def read(*args, **changes):
    return read_map(barrow(*args, **changes), "barrow.json")


def drawn(walls):
    return union_all([LineString([(wall.x1, wall.y1), (wall.x2, wall.y2)]) for wall in walls])


def test_the_floor_is_the_rectangles_counted_from_the_top_left():
    imported = read()
    assert (imported.draft.name, imported.draft.arrival, imported.skipped) == ("Owl Barrow", "0,2", ())
    assert imported.counts == {"width": 10, "height": 5, "floor": 36, "doors": 1, "lights": 0}
    assert [cell for cell, square in imported.draft.squares if square.ground == "shallow water"] == [(3, 3)]


def test_walls_are_the_floors_outline_in_whole_stretches():
    draft = read(rects=[rect(0, 0), rect(1, -1, 3, 3), rect(4, 0), rect(5, -2, 5, 5)], columns=[]).draft
    floor = union_all([box(x, y, x + 1, y + 1) for (x, y), _ in draft.squares])
    assert drawn(draft.walls).equals(floor.boundary)
    assert len(draft.walls) == 16


def test_a_round_room_has_its_corners_walled_off_and_its_door_clear():
    walls = drawn(read().draft.walls)
    assert walls.intersects(LineString([(7.5, 2.5), (5.5, 0.5)]))
    assert not walls.intersects(LineString([(3.5, 2.5), (7.5, 2.5), (8.5, 0.5)]))
    assert all(walls.intersects(Point(jamb)) for jamb in ((5, 2), (5, 3)))


def test_a_round_room_with_a_door_off_its_middle_stays_square():
    imported = read(rects=[rect(0, 0), rect(1, 0, 5, 5, rotunda=True)], doors=[], columns=[])
    assert all(wall.x1 == wall.x2 or wall.y1 == wall.y2 for wall in imported.draft.walls)
    assert "Round rooms left square" in imported.skipped[0]


def test_a_column_is_a_small_pillar():
    pillar = drawn(set(read().draft.walls) - set(read(columns=[]).draft.walls))
    assert pillar.within(box(1.8, 1.8, 2.2, 2.2))
    assert pillar.intersects(LineString([(1.5, 1.5), (2.5, 2.5)]))


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        *((kind, []) for kind in (0, 2, 9)),
        (1, [("Door", "door", "obvious", False, (NEAR,))]),
        (3, [("Way out", "keyed", "obvious", False, ())]),
        (4, [("Portcullis", "door", "obvious", True, (Wall(4, 2, 4, 3, see_through=True),))]),
        (5, [("Double door", "door", "obvious", False, (NEAR,))]),
        (6, [("Door", "door", "hidden", False, (NEAR, FAR))]),
        (7, [("Door", "door", "obvious", True, (NEAR,))]),
        (8, [("Stairs down", "keyed", "obvious", False, ())]),
        (77, [("Door", "door", "obvious", False, (NEAR,))]),
    ],
)
def test_each_kind_of_door(kind, expected):
    imported = read(kind)
    there = [each for each in imported.draft.features if each.at == "4,2"]
    assert [(each.name, each.kind, each.visibility, each.locked, each.lines) for each in there] == expected
    assert bool(imported.skipped) == (kind == 77)


def test_notes_and_the_story_are_the_gms():
    _, room, story = read().draft.features
    assert (room.name, room.kind, room.at, room.extent, room.gm_text) == (
        "Room 3",
        "room",
        "1,1",
        (3, 3),
        "A cracked urn.",
    )
    assert story.gm_text == "A king sleeps here."
    assert {(each.visibility, each.text) for each in (room, story)} == {("secret", "")}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rects": []}, "“rects” is broken"),
        ({"rects": [rect(0, 0), rect(1, 1, 0, 3)]}, "room 2 is broken"),
        ({"doors": [door(0, 0, 1, facing=(1, 1))]}, "door 1 is broken"),
        ({"doors": [door(0, 0, 3), door(40, 0, 1)]}, "door 2 is broken"),
        ({"notes": [{"text": "Where?"}]}, "note 1 is broken"),
        ({"rects": [rect(0, 0), rect(900, 0)]}, "limit is 500 each way"),
        ({"rects": [rect(0, 0, 500, 500)] * 999}, "limit is 250,000"),
    ],
)
def test_a_broken_file_names_its_broken_part(changes, cause):
    with pytest.raises(Unreadable, match=f"barrow.json: .*{cause}"):
        read(**changes)
