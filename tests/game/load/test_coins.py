from random import Random

from tests.support.amending import Amending, last_entry
from tests.support.games.laden import coins, laden_game, loads
from tests.support.panels import offered
from wending.engine.model.coins import Coins
from wending.engine.model.item import Item


def test_a_purse_is_the_fewest_coins_and_loot_is_the_coins_that_were_typed(new_game):
    game = laden_game(new_game)
    game.do("purse", who="Ash", coin="1234 cp")
    game.do("loot", text="1234 cp, 1d6x10 sp", to="Birch", faces=[3])
    assert (coins(game, "Ash"), coins(game, "Birch")) == ("12 gp 3 sp 4 cp", "30 sp 1,234 cp")
    assert loads(game) == [80 + 19, 80 + 1264]
    game.restart()
    assert loads(game, by="Ash") == [80 + 19, 80 + 1264]


def test_the_coins_that_are_named_change_hands(new_game):
    game = laden_game(new_game)
    game.do("loot", text="10 gp, 900 cp")
    game.do("give", item="coins", amount="300 cp", to="Ash")
    game.do("give", item="coins", amount="4 gp", to="Birch")
    assert [coins(game, who) for who in (None, "Ash", "Birch")] == ["6 gp 600 cp", "300 cp", "4 gp"]
    game.do("use-up", item="coins", amount="8 gp")
    assert coins(game) == "400 cp"


def test_a_coin_that_is_broken_comes_back_as_change(new_game):
    game = laden_game(new_game)
    game.do("loot", text="30 sp")
    game.do("use-up", item="coins", amount="13 cp")
    assert coins(game) == "28 sp 7 cp"


def test_splitting_the_coin_or_the_group_shares_each_kind(new_game):
    game = laden_game(new_game)
    game.do("loot", text="10 gp, 900 cp")
    game.do("split-group", who="Birch")
    assert coins(game.turn_to("Birch")) == coins(game.turn_to("Ash")) == "5 gp 450 cp"
    game.do("rejoin", who="Birch")
    assert coins(game) == "10 gp 900 cp"
    game.do("split")
    assert [coins(game, who) for who in (None, "Ash", "Birch")] == ["", "5 gp 450 cp", "5 gp 450 cp"]


def test_small_coin_is_changed_on_reaching_a_settlement_or_there_by_a_button(new_game):
    game = laden_game(new_game)
    game.do("loot", text="500 cp, 20 pp")
    game.do("travel", to="0101")
    assert coins(game) == "20 pp 5 gp"
    game.do("loot", text="70 sp")
    assert "Change small coin" in offered(game, "status", by="Ash")
    game.do("change-coin", by="Ash")
    assert coins(game) == "20 pp 12 gp"


def test_amended_loot_is_adjusted_coin_for_coin(new_game):
    game = laden_game(new_game)
    game.do("loot", text="500 cp")
    entry = last_entry(game)
    game.do("loot", text="200 cp, 3 gp")
    Amending(game, entry, args={"text": "100 cp, 40 sp"}).adjust()
    assert coins(game) == "3 gp 40 sp 300 cp"


def test_taking_any_sum_keeps_the_value_and_makes_no_loose_coin_or_treasure():
    dice = Random(1)
    for _ in range(500):
        loose = Coins(*(dice.randrange(9) for _ in range(5)))
        count = loose.value + dice.randrange(1, 300)
        stack = Item("", "coins", count, "coin", loose=loose, unclaimed=dice.randint(0, count))
        for part in (stack.part(dice.randint(1, count)), stack.share(1, dice.randint(1, 5))):
            left = stack.less(part)
            assert (part, left) == (part.trimmed(), left.trimmed())
            assert part.coins.value + left.coins.value == count
            assert (part.loose + left.loose) - loose == Coins()
            assert part.unclaimed + left.unclaimed <= stack.unclaimed


def test_the_log_names_the_coins_that_were_found_or_taken(new_game):
    game = laden_game(new_game)
    assert "gains 1,500 cp" in game.do("loot", text="1500 cp")
    assert "gets 300 cp" in game.do("give", item="coins", amount="300 cp", to="Ash")
    game.do("zone-map", name="The deep", text="Hall - Vault", start=True)
    game.do("stock", what="treasure", name="Urn", at="Hall", holds="2500 cp")
    assert "takes 2,500 cp" in game.do("take", feature="Urn")
