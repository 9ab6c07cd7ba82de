import pytest

from tests.support.files.dungeons import battle_map, cellar, spots
from tests.support.files.maps import read_map
from wending.engine.model.feature import Glow
from wending.formats.imported import Unreadable
from wending.maps.square.map import Wall


def read(content):
    return read_map(content, "Cellar.dd2vtt")


def test_the_origin_is_taken_from_walls_object_walls_doors_and_lights():
    imported = read(cellar())
    door, light = imported.draft.features
    assert {Wall(4, 0, 4, 2), Wall(2, 2, 2.25, 2), Wall(4, 4, 4, 5, see_through=True)} <= set(imported.draft.walls)
    assert (door.at, door.kind, door.state, door.lines) == ("4,2", "door", "closed", (Wall(4, 2, 4, 3),))
    assert (light.at, light.kind, light.glow) == ("2,2", "light", Glow(10, 10))
    assert imported.counts == {"width": 8, "height": 6, "doors": 1, "lights": 1}
    assert {cell for cell, _ in imported.draft.squares} == {(x, y) for x in range(8) for y in range(6)}


def test_what_is_outside_the_picture_is_clipped_or_counted():
    imported = read(
        battle_map(
            picture=b"a picture",
            line_of_sight=[spots((-2, -1), (10, 5), (10, 9), (20, 9)), spots((0, 0), (0, 6)), spots((-1, 1), (1, -1))],
            portals=[{"bounds": spots((9, 1), (9, 2))}, {"bounds": spots((8, 5.5), (8, 6.5))}],
            lights=[{"position": {"x": -0.5, "y": 1}, "range": 2}],
        )
    )
    assert imported.draft.walls == (Wall(0, 0, 8, 4), Wall(0, 0, 0, 6))
    assert [(each.at, each.lines) for each in imported.draft.features] == [("7,5", (Wall(8, 5.5, 8, 6),))]
    assert imported.skipped == (
        "Wall segments outside the picture: 3.",
        "Doors outside the picture: 1.",
        "Lights outside the picture: 1.",
    )


def test_ends_are_put_on_the_grain_and_what_has_no_length_is_dropped():
    lines, portals = [spots((1.001, 1), (1, 1.001), (1.3, 2))], [{"bounds": spots((2, 2), (2, 2))}]
    imported = read(battle_map(line_of_sight=lines, portals=portals))
    assert (imported.draft.walls, imported.draft.features) == ((Wall(1, 1, 333 / 256, 2),), ())
    assert "Portals with no width, by number: 1." in imported.skipped


@pytest.mark.parametrize(("image", "said"), [(None, "has none"), ("", "has none"), ("C:\\maps\\a.PNG", "a.PNG")])
def test_a_missing_picture_is_reported(image, said):
    imported = read(cellar(image=image))
    assert (imported.picture, imported.draft.picture) == (None, "")
    assert said in imported.skipped[0]


def test_a_square_is_floor_if_its_centre_is_in_the_picture():
    imported = read(battle_map(size=(3.6, 2.4), picture=b"a picture"))
    assert (len(imported.draft.squares), imported.picture.width, imported.picture.height) == (4 * 2, 3.6, 2.4)


@pytest.mark.parametrize(
    ("changes", "dark"),
    [
        ({}, True),
        ({"environment": {"ambient_light": "ffffffff"}}, False),
        ({"environment": None}, True),
        ({"environment": None, "lights": None}, False),
    ],
)
def test_it_is_dark_by_its_ambient_light_or_else_if_it_has_lights(changes, dark):
    assert read(cellar(**changes)).draft.dark is dark


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (cellar(line_of_sight=[[], spots((1, 1), ("west", 2))]), "wall 2 is broken"),
        (cellar(objects_line_of_sight=[spots((1, 1), (1e30, 2))]), "object wall 1 is broken"),
        (cellar(portals=[{"bounds": spots((1, 1))}]), "portal 1 is broken"),
        (cellar(lights=[{"position": {"x": 1, "y": 1}, "range": "nan"}]), "light 1 is broken"),
        (cellar(environment={"ambient_light": "dusk"}), "“environment” is broken"),
        (cellar(image="abcde"), "picture is broken"),
        (cellar()[:-40], "cut short"),
        (b'{"line_of_sight": []}', "missing required field `resolution`"),
        (battle_map(size=(0, 4)), "“resolution” is broken"),
        (battle_map(size=(501, 4)), "limit is 500 each way"),
        (cellar(portals=[{"bounds": spots((1, 1), (1, 2))}] * 5001), "5,001 portals"),
    ],
    ids=range(11),
)
def test_a_broken_file_names_its_broken_part(content, cause):
    with pytest.raises(Unreadable, match=f"Cellar.dd2vtt: .*{cause}"):
        read(content)
