"""What the bar says underground, and the banner when the light is gone."""

import pytest

from tests.support.games.squares import dungeon
from tests.support.games.underground import CELLS
from tests.support.games.zones import site
from tests.support.panels import offered, status


def darkness(game, by=None):
    return next((card for card in game.now(by).status.cards if card.kind == "darkness"), None)


def in_a_dark_zone(new_game, book):
    game = site(new_game, book=book)
    game.do("edit-zone", at="A", light="dark")
    return game


def on_dark_squares(new_game, book):
    return dungeon(new_game, CELLS, dark=True, rules=(book,), Ash="4,2", Birch="3,2")


@pytest.mark.parametrize(("begin", "book"), [(in_a_dark_zone, "kleptonomicon"), (on_dark_squares, "grid")])
def test_darkness_comes_as_the_last_torch_dies_and_one_act_ends_it(new_game, begin, book):
    game = begin(new_game, book)
    game.do("light", by="Ash")
    assert (darkness(game), "Light another" in offered(game, "status")) == (None, False)
    game.do("add-time", minutes=55)
    assert (darkness(game), offered(game, "status")["Light another"].importance) == (None, "main")

    game.do("add-time", minutes=5)
    assert status(game)["Light"] == status(game, "Birch")["Light"] == "none"
    assert darkness(game, "Birch").offers[0].args == {"who": game.id("Birch")}
    [another] = darkness(game).offers
    game.do(another.action, **another.args)
    assert (darkness(game), darkness(game, "Birch")) == (None, None)
    game.undo()
    assert darkness(game) is not None


def test_the_gm_lights_the_torch_of_someone_who_has_one(new_game):
    game = in_a_dark_zone(new_game, "zones")
    game.do("edit-character", who="Ash", torches=0)
    assert darkness(game).offers[0].args == {"who": game.id("Birch")}
    assert darkness(game, "Ash").offers[0].refusal.rule == "common.light"


def test_a_group_that_sees_in_the_dark_is_not_warned(new_game):
    game = on_dark_squares(new_game, "5e")
    game.do("edit-character", who="Ash", more={"game.darkvision": 60})
    assert darkness(game) is not None
    game.do("edit-character", who="Birch", more={"game.darkvision": 60})
    assert (darkness(game), darkness(game, "Ash")) == (None, None)


def test_a_night_in_the_open_is_not_darkness(game):
    game.do("add-time", hours=14)
    assert (darkness(game), "Dawn" in status(game)) == (None, True)


@pytest.mark.parametrize(
    ("book", "action", "label", "counts"),
    [("zones", "next-turn", "Turn", ["1", "1", "2"]), ("mastery", "next-round", "Round", ["1", "2", "3"])],
)
def test_a_site_counts_turns_in_place_of_dusk(new_game, book, action, label, counts):
    game = site(new_game, book=book)
    seen = [status(game)[label]]
    for _ in range(2):
        game.do(action)
        seen.append(status(game, "Ash")[label])
    assert (seen, "Dusk" in status(game)) == (counts, False)
