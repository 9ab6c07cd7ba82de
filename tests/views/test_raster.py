"""Painting our drawings as pixels."""

import numpy as np
import pytest
from PIL import ImageColor

from tests.support.files.dungeons import cellar, png
from tests.support.games.squares import dungeon
from tests.support.importing import import_map_again
from wending.app import prints
from wending.views.drawing.path_data import dashes, runs
from wending.views.drawing.raster import painted


def colours(game, longest=400):
    picture = painted(prints.gms_map(game.campaign, game.scene.land.id), longest)
    assert max(picture.size) <= longest
    return {colour for _, colour in picture.getcolors(longest**2)}


def test_a_path_is_read_as_runs():
    assert [*runs("M1 1L3 1v2h-2zm0 4l1-.5")] == [[1 + 1j, 3 + 1j, 3 + 3j, 1 + 3j, 1 + 1j], [1 + 5j, 2 + 4.5j]]


def test_a_smooth_curve_mirrors_the_one_before():
    [run] = runs("M0 0q2-4 4 0t4 0")
    assert run[3::3] == pytest.approx([2 - 2j, 4, 6 + 2j, 8])


def test_a_command_that_cannot_be_drawn_is_an_error():
    with pytest.raises(ValueError, match="cannot be drawn"):
        [*runs("M0 0A1 1 0 0 0 2 2")]


def test_dashes_carry_on_round_a_corner():
    assert [*dashes([0j, 5 + 0j, 5 + 5j], 1, 2)] == [[0, 1], [3, 4], [5 + 1j, 5 + 2j], [5 + 4j, 5 + 5j]]


def test_hexes_squares_and_zones_have_their_colours(new_game):
    vault = new_game(None)
    vault.do("zone-map", name="Vault", text="Porch -door- Hall")
    vault.do("place", to="Porch")
    games = {"#b9ca96": new_game(), "#f6eeda": dungeon(new_game, "#####\n#.S.#\n#####", Ash="1,1"), "#34271b": vault}
    assert [ImageColor.getrgb(colour) in colours(game) for colour, game in games.items()] == [True] * 3


def test_a_maps_own_picture_is_painted_under_its_walls(new_game):
    game, content = new_game(None), cellar(picture=png(np.full((96, 128, 3), (0, 0, 255), np.uint8)))
    import_map_again(game, content, "Cellar.dd2vtt")
    [id] = game.world.maps
    picture = painted(prints.gms_map(game.campaign, id), 400)
    blue = sum(count for count, (red, _, blue) in picture.getcolors(400**2) if blue > 200 and red < 50)
    assert 0.1 < blue / (picture.width * picture.height) < 0.7
