"""Camp, food and rest, alone and beside other books."""

import pytest

from tests.support.game import numbers
from tests.support.games.sythian import FOUR, KIT, PROPER, ROUGH, camp, expedition, ha_left
from tests.support.maps.hex_text import lane
from tests.support.panels import card_readouts, chances
from tests.support.party import having, health, rations
from wending.engine.rules.command import Denied

ROAD = lane(*["plains"] * 8, road=7)


def test_a_campsite_names_all_that_it_lacks(new_game):
    game = expedition(new_game, ROAD, horses=1, gear="cart, chest, tent, tack, cookware, shovel, rope, hammer, ladder")
    with pytest.raises(Denied, match=r"1 more worker, 1 × tent, net,? and 10 × candle"):
        camp(game, Ash="campsite")
    game.do("loot", text="pavilion, net, lantern, oil")
    game.do("stand-in", item="pavilion", piece="tent")
    camp(game, Ash="campsite", Birch="campsite")
    assert health(game) == [10 + PROPER] * 4
    game.do("land", at="0101", favourable=False)
    game.do("camp")
    assert health(game) == [10 + PROPER + ROUGH] * 4


def test_the_whole_outfit_is_bought_in_one_step(new_game):
    game = expedition(new_game, ROAD, gear="30 gp")
    game.do("new-place", name="Home", settlement=True)
    camp(game)
    assert "outfit" in [each.action for found in game.look("status", by="Ash").cards for each in found.offers]
    game.do("outfit", kit=True, gear=["compass"])
    assert (rations(game), game.pack()["coins"], game.pack()["tent"]) == ([7] * 4, 3000 - 4 * 40 - 1833 - 100, 2)


def test_the_outfit_costs_what_the_town_now_charges(new_game):
    game = expedition(new_game, ROAD, gear="60 gp")
    game.do("new-place", name="Home", settlement=True)
    game.do("price-level", feature="Home", percent=200)
    [form] = next(each.offers for each in game.look("status", by="Ash").cards if each.id == "outfitter")
    assert "Compass, 2 gp" in [option.label for field in form.fields for option in field.options]
    game.do("outfit", rations=False, kit=True, gear=["compass"])
    assert game.pack()["coins"] == 6000 - 2 * (1833 + 100)


def test_a_hot_meal_helps_tomorrow_s_pushes_and_no_later_ones(new_game):
    game = expedition(new_game, ROAD, gear="cookware")
    camp(game, faces=[15], Ash="cook")
    game.do("travel", to="0105")
    assert chances(game.preview("push"))["Dock is Fatigued"] == 45
    camp(game)
    game.do("travel", to="0101")
    assert chances(game.preview("push"))["Dock is Fatigued"] == 50


def test_subsisting_spares_rations_and_a_bad_miss_lingers(new_game):
    game = expedition(new_game, ROAD, survival=5)
    camp(game, faces=[19, 10, 1], Ash="subsist", Birch="subsist", Cedar="subsist")
    assert rations(game) == [7, 7, 6, 6]
    game.do("travel", to="0102")
    camp(game, faces=[20, 17], Ash="subsist", Cedar="subsist")
    assert {"After exploring: -5", "A recent critical failure: -2 circumstance"} <= {*game.sums()}
    assert rations(game) == [7, 6, 6, 6]


def test_hunger_does_harm_that_will_not_heal(new_game):
    game = expedition(new_game, ROAD, party=["Ash"])
    game.do("edit-character", who="Ash", rations=0, hp=30)
    for expected in (30, 30, 29, 28):
        camp(game)
        assert health(game) == [expected]
    game.do("edit-character", who="Ash", rations=1)
    camp(game)
    assert (health(game), having(game, "Hungry")) == ([30], [])


def test_armour_and_long_days_fatigue(new_game):
    game = expedition(new_game, ROAD, party=["Ash", "Birch"])
    game.do("camp", rows={game.id("Ash"): {"armour": True}})
    assert (having(game, "Fatigued"), game.time) == (["Ash"], "06:00")
    assert [numbers(each) for each in game.preview("add-time", hours=16).warnings if "Fatigued" in each] == [[16]]
    game.do("add-time", hours=16)
    assert having(game, "Fatigued") == ["Ash", "Birch"]


