"""A picture may have its hexes' numbers printed on it, so no group is shown a part of it at the wrong place."""

import pytest

from tests.support.games.pictures import FLAT, aligned, repicture
from tests.support.games.sythian import expedition, fail_to_navigate
from tests.support.maps.painted import Painted, saved
from wending.formats.source import Source
from wending.importing.pictures.plan import plan_picture

PLAINS = "\n".join(f"{column:02}{row:02} plains" for column in range(1, 9) for row in range(1, 9))
NORTH = Painted("flat", 8, 2)
"""A picture of only the first two rows."""


def misplaced(game):
    """The hexes of the player's map that show another hex's part of the picture."""
    known, true = game.viewpoint("Ash").land.hexes, game.scene.land.hexes
    return [cell for cell, each in known.items() if each.patch and each.patch != true.get(cell).patch]


def lost_on_the_plains(new_game):
    """The group is at 0605, and believes that it is at 0505."""
    game = expedition(new_game, PLAINS, "0506", party=("Ash",), speed=120)
    fail_to_navigate(game, "0505", "0605")
    return game


@pytest.mark.parametrize("horizon", [None, 0])
def test_a_group_that_veers_on_a_picture_learns_so_at_once(new_game, horizon):
    game = expedition(new_game, None, party=("Ash",), speed=60)
    plan = plan_picture(Source(saved(FLAT.picture()), "land.png"), aligned(FLAT), "Land", horizon=horizon, start="0502")
    game.campaign.act(plan.command, pictures=plan.pictures)
    fail_to_navigate(game, "0503", "0602")
    assert (game.now("Ash").group.place, misplaced(game)) == ("0602", [])


def test_a_picture_that_is_laid_under_a_lost_group_tells_it_where_it_is(new_game):
    game = lost_on_the_plains(new_game)
    whole = Painted("flat", 8, 8)
    repicture(game, whole, whole.picture(), map="")
    assert (game.now("Ash").group.place, misplaced(game)) == ("0605", [])
    game.undo()
    assert game.now("Ash").group.place == "0505"


def test_a_group_stays_lost_until_it_walks_into_sight_of_the_picture(new_game):
    game = lost_on_the_plains(new_game)
    repicture(game, NORTH, NORTH.picture(), map="")
    fail_to_navigate(game, "0604", "delay")
    assert (game.scene.place.label, game.now("Ash").group.place) == ("0604", "0504")
    fail_to_navigate(game, "0603", "delay")
    assert (game.now("Ash").group.place, misplaced(game)) == ("0603", [])


def test_seeing_further_can_bring_the_picture_into_sight(new_game):
    game = lost_on_the_plains(new_game)
    repicture(game, NORTH, NORTH.picture(), map="")
    game.do("set", name="hex_sight", value=3)
    assert (game.now("Ash").group.place, misplaced(game)) == ("0605", [])
