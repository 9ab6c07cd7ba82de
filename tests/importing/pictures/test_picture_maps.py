from io import BytesIO
from struct import pack
from zlib import crc32

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image
from shapely import Polygon, contains_xy, union_all

from tests.support.games.pictures import (
    FLAT,
    SQUARES,
    aligned,
    colour_at,
    every_tile,
    in_a_pictured_site,
    mosaic,
    on_a_picture,
    repicture,
)
from tests.support.maps.painted import Painted, saved
from wending.app import prints
from wending.engine.rules.command import Denied
from wending.formats.source import Source
from wending.importing.pictures.plan import cut
from wending.importing.pictures.ruled_grid import ruled_on
from wending.maps.hex.grid import cell_of
from wending.views.maps.patches import PAPER


def claiming(side):
    """A tiny PNG whose header says that it is this wide and tall."""
    png = saved(Image.new("L", (1, 1)))
    header = b"IHDR" + pack(">II", side, side) + png[24:29]
    return png[:12] + header + pack(">I", crc32(header)) + png[33:]


def colour_of(game, by, label):
    return colour_at(game, by, game.scene.land.grid.centre(cell_of(label)))


@pytest.mark.parametrize("first", [(1, 1), (0, 0), (4, 7)])
@pytest.mark.parametrize(("shape", "raised"), [("flat", False), ("flat", True), ("pointy", False), ("pointy", True)])
def test_each_hex_shows_its_own_part_of_the_picture_up_to_its_corners(new_game, shape, raised, first):
    painted = Painted(shape, 3, 4, 24.3, margin=17, raised=raised)
    game = on_a_picture(new_game, painted, first=first, start=f"{first[0]:02}{first[1]:02}")
    for column, row in [(0, 0), (1, 1), (2, 3)]:
        for point in game.scene.land.grid.corners((first[0] + column, first[1] + row), 0.7)[::2]:
            assert painted.colour((column, row)) == colour_at(game, None, point, level=2)


@pytest.mark.parametrize(("shape", "size"), [("flat", 7.3), ("pointy", 31), ("flat", 90.6)])
def test_two_pictures_that_differ_only_in_unseen_hexes_give_a_player_the_same_tiles(new_game, shape, size):
    painted = Painted(shape, 4, 4, size, margin=9)
    noise = np.random.default_rng(1).integers(0, 256, (painted.height, painted.width, 3), np.uint8)
    one = on_a_picture(new_game, painted, saved(Image.fromarray(noise)), start="0202")
    cells = (cell_of(label) for label in one.known("Ash"))
    seen = union_all([Polygon(painted.corners((column - 1, row - 1))).buffer(1e-3) for column, row in cells])
    y, x = np.indices(noise.shape[:2]) + 0.5
    repainted = np.where(contains_xy(seen, x, y)[..., None], noise, 255 - noise)
    other = on_a_picture(new_game, painted, saved(Image.fromarray(repainted)), start="0202")
    assert every_tile(one, "Ash") == every_tile(other, "Ash")
    assert mosaic(one, None).tile(3, 0, 0) != mosaic(other, None).tile(3, 0, 0)
    drawn = [prints.players_map(game.campaign, game.scene.group.id, game.scene.land.id) for game in (one, other)]
    assert drawn[0] == drawn[1]
    assert "data:image/jpeg" in drawn[0]


def test_a_player_cannot_tell_how_far_the_picture_runs(new_game):
    small, large = (Painted(columns=columns, rows=rows) for columns, rows in ((5, 5), (9, 7)))
    games = [on_a_picture(new_game, painted, saved(painted.picture(lambda _: "teal"))) for painted in (small, large)]
    assert games[0].sent_without_ids("Ash") == games[1].sent_without_ids("Ash")
    assert every_tile(games[0], "Ash") == every_tile(games[1], "Ash")
    assert colour_of(games[1], "Ash", "0505") == PAPER


def test_travel_reveals_the_picture_and_is_priced_by_painted_terrain(new_game):
    game = on_a_picture(new_game, FLAT)
    game.do("set", name="encounter_dice", value=0)
    over_plains = game.preview("travel", to="0304").seconds
    game.do("brush", at=["0304"], terrain="swamp")
    assert game.preview("travel", to="0304").seconds > over_plains
    assert colour_of(game, "Ash", "0305") == PAPER
    game.do("travel", to="0304")
    game.restart()
    assert [FLAT.colour((2, row)) for row in (3, 4)] == [colour_of(game, "Ash", label) for label in ("0304", "0305")]


def test_the_picture_stays_in_place_when_the_map_grows(new_game):
    game = on_a_picture(new_game, FLAT)
    before = every_tile(game, None)
    for side in ("north", "west", "south", "east"):
        game.do("grow", towards=side, lines=3)
    game.do("paint-land", at=["0303"], terrain="hills")
    assert game.scene.land.ground("-01-01")
    assert every_tile(game, None) == before


def test_hexes_that_are_revealed_by_hand(new_game):
    game = on_a_picture(new_game, FLAT, horizon=0)
    assert game.known("Ash") == {"0303": "visited"}
    game.do("brush", at=["0705"], fog="seen")
    assert FLAT.colour((6, 4)) == colour_of(game, "Ash", "0705")
    game.do("brush", at=["0705"], fog="unknown")
    assert colour_of(game, "Ash", "0705") == PAPER


