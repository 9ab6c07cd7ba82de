"""Rolls and alerts, as a phone and the TV are sent them."""

import pytest

from wending.app.viewpoints import tv_viewpoint
from wending.engine.model.roll_result import LandedDie, RollResult, Verdict
from wending.views.feed import Feed

TV = "the TV"


class Screen:
    """A connected phone, or the TV. `rolls` and `alerts` give what it has been sent since either was last asked for."""

    def __init__(self, game, name):
        self.game, self.name, self.feed = game, name, Feed()
        self.first = self._update()

    def _viewpoint(self):
        return tv_viewpoint(self.game.campaign) if self.name == TV else self.game.viewpoint(self.name)

    def _update(self):
        return self.feed.update(self._viewpoint())

    def rolls(self):
        update = self._update()
        return update.rolls if update else []

    def alerts(self):
        update = self._update()
        return [(alert.kind, alert.text) for alert in update.alerts] if update else []

    @property
    def to_roll(self):
        return self._viewpoint().to_roll


def screens(game):
    return [Screen(game, name) for name in ("Ash", "Birch", TV)]


def test_a_roll_lands_at_once_for_its_roller_and_the_tv_and_only_once(game):
    ash, birch, tv = screens(game)
    game.send("roll", who=["Ash", "Birch"], dice="2d6+1", reason="Climb")
    assert (ash.to_roll, tv.to_roll) == ([], ["Ash", "Birch"])

    game.answer(2, 5, by="Ash")
    landed = RollResult("Ash", "Climb", "2d6+1", (LandedDie(6, 2), LandedDie(6, 5)), bonus=1, total=8)
    assert (ash.rolls(), birch.rolls(), tv.rolls()) == ([landed], [], [landed])
    assert (ash.to_roll, tv.to_roll) == (["Birch"], ["Birch"])

    game.answer(1, 1, by="Birch")
    assert [[roll.total for roll in screen.rolls()] for screen in (ash, birch, tv)] == [[], [3], [3]]
    assert (ash.to_roll, tv.to_roll) == ([], [])


def test_a_blind_roll_shows_its_roller_only_what_was_asked_for(game):
    ash, birch, tv = screens(game)
    game.send("roll", who=["Ash", "Birch"], dice="1d6!+2", blind=True, dc=4)
    game.answer(by="Ash")
    assert ash.rolls() == [RollResult("Ash", "Roll", "1d6!+2", (LandedDie(6, None),))]
    assert (birch.rolls(), tv.rolls(), ash.to_roll, tv.to_roll) == ([], [], [], [])


def test_the_gms_open_roll_is_on_the_tv_and_a_secret_one_is_nowhere(game):
    ash, _, tv = screens(game)
    game.send("roll", dice="1d8")
    assert (ash.rolls(), [(roll.who, roll.total) for roll in tv.rolls()]) == ([], [("", 8)])
    game.send("roll", dice="1d8", blind=True)
    game.send("travel", to="0103")
    assert game.rolled()
    assert (ash.rolls(), tv.rolls()) == ([], [])


def test_no_reload_restart_undo_or_redo_replays_a_roll(game):
    game.send("roll", who=["Ash", "Birch"])
    game.answer(4, by="Ash")
    assert Screen(game, TV).first.rolls == []
    game.restart()
    tv = Screen(game, TV)
    game.answer(9, by="Birch")
    assert [roll.who for roll in tv.rolls()] == ["Birch"]
    game.undo()
    assert tv.rolls() == []
    game.redo()
    assert tv.rolls() == []


@pytest.mark.parametrize(
    ("edge", "faces", "total", "verdict"),
    [("neither", (11,), 14, Verdict("failure", "bad")), ("advantage", (4, 12), 15, Verdict("success", "good"))],
)
def test_a_check_shows_its_bonus_and_its_outcome(new_game, edge, faces, total, verdict):
    game = new_game(rules=("5e",))
    game.do("edit-character", who="Ash", survival=3)
    ash = Screen(game, "Ash")
    game.send("call-check", who=["Ash"], stat="Survival", dc=15, edge=edge)
    game.answer(*faces, by="Ash")
    [roll] = ash.rolls()
    assert ([die.face for die in roll.dice], roll.bonus, roll.total, roll.verdict) == ([*faces], 3, total, verdict)


def test_a_player_is_alerted_to_their_own_harm_and_conditions(game):
    ash, birch, tv = screens(game)
    game.do("edit-character", who="Ash", hp=3)
    game.do("condition", who="Ash", name="Poisoned")
    assert ash.alerts() == [
        ("harm", "Ash loses 7 health, and has 3 of 10."),
        ("condition", "Ash has a new condition: Poisoned."),
    ]
    assert (birch.alerts(), tv.alerts()) == ([], [])
    game.do("edit-character", who="Ash", hp=5)
    game.do("condition", who="Ash", name="Poisoned", has=False)
    assert [kind for kind, _ in ash.alerts()] == ["relief", "relief"]


def test_a_conditions_next_level_is_an_alert(new_game):
    game = new_game(rules=("5e",))
    game.do("edit-character", who="Ash", exhaustion=1)
    ash = Screen(game, "Ash")
    game.do("edit-character", who="Ash", exhaustion=2)
    assert ash.alerts() == [("condition", "Ash's Exhaustion rises to 2.")]


def test_a_players_own_edit_and_an_undo_are_no_news(game):
    ash = Screen(game, "Ash")
    game.do("edit-character", by="Ash", hp=3)
    game.undo()
    assert ash.alerts() == []


def test_everyone_is_warned_of_a_dying_light(game):
    game.do("light", who="Ash")
    birch = Screen(game, "Birch")
    game.do("add-time", hours=1)
    assert birch.alerts() == [
        ("warning", "Ash's torch gutters at 08:50."),
        ("warning", "Ash's torch goes out at 09:00."),
    ]


def test_only_the_proposer_is_alerted_to_the_gms_answer(game):
    ash, birch, _ = screens(game)
    game.send("travel", by="Ash", to="0102")
    game.answer(choice="ignore")
    assert ash.alerts() == [("answer", "The GM turns down the proposal to travel to 0102.")]
    game.send("travel", by="Ash", to="0102")
    game.campaign.cancel(game.viewpoint().waiting[0].id, None)
    assert ash.alerts() == [("answer", "The GM sets your proposal aside.")]
    game.send("travel", by="Ash", to="0102")
    game.answer(choice="apply")
    assert ([kind for kind, _ in ash.alerts()], birch.alerts()) == (["answer"], [])


def test_a_place_goes_by_what_is_known_to_stand_there_or_else_by_its_terrain(game):
    game.do("note", at="0101", text="Smugglers")
    assert game.now("Ash").place_name == "Plains"
    game.do("place", to="0104")
    assert game.now("Ash").place_name == "Forest"


def test_a_changed_setting_is_only_bookkeeping(game):
    game.do("set", name="encounter_dice", value=0)
    *_, before, last = Screen(game, "Ash").first.log[-1].lines
    assert (before.minor, last.minor) == (False, True)
