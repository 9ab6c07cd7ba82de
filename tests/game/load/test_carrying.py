from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.support.games.laden import card, coins, facts, laden_game, loads, speeds
from wending.engine.model.events import ItemSet
from wending.engine.model.item import Item
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.game.load.carriers import carriers

TEN_SLOTS = {"unit": "slots", "bands": [{"up_to": 10}], "item": 1, "coins": 100}


def item_card(game, title, by=None):
    return next(each for each in game.look("packs", by=by).cards if each.title.startswith(title))


def test_each_band_sets_a_speed_up_to_and_including_its_limit(new_game):
    game, seen = laden_game(new_game), []
    for gold in (320, 321, 520, 720, 721, 1520, 1521):
        game.do("purse", who="Ash", coin=f"{gold} gp")
        seen.append(speeds(game)[0])
    assert seen == [120, 90, 90, 60, 30, 30, 0]


def test_the_slowest_sets_the_pace_and_the_sum_says_who_and_why(new_game):
    game = laden_game(new_game)
    game.do("travel", to="0103")
    unburdened = game.hours - 1
    game.do("loot", text="600 gp", to="Birch")
    game.do("travel", to="0104")
    assert game.hours - 1 - unburdened == 2 * unburdened
    assert "Birch carries 680 coins (gear 80, pack 600): × 0.5" in game.sums()


def test_the_pool_goes_to_whoever_has_room_and_to_animals_by_their_own_bands(new_game):
    game = laden_game(new_game)
    game.do("loot", text="300 gp", to="Ash")
    game.do("loot", text="340 gp")
    assert (loads(game), speeds(game)) == ([400, 400], [120, 120])
    game.do("loot", text="2000 gp")
    assert speeds(game) == [30, 30]
    game.do("add-follower", name="Mule", kind="animal")
    assert (loads(game), speeds(game)) == ([400, 400, 2000], [120, 120, 120])
    assert loads(game, by="Birch") == loads(game)


def test_a_slow_walker_is_spared_the_pool(new_game):
    game = laden_game(new_game)
    game.do("edit-character", who="Birch", speed=60)
    game.do("loot", text="1000 gp")
    assert speeds(game) == [60, 60]


def test_a_pool_that_is_not_spread_weighs_on_nobody(new_game):
    game = laden_game(new_game, parts={"load": {**TEN_SLOTS, "item": 0, "spread_pool": False}})
    game.do("loot", text="9000 gp")
    assert loads(game) == [0, 0]


def test_too_much_stops_the_group_until_the_excess_is_cached_or_the_gm_overrules(new_game):
    game = laden_game(new_game)
    game.do("loot", text="1000 gp, 700 cp", to="Ash")
    with pytest.raises(Denied, match=r"Ash carries 1,780 coins.*at most 1,600\. Drop, cache or give"):
        game.do("travel", to="0103")
    game.do("travel", to="0103", waive=["game.travel"])
    assert (game.at, card(game, "overloaded", by="Birch").offers) == ("0103", ())
    game.do("shed", by="Ash")
    assert (coins(game, "Ash"), loads(game)[0], card(game, "overloaded")) == ("1,000 gp 520 cp", 1600, None)
    assert [item.count for item in game.world.pack(game.feature("Cache").id)] == [180]


def test_an_overfull_pool_sheds_coin_and_then_its_heaviest_gear(new_game):
    game = laden_game(new_game)
    game.do("loot", text="50 gp, anvil (200 lb), 3 bars (60 lb each)")
    game.do("shed")
    assert game.pack() == {"bars (60 lb each)": 3}


@pytest.mark.parametrize(
    ("text", "in_coins", "in_slots"),
    [
        ("rope", 0, 1),
        ("3 gems, ornate jewellery", 13, 4),
        ("anvil (50 lb)", 500, 5),
        ("idol, weighs 300 cn", 300, 3),
        ("4 bars (100 coins each)", 400, 4),
        ("ladder (bulky), chalk (petty), tent [3 slots]", 0, 5),
        ("bag | holds 200 coins", 0, 1),
    ],
)
def test_an_item_weighs_what_it_says_or_else_what_the_procedure_does(new_game, text, in_coins, in_slots):
    for load, expected in (({}, in_coins), ({"load": TEN_SLOTS}, in_slots)):
        game = laden_game(new_game, parts=load)
        before = loads(game)[0]
        game.do("loot", text=text, to="Ash")
        assert loads(game)[0] - before == expected


def test_an_items_load_is_edited_on_its_card(new_game):
    game = laden_game(new_game)
    game.do("loot", text="idol (30 lb, worth 200 gp)", to="Ash")
    game.do("weigh", item=item_card(game, "idol").id, load=450, worth="200 gp")
    assert item_card(game, "idol").title == "idol (worth 200 gp)"
    assert (facts(item_card(game, "idol")), speeds(game)[0]) == ({"Load": "450 coins", "Worth": "200 gp"}, 90)
    assert facts(item_card(game, "idol", by="Birch")) == {"Load": "450 coins"}


def test_limits_follow_a_stat_and_supplies_weigh_what_they_say(new_game):
    load = {"unit": "pounds", "stat": "Strength score", "bands": [{"up_to": 15}], "coins": 50}
    supplies = [{"name": "Rations", "kind": "food", "weight": 2}, {"name": "Water", "full": 2, "weight": 8}]
    game = laden_game(new_game, "5e", {"load": load, "supplies": supplies, "rolls": [], "jobs": [], "switches": []})
    game.do("edit-character", who="Ash", strength_score=8, rations=3, torches=0)
    game.do("loot", text="125 gp", to="Ash")
    ash = carriers(game.scene)[game.id("Ash")]
    assert (ash.load, ash.most) == (6 + 16 + Fraction(5, 2), 120)


def test_a_condition_and_a_switch_can_fill_slots(new_game):
    winter = {"name": "Furs", "changes": [{"what": "load", "add": 3}]}
    game = laden_game(new_game, "cairn", {"switches": [winter]})
    before = loads(game)[0]
    game.do("edit-character", who="Ash", fatigue=2)
    game.do("switch", switch="Furs", to="on")
    assert loads(game)[0] == before + 5


def test_a_private_find_weighs_nothing_until_it_is_shared(new_game):
    game = laden_game(new_game)
    find = Item("find", "coins", 100_000, "coin", private=True)
    for item, expected in ((find, 80), (replace(find, private=False), 1080)):
        scene = Scene(game.books, game.campaign.state.after(ItemSet(game.id("Ash"), item)))
        assert carriers(scene)[game.id("Ash")].load == expected


def test_nothing_is_shown_or_slowed_where_load_is_off(new_game):
    game = laden_game(new_game, "5e")
    game.do("loot", text="90000 cp, anvil (900 lb)", to="Ash")
    assert speeds(game) == [30, 30]
    assert "Load" not in facts(game.now().group.members[0]) | facts(item_card(game, "anvil"))
