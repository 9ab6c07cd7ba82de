"""A newer picture reaches a player only where they look."""

import numpy as np
import pytest

from tests.support.files.dungeons import battle_map, png, spots
from tests.support.games.pictures import SQUARES, colour_at, every_tile, in_a_pictured_site, repicture
from tests.support.games.squares import dungeon
from tests.support.importing import import_map_again
from tests.support.maps.painted import Painted
from wending.engine.model.events import PictureSet, apply, fold
from wending.engine.model.world import World
from wending.journal.restating import events_of
from wending.views.maps.patches import PAPER
from wending.views.maps.presenters import presenter
from wending.views.maps.tiles import Tiles

RED, BLUE, TEAL = (200, 0, 0), (0, 0, 200), (0, 128, 128)


def two_rooms(west, east, pitch=16):
    pixels = np.zeros((2 * pitch, 6 * pitch, 3), np.uint8)
    pixels[:, : 3 * pitch], pixels[:, 3 * pitch :] = west, east
    return battle_map((6, 2), picture=png(pixels), line_of_sight=[spots((3, 0), (3, 2))])


def been_in_both(new_game):
    """Ash remembers the east room and stands in the west."""
    game = new_game(None, party=["Ash"], rules=["grid"])
    import_map_again(game, two_rooms(RED, RED), "inn.uvtt")
    game.do("place", map="inn", to="4,0")
    game.do("place", to="1,0")
    return game


def rooms(game, by):
    return [colour_at(game, by, (x, 0.5)) for x in (1.5, 3.5, 5.5)]


@pytest.mark.parametrize("pitch", [16, 40])
def test_a_remembered_square_keeps_its_old_picture_until_it_is_seen_again(new_game, pitch):
    game = been_in_both(new_game)
    import_map_again(game, two_rooms(BLUE, BLUE, pitch), "inn.uvtt")
    game.restart()
    assert (rooms(game, "Ash"), rooms(game, None)) == ([BLUE, RED, RED], [BLUE] * 3)
    import_map_again(game, two_rooms(TEAL, TEAL), "inn.uvtt")
    assert rooms(game, "Ash") == [TEAL, RED, RED]
    game.undo()
    game.do("place", to="4,0")
    assert rooms(game, "Ash") == [BLUE] * 3


def test_no_byte_of_a_players_tiles_depends_on_the_new_pixels_of_a_remembered_room(new_game):
    games = been_in_both(new_game), been_in_both(new_game)
    for game, east in zip(games, (BLUE, TEAL), strict=True):
        import_map_again(game, two_rooms(BLUE, east, 24), "inn.uvtt")
    assert every_tile(games[0], "Ash") == every_tile(games[1], "Ash")


def test_an_earlier_evenings_map_keeps_the_picture_of_that_evening(new_game):
    game = been_in_both(new_game)
    then = game.viewpoint("Ash").land
    import_map_again(game, two_rooms(BLUE, BLUE), "inn.uvtt")
    tile = presenter(then).mosaic(Tiles(game.campaign.store.picture), game.world).tile(0, 0, 0)
    assert tile.getpixel((30, 30)) == pytest.approx(RED, abs=8)


def test_the_gm_can_show_a_remembered_square_anew(new_game):
    game = in_a_pictured_site(new_game)
    game.do("move", by="Ash", to="7,5")
    repicture(game, SQUARES, SQUARES.picture(lambda _: "teal"), (0, 0))
    assert [colour_at(game, "Ash", (x, 5.5)) for x in (3.5, 7.5)] == [SQUARES.colour((3, 5)), TEAL]
    game.do("brush", at=["3,5"], fog="seen")
    assert colour_at(game, "Ash", (3.5, 5.5)) == TEAL


def test_a_secret_door_that_someone_else_finds_shows_nothing_new_of_the_squares_beside_it(new_game):
    game = been_in_both(new_game)
    game.do("door", at="4,0", side="east", secret=True)
    game.do("brush", at=["4,0"], terrain="lava")
    import_map_again(game, two_rooms(BLUE, BLUE), "inn.uvtt")
    game.do("reveal", feature="Door")
    assert (colour_at(game, "Ash", (4.5, 0.5)), game.viewpoint("Ash").land.ground("4,0")) == (RED, "floor")


def test_what_was_seen_before_a_map_had_any_picture_is_paper_with_its_walls(new_game):
    game = dungeon(new_game, "..#..\n..#..", Ash="0,0")
    game.do("place", to="4,0")
    painted = Painted("square", 5, 2, 20)
    repicture(game, painted, painted.picture(lambda _: "teal"), (0, 0), "Plan")
    assert [colour_at(game, "Ash", (x, 0.5)) for x in (0.5, 4.5)] == [PAPER, TEAL]
    assert colour_at(game, "Ash", (1.99, 0.5)) != PAPER


def test_an_update_saved_by_an_earlier_version_still_covers_every_known_square(new_game):
    game = been_in_both(new_game)
    id = game.scene.land.id
    assert apply(game.world, PictureSet(id, 1, "new")).maps[id].earlier == ()


def test_a_restated_world_has_every_earlier_picture(new_game):
    game = been_in_both(new_game)
    for colour in (BLUE, TEAL):
        import_map_again(game, two_rooms(colour, colour), "inn.uvtt")
    land = game.scene.land
    assert (fold(World(), events_of(game.world)).maps[land.id].earlier, len(land.earlier)) == (land.earlier, 2)
