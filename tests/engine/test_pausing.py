"""A rule unwinds at a question, and runs again from the top when it is answered."""

from contextlib import suppress

import pytest

from tests.support.books import tides
from tests.support.game import numbers
from wending.dice.notation import parse
from wending.dice.readings import TOTAL
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.questions import Check

RULES = ("zones", "tides")


@pytest.fixture
def wading(new_game):
    """Five hours are passing. At 11:00 Ash has chosen to wade, and has still to roll."""
    game = new_game(rules=RULES, books=tides.books())
    game.send("add-time", hours=5)
    game.answer(by="Ash", choice="wade")
    return game


def d6(key="trial"):
    return Check(key, tides.TIDE.says("A trial"), parse("1d6"), TOTAL, 1, shown="open")


def test_nothing_happens_until_the_last_question_is_answered(wading):
    assert (wading.time, [each.prompt for each in wading.questions("Ash")]) == ("08:00", ["Ash: Wading"])
    assert wading.questions("Birch") == []
    assert wading.answer(11, by="Ash") == "Time passes: 5 h."
    assert (wading.time, wading.questions()) == ("13:00", [])


def test_a_reaction_interrupts_time_on_the_dot(wading):
    wading.answer(10, by="Ash")
    assert (wading.mark(tides.SOAKED), wading.interrupted, wading.time) == (True, True, "11:00")


def test_answers_survive_a_restart(wading):
    wading.restart()
    wading.answer(20, by="Ash")
    assert wading.time == "13:00"


def test_a_face_is_reused_when_the_pool_and_the_dc_move(new_game):
    game = new_game(rules=RULES, books=tides.books(), wading_dice=2)
    game.send("add-time", hours=28)
    game.answer(by="Ash", choice="wade")
    game.answer(9, 8, by="Ash")
    game.do("set", name="wading_dc", value=19)
    assert game.time == "11:00", "17 now misses, and the soaking ends the wait"
    game.do("set", name="wading_dc", value=5)
    game.send("add-time", hours=49)
    game.answer(by="Ash", choice="wade")
    game.answer(2, 3, by="Ash")
    game.do("set", name="wading_dice", value=3)
    assert [tuple(die.most for die in each.needs) for each in game.questions("Ash")] == [(20,)]
    game.do("set", name="wading_dice", value=1)
    assert "Wading, 1d20 (2): False" in game.sent("Ash")


def test_a_ruling_is_asked_again_once_its_question_has_changed(wading):
    wading.do("edit-character", who="Ash", name="Aspen")
    assert ["Aspen" in each.prompt for each in wading.questions("Aspen")] == [True]


def test_exploding_dice_are_typed_in_stages(game):
    game.send("roll", who=["Ash"], dice="2d6!")
    game.answer(6, 6, by="Ash")
    assert [tuple(die.most for die in each.needs) for each in game.questions("Ash")] == [(6, 6)]
    game.answer(6, 1, by="Ash")
    assert (numbers(game.answer(2, by="Ash"))[0], game.rolled()) == (21, [[6, 6, 6, 1, 2]])


def test_a_rule_that_swallows_the_unwind_still_waits(new_game):
    def careless(table):
        with suppress(BaseException):
            table.propose("trap", "A trap.", 3)
        table.tell_group("Onward.")

    game = new_game(rules=RULES, books=tides.trial(careless))
    assert game.send("try") == ""
    assert game.answer(choice="apply") == "Onward."


def test_a_refusal_that_follows_a_swallowed_unwind_is_not_believed(new_game):
    def careless(table):
        harm = None
        with suppress(BaseException):
            harm = table.propose("trap", "A trap.", 3)
        table.require(harm is not None, "No harm done.", tides.TIDE)

    game = new_game(rules=RULES, books=tides.trial(careless))
    game.send("try")
    assert [each.prompt for each in game.questions()] == ["A trap."]


def test_two_rolls_cannot_share_a_key(new_game):
    game = new_game(rules=RULES, books=tides.trial(lambda table: [table.roll(d6()), table.roll(d6())]))
    with pytest.raises(ValueError, match="share the key"):
        game.do("try")


def test_follow_ups_that_never_end_are_refused(new_game, monkeypatch):
    monkeypatch.setattr("wending.engine.rules.run.LONGEST_ACT", 20)
    game = new_game(rules=RULES, books=tides.trial(lambda table: (table.pass_time(1), table.then_saved("try", {}))))
    with pytest.raises(Denied, match="Do it in parts"):
        game.do("try")
    assert game.hours == 0


def test_a_follow_ups_key_says_nothing_of_a_secret_one_before_it(new_game):
    def stumble(table):
        if table.mark(tides.OMEN, table.group.id):
            table.then_saved("note", {"text": "The omen comes true."})
        table.then_saved("roll", {"who": ["Ash"]})

    waits = []
    for omen in ("", "A crow"):
        game = new_game(rules=RULES, books=tides.trial(stumble))
        game.do("omen", text=omen)
        game.campaign.act(Command("stumble", "try"))
        waits.append(game.viewpoint("Ash").waiting[0].id)
    assert "comes true" in game.sent()
    assert waits[0] == waits[1]
