"""The shading of a hex map, set against really going there."""

from itertools import pairwise

import pytest

from tests.support.game import numbers
from tests.support.maps.hex_text import lane

BOOKS = ("zones", "sythian", "mastery")
QUIET = {"zones": {"encounter_dice": 0, "meals_a_day": 1}, "sythian": {"encounter_dc": 21}, "mastery": {}}
GROUND = ("plains", "plains", "forest", "plains", "hills", "swamp", "plains", "forest")
ROAD = lane(*GROUND * 3, road=2)
BANDS = ("Today", "2 days", "3 days")


def setting_out(new_game, book, land=ROAD, *, rations=20, town="0101"):
    game = new_game(land, party=(), rules=(book,), **QUIET[book])
    for name in ("Ash", "Birch"):
        game.do("add-character", name=name, rations=rations)
    game.do("new-place", at=town, name="Home", settlement=True)
    return game


def reach(game, by=None):
    return game.look("reach", by=by).reach


def really(game, *goals):
    """Go to each in turn and take it all back. Gives the nights that it took, and whether everyone ate."""
    acts, said = len(game.campaign.history.acts), ""
    day = game.scene.next_at("06:00")
    for goal in goals:
        if game.at != goal:
            said += game.do("travel", to=goal, nights="camp")
        while game.at != goal:
            said += game.do("travel-on")
    nights = (game.scene.next_at("06:00") - day) // (24 * 3600)
    while len(game.campaign.history.acts) > acts:
        game.undo()
    return nights, "hungry" not in said and "no meal" not in said


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize("before", ["nothing", "a step", "a late start", "nightfall", "half a hex"])
def test_each_band_ends_where_a_real_journey_camps(new_game, book, before):
    game = setting_out(new_game, book)
    if before == "a step":
        game.do("travel", to="0102")
    elif before == "half a hex":
        game.do("travel", to="0124", nights="stop")
    elif before != "nothing":
        game.do("add-time", hours=11 if before == "a late start" else 13)
    shaded = reach(game).costs
    ahead = [f"01{row:02}" for row in range(int(game.at[2:]) + 2, 25)]
    edges = {at for here, there in pairwise(ahead) if shaded.get(here) != shaded.get(there) for at in (here, there)}
    assert edges
    for label in sorted(edges):
        assert shaded.get(label) == dict(enumerate(BANDS)).get(really(game, label)[0]), label


@pytest.mark.parametrize("book", BOOKS)
def test_the_line_is_the_furthest_that_they_can_go_and_come_home_fed(new_game, book):
    game = setting_out(new_game, book, rations=3)
    furthest = max(reach(game).ringed)
    assert numbers(reach(game).note) == [3]
    assert really(game, furthest, "0101")[1]
    assert not really(game, f"01{int(furthest[2:]) + 1:02}", "0101")[1]


def test_home_is_a_settlement_that_the_group_knows(new_game):
    game = setting_out(new_game, "zones", town="0106")
    assert (reach(game).ringed, "No settlement" in reach(game).note) == ((), True)
    game.do("travel", to="0106")
    assert "0106" in reach(game).ringed


def test_water_is_out_of_reach_without_a_boat(new_game):
    game = setting_out(new_game, "zones", lane("plains", "water", "plains"))
    assert [*reach(game).costs] == ["0101"]
    game.do("board")
    assert [*reach(game).costs] == ["0101", "0102", "0103"]


@pytest.mark.parametrize("book", BOOKS)
def test_a_player_is_shown_only_what_they_know(new_game, book):
    twins = [setting_out(new_game, book, lane(*GROUND[:5], *[far] * 9)) for far in ("plains", "water")]
    twins[0].do("new-place", at="0108", name="Haven", settlement=True)
    one, other = (reach(game, "Ash") for game in twins)
    assert (one.costs, one.ringed, one.note) == (other.costs, other.ringed, other.note)
    assert {"0101", "0102"} <= {*one.costs, *one.ringed} <= {*twins[0].known("Ash")}
    assert reach(twins[0]).ringed != reach(twins[1]).ringed


def test_the_search_stops_at_its_bound_and_says_so(new_game, monkeypatch):
    monkeypatch.setattr("wending.maps.hex.spread.MOST_HEXES", 5)
    found = reach(setting_out(new_game, "zones"))
    assert (len(found.ringed), "at least" in found.note, numbers(found.note)) == (5, True, [20])
