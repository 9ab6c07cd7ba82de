"""Nothing done at home blocks, or is lost to, what is undone, redone or amended at the table."""

import pytest

from tests.support.amending import Amending, last_entry
from tests.support.games.between_games import between_games, gold_and_rope, pins, set_aside
from wending.app.amending.amendment import Forgotten
from wending.app.files import command, opened
from wending.app.safekeeping.recovery import InMemoryCampaign, Losses
from wending.app.safekeeping.soundness import copy_of
from wending.conformance.screen import SimulatedScreen, fresh_load
from wending.engine.knowledge.home import HOME_GROUP
from wending.engine.rules.command import Denied
from wending.journal import archive
from wending.journal.storage.store import BadFile
from wending.views import feed
from wending.views.shapes import GmSwitches


@pytest.fixture
def game(new_game):
    return between_games(new_game)


def buy(game, by="Birch"):
    game.send("buy", by=by, name="rope")


def pin(game, text="Wolves", by="Cedar"):
    game.send("pin", by=by, at="0105", text=text)


def test_the_undo_that_was_on_screen_takes_back_the_move_and_leaves_what_came_from_home(game):
    game.do("travel", to="0103")
    offered = game.viewpoint().undo
    buy(game)
    pin(game)
    at_home, numbers = game.sent("Birch"), [told.number for told in game.viewpoint().log[-2:]]
    assert game.viewpoint().undo == offered
    game.campaign.undo(offered.act, None, "Second")
    game.restart()
    assert (game.at, gold_and_rope(game, "Birch"), pins(game)) == ("0102", (3, 1), ["Wolves"])
    assert (game.sent("Birch"), [told.number for told in game.viewpoint().log[-2:]]) == (at_home, numbers)


def test_redo_outlasts_what_is_done_and_undone_at_home(game):
    buy(game)
    game.do("travel", to="0103")
    pin(game)
    game.undo()
    pin(game, "Ford")
    game.undo("Birch")
    game.restart()
    game.redo()
    assert (game.at, gold_and_rope(game, "Birch"), pins(game)) == ("0103", (5, 0), ["Ford", "Wolves"])


def test_a_player_at_home_undoes_their_own_acts_behind_the_table_s_and_other_people_s(game):
    buy(game)
    pin(game, "Ford", by="Birch")
    game.do("travel", to="0103")
    offered = game.viewpoint().undo
    pin(game)
    game.undo("Birch")
    game.undo("Birch")
    assert (gold_and_rope(game, "Birch"), pins(game), game.viewpoint("Birch").undo) == ((5, 0), ["Wolves"], None)
    assert (game.at, game.viewpoint().undo) == ("0103", offered)
    game.undo()
    assert (game.at, gold_and_rope(game, "Birch"), pins(game)) == ("0102", (5, 0), ["Wolves"])


def test_a_pin_from_home_does_not_block_the_undo_of_a_player_at_the_table_who_sees_it(game):
    game.do("place", to="0101")
    game.send("purse", by="Ash", coin="9 gp")
    pin(game)
    assert "Wolves" in game.found("Ash")
    game.undo("Ash")
    assert (gold_and_rope(game, "Ash"), "Wolves" in game.found("Ash")) == ((0, 0), True)


def test_a_journey_that_waits_for_dice_holds_up_nobody_at_home_and_stays_one_act(game):
    game.campaign.set_switches(GmSwitches(real_dice=True))
    before = game.viewpoint().undo
    game.send("travel", to="0107")
    rolls = 0
    while game.questions():
        rolls += 1
        pin(game, f"Pin {rolls}")
        game.answer()
    journey = game.viewpoint().undo
    assert (game.at, rolls > 1, "0103" in journey.text, "0107" in journey.text) == ("0107", True, True, True)
    game.undo()
    assert (game.at, len(pins(game)), game.viewpoint().undo) == ("0102", rolls, before)
    game.redo()
    assert (game.at, len(pins(game)), game.viewpoint().undo) == ("0107", rolls, journey)


