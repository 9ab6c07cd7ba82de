"""A player's Undo, and being told to wait, look the same whatever the GM does in secret."""

from dataclasses import replace

import pytest

from wending.app.amending import replay
from wending.app.amending.amendment import Amendment
from wending.app.amending.applying import recalculate
from wending.app.books import installed_books
from wending.dice.notation import parse
from wending.dice.readings import TOTAL
from wending.engine.rules.command import Denied
from wending.engine.rules.perception import Perception
from wending.engine.rules.questions import Check
from wending.procedures.encounters.draws import TABLES
from wending.procedures.supplies.packs import TORCHES
from wending.views.shapes import GmSwitches


@pytest.fixture
def twins(new_game):
    return new_game(encounter_dice=0), new_game(encounter_dice=0)


def notes(game):
    return [each.gm_text for each in game.world.features.values()]


@pytest.mark.parametrize("furthest_back", [replay.FURTHEST_BACK, 1])
def test_a_secret_note_neither_stops_an_undo_nor_is_lost_by_it(twins, monkeypatch, furthest_back):
    monkeypatch.setattr(replay, "FURTHEST_BACK", furthest_back)
    plain, other = twins
    for game in twins:
        game.do("edit-character", by="Ash", hp=7)
        game.do("edit-character", by="Ash", hp=3)
    other.do("note", text="Wolves", at="0105")
    for hp in (7, 10):
        assert other.sent_without_ids("Ash") == plain.sent_without_ids("Ash")
        for game in twins:
            act = game.viewpoint("Ash").undo.act
            game.campaign.undo(act, game.id("Ash"))
            game.campaign.undo(act, game.id("Ash"))
            game.restart()
        assert (other.character("Ash").hp, notes(other)) == (hp, ["Wolves"])
    assert other.sent_without_ids("Ash") == plain.sent_without_ids("Ash")
    other.undo()
    assert (other.character("Ash").hp, notes(other)) == (7, ["Wolves"])


def test_another_groups_journey_does_not_stop_an_undo(game):
    game.do("split-group", who="Birch", name="Rooks")
    game.turn_to("Rooks").do("travel", to="0102")
    game.do("edit-character", by="Ash", hp=3)
    game.do("travel", to="0104")
    clock = game.scene.clock
    game.undo(by="Ash")
    assert (game.character("Ash").hp, game.at, game.scene.clock) == (10, "0104", clock)


def burn_green(game, *, secretly=True):
    """Ash lights a torch and takes that back. Between the two, the GM may write a secret note on the flame."""
    game.do("loot", text="1 torch", to="Ash")
    game.do("light", by="Ash")
    if secretly:
        game.do("note-item", item=flames(game)[0].id, note="It burns green")
    before = game.world
    game.undo(by="Ash")
    return before


def flames(game):
    return [item for item in game.world.pack(game.id("Ash")) if item.until]


def test_a_secret_act_that_rested_on_the_one_undone_waits_for_the_gm_alone(twins):
    plain, other = twins
    burn_green(plain, secretly=False)
    burn_green(other)
    other.restart()
    assert (flames(other), plain.questions()) == ([], [])
    assert "It burns green" in other.questions()[0].prompt
    assert other.sent_without_ids("Ash") == plain.sent_without_ids("Ash")
    other.campaign.answer(other.questions()[0].id, other.id("Ash"), choice="restore")
    other.campaign.cancel(other.viewpoint().waiting[0].id, other.id("Ash"))
    assert (flames(other), len(other.questions())) == ([], 1)


def test_the_gm_can_put_both_acts_back(game):
    before = burn_green(game)
    game.answer(choice="restore")
    assert (game.world, game.questions()) == (before, [])
    assert "green" not in game.sent("Ash")


def test_both_can_be_put_back_in_one_act_after_play_has_gone_on(game):
    before = burn_green(game)
    game.do("edit-character", by="Birch", hp=3)
    game.answer(choice="restore")
    game.restart()
    assert (game.world.packs, game.world.marks, game.questions()) == (before.packs, before.marks, [])
    assert "green" not in game.sent("Ash")
    game.undo()
    assert (flames(game), game.character("Birch").hp) == ([], 3)


def test_the_gms_undo_and_redo_take_the_question_away_and_bring_it_back(game):
    before = burn_green(game)
    game.undo()
    assert (game.world, game.questions()) == (before, [])
    game.redo()
    assert (flames(game), len(game.questions())) == ([], 1)


