import pytest

from tests.support.amending import Amending, last_entry
from tests.support.games.laden import card, facts, laden_game
from wending.engine.rules.command import Denied
from wending.game.load.experience import EXPERIENCE


def offered_experience(game):
    waiting = card(game, "experience")
    return facts(waiting) if waiting else None


def experience(game, *names):
    return [game.mark(EXPERIENCE, name) for name in names or ("Ash", "Birch")]


def home_with(new_game, loot):
    game = laden_game(new_game)
    game.do("loot", text=loot)
    game.do("travel", to="0101")
    return game


def test_coin_and_things_of_a_stated_worth_are_offered_once_and_shared_evenly(new_game):
    game = home_with(new_game, "300 gp, 100 sp, 3 gems (50 gp each), rope, torc, worth 40 gp\nidol | worth 100 gp")
    assert (offered_experience(game), card(game, "experience", by="Ash")) == ({"Ash": "+300", "Birch": "+300"}, None)
    game.do("award-experience")
    game.do("sell", item="idol", price="100 gp")
    game.do("cache", item="coins")
    game.do("take", feature="Cache")
    game.do("travel", to="0102")
    game.do("travel", to="0101")
    assert (experience(game), offered_experience(game)) == ([300, 300], None)
    with pytest.raises(Denied, match="No treasure"):
        game.do("award-experience")


def test_starting_money_and_what_is_given_in_town_earn_nothing(new_game):
    game = new_game(rules=["bx"], land='0101 plains town "Weir"\n0102 plains\n0101-0102 road', start="0102")
    game.do("loot", text="90 gp", to="Ash")
    game.do("purse", who="Birch", coin="110 gp")
    game.do("travel", to="0101")
    game.do("loot", text="50 gp")
    game.do("travel", to="0102")
    game.do("travel", to="0101")
    assert offered_experience(game) is None


def test_spending_on_the_way_uses_old_money_first_and_spending_in_town_changes_nothing(new_game):
    game = laden_game(new_game)
    game.do("purse", who="Ash", coin="30 gp")
    game.do("loot", text="200 gp", to="Ash")
    game.do("use-up", item="coins", amount="50 gp")
    game.do("travel", to="0101")
    game.do("use-up", item="coins")
    assert offered_experience(game) == {"Ash": "+90", "Birch": "+90"}


def test_a_thing_of_no_stated_worth_earns_when_it_is_valued_or_sold(new_game):
    game = home_with(new_game, "idol, crown")
    assert offered_experience(game) is None
    game.do("sell", item="idol", price="60 gp")
    game.do("weigh", item="crown", worth="40 gp")
    game.do("sell", item="crown", price="45 gp")
    assert offered_experience(game) == {"Ash": "+50", "Birch": "+50"}


def test_the_gm_changes_or_ignores_the_shares_and_can_undo_either(new_game):
    game = laden_game(new_game)
    game.do("add-follower", name="Porter")
    game.do("treasure", holds="200 gp")
    game.do("take", feature="Treasure")
    game.do("travel", to="0101")
    game.do("ignore-experience")
    assert (experience(game), offered_experience(game)) == ([0, 0], None)
    game.undo()
    game.do("award-experience", rows={"Ash": {"experience": 110}, "Porter": {"experience": 25}})
    assert experience(game, "Ash", "Birch", "Porter") == [110, 100, 25]
    game.do("edit-character", by="Ash", experience=2000)
    assert experience(game) == [2000, 100]


def test_each_part_of_a_split_group_earns_for_what_it_brings(new_game):
    game = laden_game(new_game)
    game.do("purse", who="Ash", coin="500 gp")
    game.do("give", item="coins", to="pool")
    game.do("loot", text="200 gp")
    game.do("split-group", who="Birch")
    game.turn_to("Birch").do("travel", to="0101")
    assert (offered_experience(game), offered_experience(game.turn_to("Ash"))) == ({"Birch": "+100"}, None)
    game.do("travel", to="0101")
    game.do("rejoin", who="Birch")
    assert offered_experience(game) == {"Ash": "+100", "Birch": "+100"}


def test_amending_the_loot_amends_its_experience(new_game):
    game = laden_game(new_game)
    game.do("loot", text="200 gp")
    entry = last_entry(game)
    game.do("travel", to="0101")
    game.do("award-experience")
    amending = Amending(game, entry, args={"text": "500 gp"})
    shifts = [
        (each.who, each.before, each.after)
        for each in amending.preview.recalculate.shifts
        if each.about == "Experience"
    ]
    assert shifts == [("Ash", "100", "250"), ("Birch", "100", "250")]
    amending.recalculate()
    assert experience(game) == [250, 250]


def test_a_worth_in_the_gms_note_is_not_sent_to_players(new_game):
    game = laden_game(new_game)
    game.do("loot", text="idol | worth 7,319 gp")
    [idol] = game.campaign.state.knows(game.id("Ash")).pack(game.scene.group.id)
    assert (idol.worth, idol.unclaimed, idol.gm_note) == (0, 0, "")


def test_an_amendments_preview_lists_every_value_of_a_sheet_that_would_change(new_game):
    game = laden_game(new_game, "5e")
    game.do("edit-character", who="Ash", level=2, water=3, survival=1, exhaustion=1)
    args = {"who": "Ash", "level": 3, "water": 5, "survival": 4, "exhaustion": 2}
    shifts = Amending(game, last_entry(game), args=args).preview.recalculate.shifts
    after = {each.about: each.after for each in shifts if each.who == "Ash"}
    assert (after["Level"], after["Water"], after["Survival"], after["Exhaustion"][0]) == ("3", "5", "4", "2")