def test_freeze_holds_the_table_and_is_not_seen_at_home(game):
    at_home = game.sent("Birch")
    game.campaign.set_switches(GmSwitches(frozen=True))
    assert game.sent("Birch") == at_home
    buy(game)
    buy(game)
    game.undo("Birch")
    with pytest.raises(Denied):
        pin(game, by="Ash")
    assert gold_and_rope(game, "Birch") == (3, 1)


def test_undoing_the_homecoming_sets_the_shopping_aside_and_redo_brings_it_back(game):
    buy(game)
    pin(game)
    before = game.campaign.state
    game.undo()
    game.restart()
    assert (gold_and_rope(game, "Birch"), pins(game), len(game.questions())) == ((0, 0), [], 2)
    [wait] = game.viewpoint("Birch").waiting
    assert ("buys rope" in wait.answered[0], wait.questions, game.viewpoint("Ash").waiting) == (True, [], [])
    game.undo()
    game.redo()
    game.redo()
    assert (game.campaign.state, game.campaign.waiting) == (before, [])


def test_with_less_loot_the_gm_does_again_only_what_can_be_paid_for(game):
    buy(game)
    buy(game)
    game.undo()
    game.undo()
    game.turn_to("Rooks").do("loot", text="6 gp")
    game.do("disband")
    game.answer(choice="again")
    assert (gold_and_rope(game, "Birch"), len(set_aside(game))) == ((1, 1), 1)
    with pytest.raises(Denied, match="can find only 1 gp"):
        game.answer(choice="again")
    game.answer(choice="let-go")
    [word] = game.viewpoint("Birch").waiting
    assert ("did not happen" in word.answered[0], game.viewpoint().waiting) == (True, [])
    game.campaign.cancel(word.id, game.id("Birch"))
    assert (gold_and_rope(game, "Birch"), game.campaign.waiting) == ((1, 1), [])


def test_a_purchase_is_paid_for_at_the_price_that_stands(game):
    game.do("prices", feature="Hythe", text="rope 1 gp")
    buy(game)
    game.undo()
    assert gold_and_rope(game, "Birch") == (3, 1)
    game.redo()
    assert gold_and_rope(game, "Birch") == (4, 1)


def test_shopping_done_while_setting_out_was_undone_can_be_done_again_with_the_group(game):
    game.do("new-group", name="Herons", who="Birch")
    game.undo()
    buy(game)
    game.redo()
    assert (gold_and_rope(game, "Birch"), len(set_aside(game))) == ((5, 0), 1)
    game.answer(choice="again")
    assert (gold_and_rope(game, "Birch"), game.campaign.waiting) == ((3, 1), [])


@pytest.mark.parametrize("way", ["recalculate", "adjust"])
def test_an_amendment_keeps_what_came_from_home_and_its_undo_keeps_what_came_after(game, way):
    game.do("add-time", hours=2)
    entry = last_entry(game)
    buy(game)
    getattr(Amending(game, entry, args={"hours": 3}), way)()
    pin(game)
    assert (game.hours, gold_and_rope(game, "Birch")) == (3, (3, 1))
    game.undo()
    assert (game.hours, gold_and_rope(game, "Birch"), pins(game)) == (2, (3, 1), ["Wolves"])


def test_striking_the_loot_sets_aside_what_it_paid_for_until_that_is_undone(game):
    loot = last_entry(game) - 1
    buy(game)
    Amending(game, loot, strike=True).recalculate()
    assert (gold_and_rope(game, "Birch"), len(set_aside(game))) == ((0, 0), 1)
    game.undo()
    assert (gold_and_rope(game, "Birch"), set_aside(game)) == ((3, 1), [])
    game.redo()
    assert (gold_and_rope(game, "Birch"), len(set_aside(game))) == ((0, 0), 1)


def test_the_gm_strikes_an_act_from_home_on_purpose_and_is_asked_nothing(game):
    buy(game)
    Amending(game, last_entry(game), strike=True).recalculate()
    assert (gold_and_rope(game, "Birch"), game.campaign.waiting) == ((5, 0), [])
    game.undo()
    assert gold_and_rope(game, "Birch") == (3, 1)


