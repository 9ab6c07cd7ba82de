"""A part applies wherever its book is listed, unless the book confines it to a scope."""

from dataclasses import replace

import pytest

from tests.support.books import tides
from wending.sdk import (
    HOUR,
    KEEPING_THE_DAY,
    ON_HEXES,
    ON_ITS_MAPS,
    ON_SQUARES,
    Alarm,
    Bar,
    Denied,
    Display,
    Reaction,
    Readout,
    TimePassed,
    only,
)

BEACON = Display("status", lambda scene, _: [Readout("light", "Beacon", "Lit")])


@pytest.fixture
def shore(new_game):
    """A game on a hex map, in which Tides has these parts and could run hexes and squares."""

    def make(*parts, rules=("tides", "zones")):
        books = tides.books()
        books["tides"] = replace(books["tides"], parts=parts, maps=("hex", "square"))
        return new_game(rules=rules, books=books)

    return make


def sees_the_beacon(game):
    return "Beacon" in [each.label for each in game.look("status").readouts]


@pytest.mark.parametrize(
    ("scope", "on_hexes", "on_squares"),
    [(ON_HEXES, True, False), (ON_SQUARES, False, True), (ON_ITS_MAPS, True, True), (KEEPING_THE_DAY, True, True)],
)
def test_a_scope_follows_the_group_from_map_to_map(shore, scope, on_hexes, on_squares):
    game = shore(*only(scope, BEACON))
    assert sees_the_beacon(game) == on_hexes
    game.add_plan("...", start="0,0")
    assert sees_the_beacon(game) == on_squares


@pytest.mark.parametrize("scope", [ON_HEXES, ON_ITS_MAPS, KEEPING_THE_DAY])
def test_a_scoped_part_is_passed_over_where_another_book_runs_things(shore, scope):
    assert not sees_the_beacon(shore(*only(scope, BEACON), rules=("zones", "tides")))


def test_a_part_with_no_scope_applies_under_another_book(shore):
    assert sees_the_beacon(shore(BEACON, rules=("zones", "tides")))


@pytest.mark.parametrize(("scope", "stops"), [(ON_HEXES, [9, 10]), (ON_SQUARES, [10])])
def test_an_alarm_stops_time_only_within_its_scope(shore, scope, stops):
    heard = []
    listen = Reaction(TimePassed, lambda _, passed: heard.append(passed.until // HOUR))
    shore(listen, *only(scope, Alarm(lambda _: [9 * HOUR]))).do("add-time", hours=2)
    assert heard == stops


def test_a_reaction_is_scoped_by_where_the_group_is_when_its_turn_comes(shore):
    def wash_ashore(table, _):
        table.move_group(ashore)

    heard = []
    game = shore(Reaction(TimePassed, wash_ashore), *only(ON_SQUARES, Reaction(TimePassed, lambda *_: heard.append(1))))
    ashore = game.scene.place
    game.add_plan("...", start="0,0")
    game.do("add-time", hours=1)
    assert (game.scene.place, heard) == (ashore, [])


def test_a_bar_refuses_only_within_its_scope(shore):
    def hush(table, action):
        raise Denied("Not in here.")

    game = shore(*only(ON_SQUARES, Bar(hush)))
    game.add_plan("...", start="0,0")
    with pytest.raises(Denied, match="Not in here"):
        game.do("add-time", hours=1)


@pytest.mark.parametrize("rules", [("tides", "zones"), ("zones", "tides")])
def test_a_scoped_part_that_two_books_share_applies_once_under_either(new_game, rules):
    shared, books = only(ON_HEXES, BEACON), tides.books()
    for id in rules:
        books[id] = replace(books[id], parts=(*books[id].parts, *shared), maps=("hex",))
    game = new_game(rules=rules, books=books)
    assert [each.label for each in game.look("status").readouts].count("Beacon") == 1


def test_a_part_within_two_scopes_needs_both(shore):
    game = shore(*only(KEEPING_THE_DAY, *only(ON_SQUARES, BEACON)))
    assert not sees_the_beacon(game)
    game.add_plan("...", start="0,0")
    assert sees_the_beacon(game)
