"""A book other than d20 Grid runs a square map from the shared parts alone."""

import pytest

from tests.support.specs import mine
from wending.app.books import installed_books
from wending.engine.rules.command import Denied
from wending.engine.widgets.vocabulary import Tool

WEST_ROOM = {f"{x},{y}" for x in range(1, 5) for y in range(1, 4)}


def in_the_mine(new_game, books=mine.BOOKS, rules=("tunnels",)):
    game = new_game(None, party=(), rules=rules, books=books)
    for action, args in mine.SCRIPT.values():
        game.do(action, **args)
    game.do("put", who="Birch", to="1,2")
    return game


@pytest.fixture
def game(new_game):
    return in_the_mine(new_game)


def test_a_player_moves_by_the_books_scale_and_clock(game):
    game.do("move", by="Ash", to="4,2")
    assert (game.where("Ash", "Birch"), game.seconds, game.world.books) == ("4,2 1,2", 20, ("tunnels",))


def test_highlights_price_the_ground_as_the_book_does(game):
    costs = game.highlights("Ash")
    assert (costs["3,2"], costs["2,3"], costs.get("3,3"), costs.get("1,2")) == ("10 ft", "30 ft", None, None)


def test_a_refused_move_cites_the_books_rule(game):
    with pytest.raises(Denied) as refused:
        game.do("move", by="Ash", to="3,3")
    assert refused.value.refusal.rule == "tunnels.delving"


def test_the_group_marches_in_its_order(game):
    game.do("travel", by="Ash", to="4,2")
    assert game.where("Ash", "Birch") == "4,2 3,2"
    game.do("marching-order", rows={game.id("Birch"): {"position": 1}})
    game.do("travel", by="Ash", to="1,2")
    assert game.where("Birch", "Ash") == "1,2 2,2"


def test_a_light_shows_the_room_and_no_more(game):
    assert game.squares("Birch") == WEST_ROOM


def test_an_open_door_lets_light_through_as_far_as_it_shines(game):
    game.do("move", by="Ash", to="4,2")
    game.do("open", by="Ash", feature="Gate")
    assert {"5,2", "6,2", "7,2"} <= game.in_sight("Ash").keys()
    assert "8,2" not in game.squares("Ash")
    game.do("close", by="Ash", feature="Gate")
    assert game.in_sight("Ash").keys() == WEST_ROOM


def test_a_door_is_offered_but_must_be_in_reach(game):
    (gate,) = (card for card in game.look("place", "5,2").cards if card.title == "Gate")
    assert {"open", "swing"} <= {offer.action for offer in gate.offers}
    with pytest.raises(Denied, match="reach"):
        game.do("open", by="Birch", feature="Gate")


def test_a_rooms_note_opens_to_whoever_walks_in(game):
    game.do("swing", feature="Gate")
    game.do("move", by="Ash", to="4,2")
    assert "Gallery" not in game.found("Ash")
    game.do("move", by="Ash", to="6,2")
    assert ("Gallery" in game.found("Ash"), "Gallery" in game.found("Birch")) == (True, False)


def test_the_gm_furnishes_the_map_with_the_plain_tools(game):
    tools = {each.offer.action for each in game.scene.widgets("editor", game.scene.place.map) if isinstance(each, Tool)}
    assert {"door", "lamp", "room"} <= tools
    game.do("door", at="4,1", side="west", locked=True)
    game.do("lamp", at="9,2")
    game.do("move", by="Ash", to="3,1")
    assert "locked" in game.do("open", by="Ash", feature="Door")
    game.do("swing", feature="Gate")
    assert "9,2" in game.in_sight("Birch")


def test_each_turn_that_passes_is_rolled_for(game):
    assert "Something stirs" in game.do("add-time", minutes=2, faces=[6, 1])
    game.do("next-turn", faces=[6])
    assert game.seconds == 3 * 60


def test_beside_d20_grid_each_map_is_walked_by_its_own_book(new_game):
    game = in_the_mine(new_game, installed_books() | mine.BOOKS, ("tunnels", "grid"))
    game.do("travel", by="Ash", to="4,2")
    assert (game.seconds, game.highlights("Ash")["4,1"]) == (20, "10 ft")
    offered = [offer.action for offer in game.look("place", "1,1", by="Ash").offers]
    assert (offered.count("move"), offered.count("travel")) == (1, 1)
