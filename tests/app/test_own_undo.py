"""A player's Undo, and being told to wait, look the same whatever the GM does in secret."""

from dataclasses import replace

import pytest

from wending.app.amending import rework
from wending.app.books import installed_books
from wending.dice.notation import parse
from wending.dice.readings import TOTAL
from wending.engine.command import Denied
from wending.engine.questions import Check
from wending.engine.rulebook import Perception
from wending.kit.draws import TABLES
from wending.views.parts import Desk


@pytest.fixture
def twins(new_game):
    return new_game(encounter_dice=0), new_game(encounter_dice=0)


def notes(game):
    return [each.gm_text for each in game.world.features.values()]


@pytest.mark.parametrize("furthest_back", [rework.FURTHEST_BACK, 1])
def test_a_secret_note_neither_stops_an_undo_nor_is_lost_by_it(twins, monkeypatch, furthest_back):
    monkeypatch.setattr(rework, "FURTHEST_BACK", furthest_back)
    plain, other = twins
    for game in twins:
        game.do("edit-character", by="Ash", hp=7)
        game.do("edit-character", by="Ash", hp=3)
    other.do("note", text="Wolves", at="0105")
    for hp in (7, 10):
        assert other.sent_without_ids("Ash") == plain.sent_without_ids("Ash")
        for game in twins:
            act = game.vantage("Ash").undo.act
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


def test_the_gm_is_told_of_a_secret_act_that_rested_on_the_one_undone(game):
    game.do("loot", text="1 torch", to="Ash")
    game.do("light", by="Ash")
    lit = next(item for item in game.world.pack(game.id("Ash")) if item.until)
    game.do("note-item", item=lit.id, note="It burns green")
    game.undo(by="Ash")
    assert not any(item.until for item in game.world.pack(game.id("Ash")))
    assert "It burns green" in game.vantage().log[-1].notices[-1].text
    assert "green" not in game.sent("Ash")


def test_it_is_not_offered_once_the_player_has_seen_something_else_happen(game):
    game.do("edit-character", by="Ash", hp=3)
    act = game.vantage("Ash").undo.act
    game.do("set", name="encounter_dice", value=0)
    assert game.vantage("Ash").undo is None
    with pytest.raises(Denied):
        game.campaign.undo(act, game.id("Ash"))


def test_it_is_not_offered_for_an_act_that_the_gm_ruled_on(game):
    game.send("halt", by="Ash")
    game.answer(choice="apply")
    assert game.vantage("Ash").undo is None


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
        game.campaign.set_desk(Desk(real_dice=True))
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
    game.campaign.set_desk(Desk(real_dice=True))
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
