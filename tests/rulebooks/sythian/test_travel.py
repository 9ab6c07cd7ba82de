"""The day's HA, and what they are spent on."""

import pytest

from tests.support.game import numbers
from tests.support.games.sythian import KIT, PROPER, camp, expedition, go_by, ha_left
from tests.support.maps.hex_text import lane
from tests.support.panels import card_readouts, chances
from tests.support.party import having, health
from wending.engine.rules.command import Denied

ROAD = lane(*["plains"] * 14, road=13)


def test_changing_transport_keeps_the_share_of_the_day(new_game):
    game = expedition(new_game, ROAD, horses=2, small=True)
    go_by(game, "mounted")
    game.do("travel", to="0104")
    assert (ha_left(game), game.time) == ("5 of 8", "11:00")
    go_by(game, "foot")
    assert ha_left(game) == "2 of 4"


def test_a_cart_is_kept_out_of_a_swamp_and_waits_where_it_is_left(new_game):
    game = expedition(new_game, lane("plains", "swamp"), horses=1, gear="cart", speed=30)
    with pytest.raises(Denied, match="closed to a cart"):
        game.do("travel", to="0102")
    go_by(game, "foot")
    assert "left at 0101" in " ".join(game.preview("travel", to="0102", by="Ash").warnings)
    game.do("travel", to="0102")
    with pytest.raises(Denied, match="takes a cart"):
        go_by(game, "cart")
    game.do("travel", to="0101")
    go_by(game, "cart")
    assert ha_left(game) == "2 of 4"


def test_slow_activities_double_travel_once_and_never_reconnoitring(new_game):
    game = expedition(new_game, ROAD)
    game.do("weather", name="gale")
    game.do("activity", activity="defend", by="Ash")
    game.do("activity", activity="search", by="Birch")
    assert game.preview("travel", to="0102").headline.startswith("4 HA")
    assert numbers(game.preview("reconnoiter").headline) == [
        2,
        1,
        1,
        2,
    ]  # The cost, plains, the gale, and what is left.
    for name in ("Ash", "Birch"):
        game.do("condition", who=name, name="Fatigued")
    assert game.preview("travel", to="0102").headline.startswith("2 HA")


def test_ha_are_kept_towards_a_hex_until_the_group_turns_elsewhere(new_game):
    game = expedition(new_game, lane("swamp", "plains", "plains", "swamp"), "0102")
    game.do("travel", to="0103")
    game.do("reconnoiter")
    game.do("travel", to="0104", nights="stop")
    camp(game)
    assert game.preview("travel", to="0104").headline.endswith("Leaves 3 HA.")
    game.do("reconnoiter")
    assert "nothing for a campsite" in game.preview("travel", to="0104").headline


def test_pushing_too_far_slows_the_days_after(new_game):
    game = expedition(new_game, ROAD, party=["Ash"], speed=20)
    game.do("travel", to="0114", nights="stop")
    game.do("push", faces=[10])
    assert chances(game.preview("push"))["Ash is Encumbered"] == 50
    game.do("push", faces=[10])
    with pytest.raises(Denied, match="Ash is Encumbered"):
        game.do("push")
    camp(game)
    assert (ha_left(game), having(game, "Encumbered")) == ("0 of 0", ["Ash"])


def test_pressing_on_with_someone_encumbered_stops_when_the_ha_do(new_game):
    game = expedition(new_game, ROAD)
    game.do("condition", who="Ash", name="Encumbered")
    assert game.preview("travel", to="0110", nights="press_on").route[-1] == "0105"


def test_the_cold_tires_those_without_gear_and_makes_pushing_harder(new_game):
    game = expedition(new_game, ROAD, party=["Ash", "Birch"])
    game.do("loot", text="weather gear", to="Birch")
    game.do("weather", name="bitter cold")
    assert chances(game.preview("travel", to="0102", by="Ash")) == {"Ash is Fatigued": 50}
    game.do("travel", to="0105", faces=[1, 10])
    assert having(game, "Fatigued") == ["Ash"]
    assert chances(game.preview("push")) == {"Ash is Encumbered": 60, "Birch is Fatigued": 60}


@pytest.mark.parametrize("by", [None, "Ash"])
def test_a_journey_that_keeps_an_ha_for_camp_takes_what_it_said(new_game, by):
    game = expedition(new_game, ROAD, horses=1, gear=f"cart, {KIT}")
    game.do("lead", who="Ash")
    game.do("brush", at=[f"01{row:02}" for row in range(2, 10)], fog="seen")
    camp(game, Ash="campsite", Birch="campsite")
    start, promised = game.seconds, game.preview("travel", to="0108", keep=True, by=by)
    game.do("travel", to="0108", keep=True, by=by)
    assert health(game) == [10 + 3 * PROPER] * 4
    assert (promised.nights, promised.seconds) == (["0104", "0107"], game.seconds - start)


def test_reconnoitring_finds_by_dc_and_pays_once_at_a_settlement(new_game):
    game = expedition(new_game, ROAD, "0102", speed=60)
    game.do("new-place", name="Home", at="0101", settlement=True)
    for name in ("A den", "A vault"):
        game.do("new-place", name=name, visibility="hidden")
    game.do("find-dc", feature="A vault", dc=18)
    game.do("reconnoiter", faces=[17])
    assert (game.found("Ash"), game.known("Ash")["0102"]) == (["A den"], "mapped")
    game.do("reconnoiter", faces=[18])
    assert game.found("Ash") == ["A den", "A vault"]
    game.do("travel", to="0101")
    assert game.pack("Dock")["coins"] == 100


def test_the_card_says_who_noticed_whom_and_how_each_starts(new_game):
    game = expedition(new_game, ROAD, party=["Ash", "Birch"], stealth=6, stealth_rank="expert", speed=60)
    game.do("set", name="encounter_dc", value=15)
    game.do("activity", who="Ash", activity="avoid_notice")
    game.do("activity", who="Birch", activity="defend")
    game.do("travel", to="0102", faces=[15, 5, 10, 1, 1, 1, 1, 3, 3, 4])
    assert card_readouts(game, "encounter") == {
        "Surprise": "Nobody noticed them; they noticed the group, but not Ash",
        "Distance": "40 ft",
        "Reaction": "wary",
        "Doing": "after the next meal",
        "Ash's initiative": "Stealth +6",
        "Birch's initiative": "Perception +0, shield raised",
    }
    game.do("activity", who="Birch", activity="follow_the_expert", skill="stealth")
    assert "can slip past" in game.do("notice", faces=[4, 10])
    assert "Birch's Stealth DC: 18" in game.sums()


def test_perception_is_asked_for_whether_or_not_something_comes(new_game):
    game = new_game(ROAD, party=(), rules=["sythian"], encounter_dc=21)
    game.do("add-character", name="Ash", more={"speed": 25})
    game.send("travel", to="0102")
    assert [field.name for field in game.questions("Ash")[0].fields] == ["sythian.perception"]


@pytest.mark.parametrize("by", [None, "Ash"])
def test_a_push_takes_what_its_preview_said_whoever_knows_of_the_journey(new_game, by):
    game = expedition(new_game, ROAD, party=["Ash"], speed=20)
    game.do("lead", who="Ash")
    game.do("travel", to="0114", nights="stop")
    start, promised = game.seconds, game.preview("push", by=by)
    game.do("push", by=by)
    assert game.seconds - start == promised.seconds
    assert bool(promised.seconds) == (by is None)
