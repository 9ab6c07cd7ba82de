"""The suite notices a move that can never be made."""

import pytest

from wending.app.books import installed_books
from wending.conformance import Broken, Spec
from wending.conformance.moves import Send
from wending.conformance.promises.progress import play_with_progress
from wending.conformance.suite_game import suite_game
from wending.content.maps.square_text import read_plan
from wending.engine.rules.command import Command
from wending.procedures.dungeon.squares.moving.walker import Walker

SCRIPT = {
    "map": ("add-map", {"draft": read_plan(".....\n##.##\n##.##\n##.##", dark=False), "start": "2,0"}),
    "birch": ("add-character", {"name": "Birch"}),
    "ash": ("add-character", {"name": "Ash"}),
    "behind": ("put", {"who": "Ash", "to": "1,0"}),
    "rat": ("creature", {"name": "Rat", "at": "2,3"}),
}
PAST_AN_ALLY = Send(Command("past", "move", {"who": "Ash", "to": "4,0"}))


@pytest.fixture
def corner():
    with suite_game(Spec(installed_books(), ("grid",), SCRIPT, (), ())) as game:
        yield game


def test_a_move_past_an_ally_makes_progress(corner):
    assert list(play_with_progress(corner, PAST_AN_ALLY)) == ["a move that went forward"]


def test_a_walker_who_is_always_stepped_back_is_caught(corner, monkeypatch):
    monkeypatch.setattr(Walker, "can_stop", lambda _: True)
    with pytest.raises(Broken, match="gets nowhere"):
        list(play_with_progress(corner, PAST_AN_ALLY))


def walk_into_a_hidden_creature(game):
    ash = next(id for id, each in game.campaign.state.world.characters.items() if each.name == "Ash")
    game.play(Send(Command("shade", "creature", {"name": "Shade", "at": "0,0", "hidden": True})))
    return list(play_with_progress(game, Send(Command("bump", "move", {"to": "0,0"}, ash))))


def test_a_move_into_a_hidden_creature_is_not_offered_again(corner):
    assert walk_into_a_hidden_creature(corner) == []


def test_a_walker_who_learns_nothing_from_a_bump_is_caught(corner, monkeypatch):
    monkeypatch.setattr("wending.procedures.dungeon.squares.moving.walker.bump", lambda *_: False)
    with pytest.raises(Broken, match="gets nowhere"):
        walk_into_a_hidden_creature(corner)
