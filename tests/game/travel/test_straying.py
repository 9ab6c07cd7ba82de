"""Getting lost, and how little the players can tell of it."""

import pytest

from tests.support.games.overland import rolls, strip
from tests.support.panels import offered

JUNGLE = ["j" * 9] * 12
"""So wide that no edge is in sight, to tell a lost group where it is."""


def navigated(new_game, *faces):
    """A fifth-edition game in which Ash has led the group one hex, with these dice, while Birch forages."""
    game = strip(new_game, "5e", JUNGLE, party=("Ash", "Birch"), start="0403")
    game.do("job", who="Ash", job="Navigator")
    game.do("job", who="Birch", job="Forager")
    game.do("travel", to="0404", faces=faces)
    return game


@pytest.mark.parametrize(("side", "at"), [(1, "0504"), (2, "0304")])
def test_a_lost_group_veers_to_one_side_and_believes_that_it_has_arrived(new_game, side, at):
    game = navigated(new_game, 14, side)
    assert (game.at, game.scene.group.believes) == (at, "0404")


def test_a_lost_groups_phones_are_sent_what_they_would_be_on_course(new_game):
    lost, on_course = navigated(new_game, 14, 1, 9), navigated(new_game, 15, 9)
    assert lost.scene.group.believes
    for name in ("Ash", "Birch"):
        assert lost.sent_without_ids(name) == on_course.sent_without_ids(name)
        assert lost.preview("travel", to="0405", by=name) == on_course.preview("travel", to="0405", by=name)


def test_a_wrong_hex_takes_the_time_of_the_one_that_was_meant(new_game):
    game = strip(new_game, "bx", [".", "s.s", "."])
    game.do("travel", to="0202", faces=[1, 1])
    assert (game.at, game.hours) == ("0302", 2)


def test_the_next_days_success_finds_the_way_and_mends_the_map(new_game):
    game = strip(new_game, "bx", JUNGLE, start="0403")
    game.do("travel", to="0408", faces=[1, 1, 6, 6, 6])
    assert (game.at, game.scene.group.believes, game.interrupted) == ("0506", "", True)


def test_a_wrong_turn_waits_for_a_hex_that_takes_two_days(new_game):
    rules = "[travel]\ncost = 6\n[[rolls]]\nname = 'Way'\nwhen = ['hex']\nthen = [{ do = 'veer', way = 'right' }]"
    game = strip(new_game, rules)
    game.do("travel", to="0202")
    assert (game.at, game.hours) == ("0102", 30)


def test_water_and_the_maps_edge_leave_one_side_which_takes_no_die(new_game):
    game = strip(new_game, "bx", [".", "w.."])
    game.do("travel", to="0202", faces=[1])
    assert (game.at, game.rolled("veer")) == ("0302", [])


def test_losing_the_way_in_cairn_costs_a_watch_and_is_rolled_once_for_the_hex(new_game):
    game = strip(new_game, "cairn", path="0201 0202")
    game.do("travel", to="0202", faces=[2])
    assert (game.at, game.time, rolls(game)) == ("0202", "16:00", ["Getting lost", *["Wilderness event"] * 4])


def test_a_player_is_given_no_odds_of_getting_lost(new_game):
    game = strip(new_game, "bx", "jj")
    assert [each.label for each in game.preview("travel", to="0202", by="Ash").chances] == ["An encounter"]
    assert [each.exact for each in game.preview("travel", to="0202").chances] == ["1/2", "1/2"]


TWO_WATCHES = """
[travel]
cost = 3
[[switches]]
name = 'Astray'
set_by = 'lost'
changes = [{ what = 'target', of = ['Way'], add = 2 }]
[[rolls]]
name = 'Way'
when = ['watch']
dice = '1d6'
at_most = 2
then = [{ do = 'roll', roll = 'Drift' }]
[[rolls]]
name = 'Drift'
dice = '1d6'
rows = [{ low = 1, effects = [{ do = 'veer', way = 'left' }] }]
"""


def test_a_wrong_turn_outlasts_a_second_failure_which_being_lost_makes_likelier(new_game):
    game = strip(new_game, TWO_WATCHES, JUNGLE, start="0403")
    game.do("travel", to="0404", faces=[1, 1, 4, 6])
    assert (game.at, game.scene.group.believes) == ("0504", "0404")
    assert "Way, 1d6 (1): lost" in game.sums()


def test_the_gm_alone_is_told_when_a_later_roll_undoes_a_wrong_turn(new_game):
    game = strip(new_game, TWO_WATCHES, JUNGLE, start="0403")
    said = game.do("travel", to="0404", faces=[1, 1, 5])
    assert (game.at, "back on course" in said, "back on course" in game.sent("Ash")) == ("0404", True, False)


def test_a_group_that_finds_that_it_was_lost_can_travel_on_from_where_it_really_is(new_game):
    game = strip(new_game, "5e", JUNGLE, start="0403")
    game.do("job", who="Ash", job="Navigator")
    game.do("travel", to="0409", nights="stop", faces=[1, 1])
    believed, at = game.scene.where, game.at
    assert f"It took this for {believed}, but is really at {at}." in game.do("find-way")
    onward = offered(game, "status")["Travel on"]
    route = game.preview(onward.action, **onward.args).route
    assert (route[0], onward.args["to"], onward.args["nights"]) == (at, "0409", "stop")
    game.do("halt")
    assert "Travel on" not in offered(game, "status")
