from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from shapely import Polygon, box, covers, polygons, union_all

from tests.support.files.dungeons import noise, png
from tests.support.maps.squares import as_known, cells_of, plan
from wending.formats.imported import Picture
from wending.importing.pictures.squares import cut_up
from wending.maps.layer import Layer
from wending.maps.square.map import Square, Wall
from wending.views.maps.patches import PAPER
from wending.views.maps.tiles import BLOCK, TOP_LEVEL, Tiles

SHAPES = {
    (3, 0): (),
    (4, 0): ((4, 0), (5, 0), (4, 1)),
    (3, 1): ((3, 1), (4, 1), (3.3, 2), (3, 2)),
    (2, 1): ((2, 1), (3, 1), (3, 2), (2.7, 2), (2.6, 1.2), (2.55, 2), (2, 2)),
    (2, 0): ((2.4, 0), (3, 0), (3, 1), (2.4, 1)),
}
KNOWN = Layer().put((cell, Square(shape=shape)) for cell, shape in SHAPES.items())


def every_tile(pixels, pitch, known):
    picture = Picture.of(png(pixels), pixels.shape[1] / pitch, pixels.shape[0] / pitch)
    tiles = Tiles(dict(cut_up(picture)).__getitem__)
    places = [(level, x, y) for level in range(TOP_LEVEL + 1) for x in range(-1, 3) for y in (0, 1)]
    return {place: tiles.webp(picture.hash, known, *place) for place in places}


def wholly_known(pixels, pitch):
    seen = union_all([Polygon(shape) if shape else box(x, y, x + 1, y + 1) for (x, y), shape in SHAPES.items()])
    y, x = np.indices(pixels.shape[:2])
    corners = np.stack([np.stack([x + a, y + b], 2) for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))], 2) / pitch
    return covers(seen, polygons(corners))


def shown(content):
    return np.asarray(Image.open(BytesIO(content))).astype(int)


@pytest.mark.slow
@pytest.mark.parametrize("pitch", [9, 50, 64, 70, 150])
def test_repainting_what_is_unseen_changes_no_byte_at_any_zoom(pitch):
    one = noise(6 * pitch, 2 * pitch)
    other = np.where(wholly_known(one, pitch)[..., None], one, 255 - one)
    assert every_tile(one, pitch, KNOWN) == every_tile(other, pitch, KNOWN)
    assert every_tile(one, pitch, None) != every_tile(other, pitch, None)


@pytest.mark.parametrize("pitch", [16, 70])
def test_the_floor_shows_up_to_a_diagonal_wall_and_nothing_behind_it_does(pitch):
    land = plan(8, 8, [Wall(0, 0, 8, 8)])
    seen = as_known(land, cells=[(x, y) for x, y in cells_of(land) if x > y]).squares
    one = noise(8 * pitch, 8 * pitch)
    y, x = np.indices(one.shape[:2])
    tiles = every_tile(one, pitch, seen)
    assert tiles == every_tile(np.where((x > y)[..., None], one, 255 - one), pitch, seen)
    # This square's centre is on the wall, and the one that overhangs it is in the next tile.
    lone = as_known(land, cells=[(4, 3)]).squares
    white = shown(every_tile(np.full_like(one, 255), pitch, lone)[0, 0, 0])
    assert white[208, 240].min() > 200
    assert white[240, 208].max() < 50


def test_the_pictures_bounds_do_not_show():
    large = noise(12 * 16, 9 * 16)
    assert every_tile(large, 16, KNOWN) == every_tile(large[: 2 * 16, : 5 * 16], 16, KNOWN)


@pytest.mark.parametrize("pitch", [32, 100])
@pytest.mark.parametrize("level", range(3))
def test_what_is_known_is_shown_in_its_place_and_the_gm_sees_all(pitch, level):
    white, span = np.full((2 * pitch, 6 * pitch, 3), 255, np.uint8), BLOCK * 2**level
    player, gm = every_tile(white, pitch, KNOWN), every_tile(white, pitch, None)

    def is_white(tiles, x, y):
        return shown(tiles[level, int(x // span), 0])[int(y / span * 256), int(x % span / span * 256)].min() > 240

    points = [(3.5, 0.5), (4.3, 0.3), (4.7, 0.7), (0.5, 0.5), (6.5, 0.5)]
    assert [is_white(player, *point) for point in points] == [True, True, False, False, False]
    assert [is_white(gm, *point) for point in points] == [True, True, True, True, False]


def test_squares_that_are_added_beyond_the_picture_are_blank_paper():
    picture = Picture.of(png(noise(96, 32)), 6, 2)
    tiles, known = Tiles(dict(cut_up(picture)).__getitem__), Layer().put([((-1, 0), Square()), ((7, 0), Square())])
    assert [tiles.pixels(picture.hash, known, 0, x, 0).getpixel((230, 30)) for x in (-1, 1, 2)] == [
        PAPER,
        PAPER,
        (0, 0, 0),
    ]


def test_one_viewers_tile_is_never_served_to_another():
    picture = Picture.of(png(noise(96, 32)), 6, 2)
    stored = dict(cut_up(picture)).__getitem__
    shared = Tiles(stored)
    for known in (None, KNOWN, KNOWN.put([((3, 1), Square())]), Layer()):
        assert shared.webp(picture.hash, known, 1, 0, 0) == Tiles(stored).webp(picture.hash, known, 1, 0, 0)
