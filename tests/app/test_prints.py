from xml.etree.ElementTree import fromstring

import pytest

from tests.support.games.squares import dungeon
from wending.app import prints
from wending.engine.rules.command import Denied
from wending.views.drawing.places import Trail

SVG = "{http://www.w3.org/2000/svg}"


def gms(game):
    return prints.gms_map(game.campaign, game.scene.land.id)


def players(game, *trail):
    return prints.players_map(game.campaign, game.scene.group.id, game.scene.land.id, *trail)


def words(drawing):
    return [each.text for each in fromstring(drawing).iter(f"{SVG}text")]


def test_the_players_hex_map_has_only_what_the_group_knows(new_game):
    game = new_game()
    before = players(game)
    game.do("new-place", at="0102", name="Wolf den", visibility="hidden")
    game.do("brush", at=["0108"], terrain="swamp")
    assert players(game) == before
    assert {"0101", "0102", "0108", "Wolf den"} - set(words(before)) == {"0108", "Wolf den"}
    assert {"0108", "Wolf den"} <= set(words(gms(game)))


def test_the_players_plan_is_the_same_whatever_lies_behind_a_secret_door(new_game):
    one, other = (dungeon(new_game, rows, Ash="1,1") for rows in ("#######\n#..S..#\n#######", "####\n#..#\n####"))
    assert players(one) == players(other)
    assert "S" in words(gms(one))


def test_the_players_sketch_does_not_name_what_is_beyond_an_exit(new_game):
    game = new_game(None)
    game.do("zone-map", name="Vault", text="Porch - Hall\nHall - Crypt")
    game.do("place", to="Porch")
    assert "Crypt" in words(gms(game))
    assert "Porch" in words(players(game))
    assert "Crypt" not in players(game)


def test_names_stay_text(new_game):
    game = new_game()
    game.do("new-place", at="0101", name='<a b="c">\x07&')
    assert '<a b="c"> &' in words(players(game))


def test_a_trail_is_captioned_and_the_sheet_is_cut_to_it(new_game):
    game = new_game()
    game.do("brush", at=[f"010{row}" for row in range(1, 9)], fog="seen")
    whole, cut = players(game), players(game, Trail([["0101", "0102"]], {"0102": "Day 1"}))
    assert "Day 1" in words(cut)
    assert float(fromstring(cut).get("height")) < float(fromstring(whole).get("height"))


def test_there_is_no_players_map_of_a_place_that_they_have_not_seen(new_game):
    game = new_game(start=None)
    with pytest.raises(Denied, match="seen nothing of this map"):
        prints.players_map(game.campaign, game.scene.group.id, next(iter(game.world.maps)))
