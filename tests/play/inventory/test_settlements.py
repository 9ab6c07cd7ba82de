import pytest

from wending.engine.rules.command import Denied
from wending.procedures.supplies.money import DEBT


@pytest.fixture
def game(new_game):
    game = new_game("0101 plains town\n0102 plains", meals_a_day=1)
    game.do("loot", text="100 gp")
    return game


def test_a_stay_settles_lodging_wages_food_and_healing_in_one_act(game):
    game.do("add-follower", name="Porter")
    game.do("add-follower", name="Mule", kind="animal")
    game.do("edit-character", who="Ash", hp=1, exhaustion=2)
    before = game.world
    game.do("stay", days=7)
    a_day = 3 * 50 + 20 + 4 * 30 + 20
    assert (game.hours, game.pack()["coins"], game.pack("Ash")["ration"]) == (168, 10000 - 7 * a_day, 7)
    assert game.character("Ash").hp == 8
    assert "exhaustion" not in str(game.now().group.members[0].readouts)
    game.undo()
    assert game.world == before


def test_what_cannot_be_paid_is_owed_and_purses_pay_evenly(game):
    game.do("use-up", item="coins")
    game.do("purse", who="Ash", coin="1 sp")
    game.do("purse", who="Birch", coin="1 gp")
    game.do("stay", days=1)
    assert (game.mark(DEBT), "coins" in game.pack("Ash") | game.pack("Birch")) == (160 - 110, False)
    game.do("purse", who="Ash", coin="1 gp")
    game.do("purse", who="Birch", coin="1 gp")
    game.do("pay-debt")
    assert (game.pack("Ash")["coins"], game.pack("Birch")["coins"]) == (75, 75)


def test_players_buy_at_the_gms_prices(game):
    game.do("prices", feature="Town", text="Ration: 1 gp 5 sp\n10 ft pole, 2 sp\n")
    game.do("buy", by="Ash", name="ration", count=2)
    game.do("buy", by="Ash", name="10 ft pole")
    assert (game.pack("Ash")["ration"], game.pack("Ash")["10 ft pole"], game.pack()["coins"]) == (9, 1, 9680)
    with pytest.raises(Denied, match="can find only 96 gp 8 sp"):
        game.do("buy", by="Ash", name="ration", count=99)
    with pytest.raises(Denied, match="Line 2"):
        game.do("prices", feature="Town", text="rope 1 gp\nlantern")


def test_selling_and_staying_take_a_settlement_which_any_place_can_be(game):
    game.do("loot", text="idol")
    game.do("travel", to="0102")
    game.do("new-place", name="Hut")
    for action, args in [("sell", {"item": "idol", "price": "5 gp"}), ("stay", {})]:
        with pytest.raises(Denied, match="no settlement here"):
            game.do(action, **args)
    game.do("edit-feature", feature="Hut", settlement=True)
    game.do("sell", item="idol", price="5 gp")
    assert game.pack() == {"coins": 10500}


def test_a_second_settlement_in_a_hex_names_the_one_whose_inn_and_shops_are_used(game):
    game.do("new-place", name="Docks")
    game.do("edit-feature", feature="Docks", settlement=True)
    cards = {card.title: card for card in game.look("place", "0101").cards}
    readouts = {name: {each.label: each.text for each in cards[name].readouts} for name in ("Town", "Docks")}
    assert readouts == {"Town": {"Lodging": "5 sp a day"}, "Docks": {"Inn and shops": "Those of Town are used here"}}