def test_an_ambush_breaks_one_watch_and_the_night_is_slept_out(new_game):
    game = expedition(new_game, ROAD, horses=1, gear=f"cart, {KIT}")
    game.do("set", name="encounter_dc", value=15)
    camp(game, faces=[15, 2, 4], Ash="campsite", Birch="campsite")
    assert (game.time, card_readouts(game, "encounter")["On watch"]) == ("23:20", "Birch")
    assert card_readouts(game, "encounter")["Surprise"].startswith("Birch noticed them")
    game.do("end-encounter")
    game.do("camp")
    assert (game.time, health(game), rations(game)) == ("06:00", [13] * 4, [6] * 4)


def test_marching_away_from_a_broken_night_is_not_sleep(new_game):
    game = expedition(new_game, ROAD)
    game.do("add-time", hours=11)
    game.do("set", name="encounter_dc", value=15)
    camp(game, faces=[15, 3])
    game.do("travel", to="0102", faces=[1])
    assert (game.time, health(game)) == ("04:00", [10] * 4)


def test_a_stay_in_a_dungeon_eats_one_ration_a_dawn_and_a_long_rest_is_rough(new_game):
    game = expedition(new_game, ROAD, rules=["sythian", "grid"])
    game.add_plan("....", "0,0", entrance="0101")
    game.do("enter", feature="Entrance")
    game.do("add-time", hours=23)
    assert (rations(game), having(game, "Fatigued")) == ([6] * 4, [*FOUR])
    game.do("long-rest")
    assert [numbers(line) for line in game.told("grid.rest") + game.told("sythian.rest") if "Ash" in line] == [[20]]
    assert (health(game), having(game, "Fatigued"), rations(game)) == ([30] * 4, [*FOUR], [5] * 4)


@pytest.mark.parametrize(("rules", "healed"), [(["sythian", "zones"], 12), (["zones", "sythian"], 10)])
def test_only_the_first_book_keeps_the_day(new_game, rules, healed):
    game = expedition(new_game, ROAD, rules=rules)
    game.do("set", name="meals_a_day", value=1)
    for slot in ("camp", "status"):
        assert [each.action for each in game.look(slot).offers if each.action.endswith("camp")] == [f"{rules[0]}.camp"]
    assert [each.label for each in game.look("status").readouts].count("Food") == 1
    game.do("camp")
    assert (rations(game), health(game)) == ([6] * 4, [healed] * 4)
    assert bool(game.preview("sythian.camp").refusal) == (rules[0] == "zones")


def test_last_night_s_rows_are_not_refused_when_their_jobs_cannot_be_done(new_game):
    game = expedition(new_game, ROAD, horses=1, gear=f"cart, {KIT}")
    camp(game, Ash="campsite", Birch="campsite")
    assert health(game) == [10 + PROPER] * 4
    for _ in range(4):
        game.do("reconnoiter")
    camp(game, Ash="campsite", Birch="campsite")
    assert health(game) == [10 + PROPER + ROUGH] * 4


def test_a_broken_night_offers_to_sleep_on(new_game):
    game = expedition(new_game, ROAD)
    game.do("set", name="encounter_dc", value=15)
    camp(game, faces=[15, 3])
    [night] = [each for each in game.look("status").cards if each.id == "camp"]
    assert (night.text, [each.title for each in night.offers]) == (
        "It ends at 06:00.",
        ["Sleep out the night", "Get up now"],
    )


def test_spending_the_last_ha_warns_once(new_game):
    game = expedition(new_game, lane("plains", "plains", road=1))
    while int(ha_left(game)[0]) > 1:
        game.do("travel", to="0102" if game.at == "0101" else "0101")
    goal = "0102" if game.at == "0101" else "0101"
    [warning] = game.preview("travel", to=goal).warnings
    assert (goal in warning, "last HA" in warning, "campsite" in warning) == (True, True, True)
