"""Every book's offers come in an order of importance."""

import pytest

from tests.support.games.squares import dungeon
from tests.support.games.underground import CELLS
from tests.support.games.zones import site


def on_hexes(new_game, book):
    return new_game(rules=(book,))


def on_zones(new_game, book):
    return site(new_game, book=book)


def on_squares(new_game, book):
    return dungeon(new_game, CELLS, rules=(book,), Ash="4,2", Birch="3,2")


@pytest.mark.parametrize(
    ("begin", "book", "main"),
    [
        (on_hexes, "zones", ["Search the hex"]),
        (on_hexes, "5e", ["Search the hex"]),
        (on_zones, "zones", ["Next Turn", "Search"]),
        (on_zones, "mastery", ["Explore", "Next round"]),
        (on_zones, "kleptonomicon", ["Investigate"]),
        (on_squares, "grid", ["Next turn", "Search for traps"]),
        (on_squares, "bx", ["Next turn", "Search here"]),
    ],
)
def test_one_or_two_offers_lead_and_only_the_gm_edits(new_game, begin, book, main):
    game = begin(new_game, book)
    gm, player = game.now(), game.now("Ash")
    offers = [*gm.behind.tools, *gm.status.all_offers(), *gm.here.all_offers()]
    assert [each.title for each in offers if each.importance == "main"] == main
    assert {"New place", "Add a note"} <= {each.title for each in offers if each.importance == "editing"}
    theirs = [*player.status.all_offers(), *player.here.all_offers()]
    assert [each.title for each in theirs if each.importance == "editing"] == []