def test_what_is_slipped_in_before_an_act_from_home_happens_at_the_table(game):
    buy(game)
    assert game.viewpoint().log[-1].group == "From home"
    Amending(game, last_entry(game), before=Forgotten("add-time", {"hours": 2})).recalculate()
    assert (game.hours, gold_and_rope(game, "Birch")) == (2, (3, 1))


def test_a_pin_made_on_the_road_does_not_turn_up_at_home_when_its_maker_never_left(game):
    game.do("rejoin", who="Birch")
    joining = last_entry(game)
    game.do("travel", to="0103")
    pin(game, "The hoard is here", by="Birch")
    Amending(game, joining, strike=True).recalculate()
    assert pins(game) == []


def test_someone_who_joined_at_home_outlasts_every_undo_and_redo(game):
    game.campaign.act(command("add-character", {"name": "Damson"}, None, HOME_GROUP))
    pin(game, by="Damson")
    before = game.campaign.state
    game.undo()
    assert (game.character("Damson").fate, pins(game)) == ("home", ["Wolves"])
    while game.viewpoint().undo:
        game.undo()
    assert len(set_aside(game)) == 2
    while game.viewpoint().redo:
        game.redo()
    assert (game.campaign.state, game.campaign.waiting) == (before, [])


def test_older_pages_of_the_gm_s_log_follow_an_undo_from_behind_many_acts_from_home(game):
    game.do("travel", to="0103")
    for number in range(50):
        pin(game, str(number))
    screen = SimulatedScreen()
    screen.show(game.viewpoint())
    game.undo()
    assert screen.show(game.viewpoint()) == fresh_load(game.viewpoint())


def test_a_move_and_its_undo_build_no_view_at_home(game, monkeypatch):
    buy(game)
    phone, built = feed.Feed(), []
    phone.update(game.viewpoint("Birch"))
    monkeypatch.setattr(feed, "now", built.append)
    game.do("travel", to="0103")
    after_the_move = phone.update(game.viewpoint("Birch"))
    game.undo()
    assert (after_the_move, phone.update(game.viewpoint("Birch")), built) == (None, None, [])


@pytest.mark.parametrize("how", ["copied", "recovered"])
def test_a_copy_or_a_recovery_keeps_what_is_set_aside_and_can_redo(game, tmp_path, how):
    buy(game)
    before, file = game.campaign.state, tmp_path / "Again.wending"
    game.undo()
    if how == "copied":
        copy_of(game.path, file)
    else:
        assert InMemoryCampaign.of(game.campaign).write(file) == Losses()
    with opened(file, game.books, writing=True) as again:
        assert again.waiting == game.campaign.waiting != []
        again.redo(again.history.undone[-1].id)
        assert (again.state, again.waiting) == (before, [])


def test_an_undo_that_cannot_be_saved_changes_nothing(game, monkeypatch):
    def full(*_):
        raise BadFile("The disk is full.")

    buy(game)
    game.do("travel", to="0103")
    game.undo("Birch")
    pin(game)
    before = game.sent(), game.campaign.state
    with monkeypatch.context() as patch:
        patch.setattr(game.campaign.store, "commit", full)
        with pytest.raises(BadFile):
            game.undo()
    assert (game.sent(), game.campaign.state) == before
    game.undo()
    assert (game.at, gold_and_rope(game, "Birch"), pins(game)) == ("0102", (5, 0), ["Wolves"])


def test_more_acts_are_carried_over_than_memory_keeps_records(game, monkeypatch):
    monkeypatch.setattr(archive, "CACHED_RECORDS", 2)
    game.restart()
    buy(game)
    game.do("travel", to="0103")
    for number in range(5):
        pin(game, str(number))
    game.undo("Birch")
    game.undo()
    assert (game.at, gold_and_rope(game, "Birch"), len(pins(game))) == ("0102", (5, 0), 5)