def test_the_question_does_not_stand_in_the_way_of_an_amendment(game):
    game.do("note", text="Wolves", at="0105")
    entry = game.campaign.history.entries
    burn_green(game)
    wish = Amendment("no wolves", entry, strike=True)
    recalculate(game.campaign, replay.Replay(game.campaign.books, game.campaign.history, wish, game.campaign.die), "k")
    game.answer(choice="restore")
    assert (notes(game), [item.gm_note for item in flames(game)]) == ([], ["It burns green"])


def test_a_dropped_act_that_is_refused_again_goes_on_waiting(game):
    burn_green(game)
    with pytest.raises(Denied):
        game.answer(choice="again")
    assert (flames(game), len(game.questions())) == ([], 1)


def test_a_dropped_act_can_be_done_again_by_itself(game):
    for who in ("Ash", "Birch"):
        game.do("edit-character", who=who, torches=0)
    game.do("edit-character", by="Ash", torches=2)
    game.do("note-item", item=TORCHES.name, note="Damp")
    game.undo(by="Ash")
    game.do("edit-character", by="Birch", torches=1)
    game.answer(choice="again")
    noted = [(item.count, item.gm_note) for pack in game.world.packs.values() for item in pack if item.gm_note]
    assert (noted, game.questions()) == ([(1, "Damp")], [])


def test_it_is_not_offered_once_the_player_has_seen_something_else_happen(game):
    game.do("edit-character", by="Ash", hp=3)
    act = game.viewpoint("Ash").undo.act
    game.do("set", name="encounter_dice", value=0)
    assert game.viewpoint("Ash").undo is None
    with pytest.raises(Denied):
        game.campaign.undo(act, game.id("Ash"))


def test_it_is_not_offered_for_an_act_that_the_gm_ruled_on(game):
    game.send("halt", by="Ash")
    game.answer(choice="apply")
    assert game.viewpoint("Ash").undo is None


def test_a_die_that_only_a_secret_calls_for_does_not_take_the_offer_away(new_game):
    def listen(table):
        if table.command.by and table.world.features:
            table.roll(Check("overheard", TABLES.rules("Overheard"), parse("1d6"), TOTAL, 1))

    zones = installed_books()["zones"]
    game = new_game(books=installed_books() | {"zones": replace(zones, parts=(*zones.parts, Perception(listen)))})
    game.do("note", text="A spy", at="0105")
    game.do("edit-character", by="Ash", hp=3, faces=[4])
    game.undo(by="Ash")
    assert game.character("Ash").hp == 10


def test_a_secret_roll_that_waits_holds_the_gm_but_no_player(twins):
    plain, other = twins
    for game in twins:
        game.do("lead", who="Ash")
        game.do("table", name="Beasts", text="wolf\nbear", purpose="encounters", anywhere=True)
        game.campaign.set_switches(GmSwitches(real_dice=True))
    other.send("encounter")
    other.restart()
    with pytest.raises(Denied, match="must wait"):
        other.send("rest", hours=1)
    assert other.send("rest", by="Ash", hours=1) == plain.send("rest", by="Ash", hours=1)
    assert other.sent_without_ids("Ash") == plain.sent_without_ids("Ash")
    assert (other.hours, len(other.questions())) == (1, 1)


def test_drawing_an_encounter_holds_no_player(game):
    game.do("lead", who="Ash")
    game.do("table", name="Beasts", text="wolf\nbear", purpose="encounters", anywhere=True)
    game.campaign.set_switches(GmSwitches(real_dice=True))
    game.send("travel", by="Ash", to="0102")
    with pytest.raises(Denied, match="must wait"):
        game.send("rest", by="Ash", hours=1)
    game.answer(1, 1)
    hours = game.hours
    game.send("rest", by="Ash", hours=1)
    assert game.hours == hours + 1


@pytest.mark.parametrize(
    ("action", "args"),
    [("pin", {"at": "0101", "text": "Ford"}), ("take", {"feature": "Purse"}), ("cache", {"item": "rope"})],
)
def test_what_a_player_puts_on_the_map_or_takes_from_it_is_no_discovery(game, action, args):
    game.do("treasure", name="Purse", holds="9 gp")
    game.do("loot", text="rope", to="Ash")
    before = game.world
    game.do(action, by="Ash", **args)
    game.undo(by="Ash")
    assert game.world == before
