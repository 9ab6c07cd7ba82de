"""Acts from home, mixed at random with the table's, and with Undo, Redo and amendments."""

from contextlib import suppress
from random import Random

import pytest

from tests.support.amending import Amending, last_entry
from tests.support.games.between_games import between_games, gold_and_rope, pins, set_aside
from wending.conformance.promises.snapshots import resumes_alike
from wending.conformance.screen import SimulatedScreen, fresh_load
from wending.engine.rules.answers import Answers
from wending.engine.rules.command import Denied
from wending.engine.rules.run import run
from wending.journal.records import AMEND
from wending.views.shapes import GmSwitches

AT_HOME = ("Birch", "Cedar")


class Club:
    """Random play, beside a plain account of it: the table's acts as two stacks, and those from home as a set."""

    def __init__(self, game, seed):
        self.game, self.random = game, Random(seed)
        self.done = [act.id for act in game.campaign.history.acts[-2:]]
        self.undone, self.from_home = [], set()

    def play(self):
        moves = {self.at_home: 6, self.own_undo: 2, self.at_table: 3, self.journey: 3, self.amend: 1}
        moves |= {self.undo: 5, self.redo: 4}
        with suppress(Denied):
            self.random.choices([*moves], moves.values())[0]()

    def at_home(self):
        game, who = self.game, self.random.choice(AT_HOME)
        if game.character(who).fate == "home":
            action, args = self.random.choice(
                [
                    ("buy", {"name": "rope"}),
                    ("pin", {"at": "0105", "text": f"Pin {self.random.random()}"}),
                    ("unpin", {"feature": self.random.choice(pins(game) or ["none"])}),
                ]
            )
            game.send(action, by=who, **args)
            self.from_home.add(game.campaign.history.acts[-1].id)

    def own_undo(self):
        who = self.random.choice(AT_HOME)
        if step := self.game.viewpoint(who).undo:
            self.game.undo(who)
            self.from_home.remove(step.act)

    def at_table(self):
        game = self.game.turn_to("Ash")
        match self.random.randrange(4):
            case 0:
                game.do("place", to=self.random.choice(["0101", "0102"]))
            case 1:
                game.do("prices", feature="Hythe", text=f"rope {self.random.randint(1, 3)} gp")
            case 2 if game.character("Birch").fate:
                game.do("new-group", name="Herons", who="Birch")
            case _ if not game.character("Birch").fate:
                game.turn_to("Birch").do("disband")
            case _:
                game.do("add-time", hours=1)
        self._note_the_act()

    def journey(self):
        """Set out with real dice, or throw the die that the journey waits for."""
        game, before = self.game.turn_to("Ash"), self.game.campaign.history.entries
        if rolls := [each for each in game.questions() if each.kind == "roll"]:
            game.campaign.answer(rolls[0].id, None)
        else:
            game.send("travel", to="0106" if game.at < "0104" else "0102")
        if game.campaign.history.entries > before:
            self._note_the_act()

    def amend(self):
        self.game.turn_to("Ash").do("prices", feature="Hythe", text="rope 1 gp")
        self._note_the_act()
        entry = last_entry(self.game)
        with suppress(Denied):
            self.at_home()
        Amending(self.game, entry, args={"text": "rope 4 gp"}).recalculate()
        self._note_the_act()

    def _note_the_act(self):
        if (act := self.game.campaign.history.acts[-1].id) not in self.done:
            self.done.append(act)
        self.undone.clear()

    def undo(self):
        if self.done:
            self.game.campaign.undo(self.done[-1], None)
            self.undone.append(self.done.pop())

    def redo(self):
        if self.undone:
            self.game.campaign.redo(self.undone[-1])
            self.done.append(self.undone.pop())


def standing(game):
    acts = (act.entries[0] for act in game.campaign.history.acts if act.from_home)
    return [entry.command.key for entry in acts if entry.command.action != AMEND]


def played_straight_through(game):
    """The state that the standing commands lead to when each is run once, in order, with no Undo."""
    history = game.campaign.history
    state = history.state_before(1)
    for entry in (entry for act in history.acts[1:] for entry in act.entries if entry.command.action != AMEND):
        state = run(game.books, state, entry.command, Answers(entry.answers)).state
    return state


@pytest.mark.parametrize("seed", range(6))
def test_nothing_from_home_is_lost_doubled_or_in_the_way(new_game, seed):
    game = between_games(new_game)
    game.campaign.set_switches(GmSwitches(real_dice=True))
    club, screens, snapshots = Club(game, seed), {by: SimulatedScreen() for by in (None, *AT_HOME)}, []
    for _ in range(50):
        club.play()
        gm = game.viewpoint()
        assert sorted([*standing(game), *(each.key for each in set_aside(game))]) == sorted(club.from_home)
        assert not club.done or gm.undo.act == club.done[-1]
        assert (gm.redo and gm.redo.act) == (club.undone[-1] if club.undone else None)
        assert sum(gold + rope for gold, rope in (gold_and_rope(game, who) for who in AT_HOME)) <= 10
        by = club.random.choice([*screens])
        assert screens[by].show(game.viewpoint(by)) == fresh_load(game.viewpoint(by))
        snapshots.append(game.campaign.history.snapshot())
    left = game.campaign.state, game.campaign.waiting, game.sent()
    assert left[0] == played_straight_through(game)
    resumes_alike(game.path, club.random.choice(snapshots))
    game.restart()
    assert (game.campaign.state, game.campaign.waiting, game.sent()) == left