def test_a_square_picture_with_no_walls_shows_only_what_is_near(new_game):
    game = in_a_pictured_site(new_game)
    assert game.squares("Ash") == {f"{x},{y}" for x in range(3, 8) for y in range(3, 8)}
    assert colour_at(game, "Ash", (8.5, 5.5)) == (0, 0, 0)
    game.do("move", by="Ash", to="6,5")
    assert SQUARES.colour((8, 5)) == colour_at(game, "Ash", (8.5, 5.5))
    game.do("horizon")
    assert len(game.squares("Ash")) == 120


def test_squares_that_are_revealed_by_hand_are_in_sight_until_they_are_hidden(new_game):
    game = in_a_pictured_site(new_game, horizon=0)
    assert game.squares("Ash") == {"5,5"}
    game.do("brush", at=["6,5", "7,5"], fog="seen")
    assert game.in_sight("Ash").keys() == {"5,5", "6,5", "7,5"}
    game.do("brush", at=["7,5"], fog="unknown")
    assert game.squares("Ash") == {"5,5", "6,5"}


def test_squares_are_numbered_from_the_first_and_leave_out_the_margin(new_game):
    painted = Painted("square", 6, 5, 21.5, margin=33)
    game = on_a_picture(new_game, painted, start="1,1", rules=("grid",))
    assert painted.colour((0, 0)) == colour_at(game, None, (1.3, 1.3))
    assert painted.colour((5, 4)) == colour_at(game, None, (6.7, 5.7))


def test_a_newer_hex_picture_keeps_the_paint_and_what_was_found_and_can_be_undone(new_game):
    game = on_a_picture(new_game, FLAT)
    game.do("brush", at=["0606"], terrain="forest", fog="seen")
    known = game.known("Ash")
    repicture(game, FLAT, FLAT.picture(lambda cell: "teal" if cell in ((2, 3), (5, 5), (7, 0)) else FLAT.colour(cell)))
    assert (game.known("Ash"), game.scene.land.ground("0606")) == (known, "forest")
    in_sight, remembered, unknown = (colour_of(game, "Ash", label) for label in ("0304", "0606", "0801"))
    assert (in_sight, remembered, unknown) == ((0, 128, 128), FLAT.colour((5, 5)), PAPER)
    game.undo()
    assert FLAT.colour((2, 3)) == colour_of(game, "Ash", "0304")


def test_a_newer_square_picture_is_sent_for_again(new_game):
    game = in_a_pictured_site(new_game)
    known, before = game.squares("Ash"), game.sent("Ash")
    repicture(game, SQUARES, SQUARES.picture(lambda _: "teal"), (0, 0))
    assert (game.squares("Ash"), colour_at(game, "Ash", (5.5, 5.5))) == (known, (0, 128, 128))
    assert game.sent("Ash") == before.replace('[],"edition":0', '[],"edition":1') != before


def test_a_picture_whose_hexes_lie_another_way_replaces_nothing(new_game):
    game, raised = on_a_picture(new_game, FLAT), Painted(raised=True)
    with pytest.raises(Denied, match="do not lie as those of Land do"):
        repicture(game, raised, raised.picture())


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_photograph_is_turned_upright(new_game, format):
    (exif := Image.Exif())[0x0112] = 6
    game = on_a_picture(new_game, FLAT, saved(FLAT.picture().rotate(90, expand=True), format, exif=exif, quality=95))
    assert FLAT.colour((6, 1)) == colour_of(game, None, "0702")


@pytest.mark.parametrize(
    ("mode", "pixel", "shown"),
    [("RGBA", (255, 0, 0, 0), PAPER), ("I;16", 0x4040, (64, 64, 64)), ("L", 90, (90, 90, 90))],
)
def test_what_is_transparent_is_paper_and_grey_stays_grey(new_game, mode, pixel, shown):
    game = on_a_picture(new_game, FLAT, saved(Image.new(mode, (FLAT.width, FLAT.height), pixel)))
    assert colour_of(game, None, "0303") == shown


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("content", "changes", "cause"),
    [
        (saved(FLAT.picture())[:400], {}, "land.png is not a whole"),
        (claiming(17_000), {}, "more than 270 million pixels"),
        (saved(FLAT.picture()), {"columns": 80, "rows": 60}, "at least 8 each way"),
        (saved(FLAT.picture()), {"rows": 2}, "out of shape"),
        (saved(FLAT.picture()), {"box": (0.9, 0, 0.1, 1)}, "top left to its bottom right"),
        (saved(Image.new("1", (1600, 1600))), {"columns": 101, "rows": 100}, "10,000 at most"),
    ],
    ids=["cut short", "huge", "fine", "stretched", "backwards", "many"],
)
def test_a_bad_picture_or_grid_is_refused_with_the_cause(content, changes, cause):
    with pytest.raises(Denied, match=cause):
        cut(Source(content, "land.png"), replace(aligned(FLAT), **changes))


@pytest.mark.parametrize("size", [14.3, 37.7])
@pytest.mark.parametrize("shape", ["flat", "pointy", "square"])
def test_the_grid_on_a_picture_is_found(shape, size):
    painted = Painted(shape, 17, 12, size, margin=40)
    ruled = ruled_on(Image.open(BytesIO(saved(painted.country(), "JPEG"))))
    (x, y), (next_x, next_y) = painted.centre((0, 0)), painted.centre((2, 2))
    steps = 2 * ruled.across * painted.width, 2 * ruled.down * painted.height
    assert (ruled.shape, steps) == (shape, pytest.approx((next_x - x, next_y - y), rel=0.01))


@pytest.mark.parametrize("picture", [Image.effect_mandelbrot((400, 300), (-2, -1, 1, 1), 50), Image.new("L", (3, 2))])
def test_no_grid_is_found_where_there_is_none(picture):
    assert ruled_on(picture) is None
