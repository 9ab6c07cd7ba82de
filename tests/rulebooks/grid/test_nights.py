"""Rests that something disturbs, and nights under an overland book."""

import pytest
from msgspec.structs import replace

from wending.conformance.play import offers_in
from wending.engine.model.calendar import time_of

NIGHTS = {"camp", "long-rest"}


@pytest.fixture
def cellar(new_game):
    """Under Turns and Zones too. A wandering check of 1 brings rats, and Ash is hurt."""
    game = new_game(rules=("zones", "grid"))
    game.add_plan("....", "0,0")
    game.do("table", name="Vermin", text="rats", sites=["Plan"])
    game.do("edit-character", who="Ash", hp=1, exhaustion=1, hit_die=8, con=0)
    return game


def fettle(game):
    return game.character("Ash").hp, game.world.marks[game.id("Ash")]["zones.exhaustion"]


def night_buttons(game):
    return {each.action for each in offers_in([game.look("camp"), game.now().status])} & NIGHTS


def disturbed(game, action):
    """Start the rest with real dice. The second turn brings the encounter."""
    game.campaign.set_switches(replace(game.campaign.switches, real_dice=True))
    game.send(action)
    game.answer(4)
    game.answer(1)
    while (question := game.questions()[0]).kind == "roll":
        game.answer(*[1] * len(question.needs))


@pytest.mark.parametrize(
    ("action", "hours", "rested"), [("short-rest", 1, (6, 1)), ("long-rest", 8, (10, 0)), ("camp", 22, (10, 0))]
)
@pytest.mark.parametrize("ruling", ["yes", "no"])
def test_the_gm_rules_with_the_encounter_on_screen_at_its_own_time(cellar, action, hours, rested, ruling):
    disturbed(cellar, action)
    assert (cellar.time, [card.title for card in cellar.now().status.cards if card.id == "encounter"]) == (
        "08:20",
        ["rats"],
    )
    cellar.answer(choice=ruling)
    entries = cellar.campaign.history.acts[-1].entries
    assert [time_of(each.clock) for each in entries if each.command.action != "sleep-on"] == ["08:20"] * 4
    assert (cellar.hours, cellar.questions(), fettle(cellar)) == (hours, [], rested if ruling == "no" else (1, 1))


def test_the_ruling_can_wait_until_the_encounter_is_played_out(cellar):
    disturbed(cellar, "long-rest")
    cellar.answer(choice="later")
    cellar.send("next-turn")
    cellar.answer(6)
    cellar.send("travel-on")
    assert (cellar.time, [each.value for each in cellar.questions()[0].options]) == ("08:30", ["yes", "no"])
    cellar.answer(choice="no")
    assert (cellar.hours, fettle(cellar)) == (8, (10, 0))


def test_a_reminder_stops_a_rest_on_the_dot_and_spoils_nothing(cellar):
    cellar.do("remind", text="a gong", day=1, time="11:05")
    cellar.do("long-rest")
    assert (cellar.time, fettle(cellar)) == ("11:05", (1, 1))
    cellar.do("travel-on")
    assert (cellar.hours, fettle(cellar)) == (8, (10, 0))


@pytest.mark.parametrize("book", ["zones", "sythian", "mastery"])
def test_a_night_has_one_button(new_game, book):
    game = new_game(rules=(book, "grid"))
    assert night_buttons(game) == {"camp"}
    game.add_plan("....", "0,0")
    assert night_buttons(game) == {"long-rest"}


@pytest.mark.parametrize(
    ("book", "settings", "hp", "slots"),
    [("zones", {}, 10, 0), ("zones", {"night_is_long_rest": False}, 1, 2), ("sythian", {"encounter_dc": 21}, 2, 0)],
)
def test_camp_is_a_long_rest_and_only_one_book_heals_for_it(new_game, book, settings, hp, slots):
    game = new_game(rules=(book, "grid"), **settings)
    game.do("edit-character", who="Ash", hp=1, slots_used=2)
    game.do("camp")
    assert (game.character("Ash").hp, game.world.marks[game.id("Ash")]["grid.slots_used"]) == (hp, slots)


def test_camp_after_a_long_rest_on_the_same_day_heals_nothing(new_game):
    game = new_game(rules=("zones", "grid"))
    game.do("long-rest")
    game.do("edit-character", who="Ash", hp=1)
    game.do("camp")
    assert game.character("Ash").hp == 1
    game.do("camp")
    assert game.character("Ash").hp == 10
