"""Whatever a preview states as fact comes true, however the dice fall and the rulings go, while its provisos hold."""

from collections.abc import Iterator
from random import Random

from wending.app.dice_roller import DiceRoller, PlayAnswers
from wending.conformance.moves import Send
from wending.conformance.spec import expect, expect_same
from wending.conformance.suite_game import SuiteGame, keyed_die
from wending.dice.readings import R
from wending.engine.model.events import CharacterSet, FogSet, GroupGone, GroupSet, ItemSet, MarkSet, SightSet
from wending.engine.rules.action import action_named
from wending.engine.rules.answers import Answers, Rolled
from wending.engine.rules.command import Command
from wending.engine.rules.questions import NOTHING_IN_SIGHT, Check, Choice, Decided, Proposal, Ruling, Waived
from wending.engine.rules.run import Done, run_act
from wending.engine.rules.scene import Scene
from wending.views.previews.preview import Preview
from wending.views.previews.provisos import GOING_ON

TRIES = 3
"""How many times each previewed act is played, with other dice each time."""

_NO_NEWS = CharacterSet | GroupSet | GroupGone | ItemSet | MarkSet | FogSet | SightSet
"""The events that a player learns merely by acting. Any other is news, which their preview could not allow for."""


def brings_news(player: str | None, steps: list[Done]) -> bool:
    notices = (notice for step in steps for notice in step.notices if player in notice.audience)
    return any(not isinstance(event, _NO_NEWS) for notice in notices for event in notice.events)


class _RandomAnswers(Answers):
    """Answers as in real play, with any dice and any rulings. Only a roll with a proviso is made to read as usual."""

    def __init__(self, send: Send, seed: str) -> None:
        super().__init__(map(Waived, send.waive))
        self._random = Random(seed)
        self.left_to_dice = False

    def roll(self, check: Check[R], to: str | None) -> Rolled[R]:
        if check.proviso:
            return Rolled(check.usual)
        self.left_to_dice = True
        rolled = PlayAnswers(str(self._random.random()), (), DiceRoller(keyed_die, unattended=True)).roll(check, None)
        assert isinstance(rolled, Rolled)
        return rolled

    def decide(self, question: Ruling) -> Decided:
        if isinstance(question, Choice):
            return Decided(question, self._random.choice(question.options).value)
        if isinstance(question, Proposal):
            return Decided(question, self._random.choice(("apply", "ignore")), question.amount)
        return Decided.as_suggested(question)


def facts_come_true(game: SuiteGame, send: Send, told: Preview) -> Iterator[str]:
    """Check what the sender was `told` against plays of the act, none of which is recorded."""
    command = send.command
    start = Scene(game.spec.books, game.campaign.state, command.by, command.group)
    if told.refusal or not action_named(start, command.action).previews:
        return
    for number in range(TRIES):
        answers = _RandomAnswers(send, f"{command.key}/{number}")
        steps = _play(start, command, answers)
        if steps and _provisos_held(command.by, told, steps):
            _compare(start, told, steps, f"The preview of {command.action}")
            yield "a preview held against play"
        if not answers.left_to_dice:
            return


def _play(start: Scene, command: Command, answers: Answers) -> list[Done]:
    """The act's steps, or none if it is refused."""
    outcomes = [outcome for _, outcome, _ in run_act(start.books, start.state, (command,), lambda _: answers)]
    steps = [outcome for outcome in outcomes if isinstance(outcome, Done)]
    return steps if steps == outcomes else []


def _provisos_held(player: str | None, told: Preview, steps: list[Done]) -> bool:
    """Whether a play kept to the conditions that its preview took for granted.

    The GM's preview must have allowed for a stop. A player's cannot, nor for anything else that they do not know.
    """
    stopped = any(step.interrupted for step in steps)
    if player:
        return not (stopped or brings_news(player, steps) or any(stage.guessed for stage in told.stages))
    foretold = GOING_ON in told.provisos or NOTHING_IN_SIGHT in told.provisos
    expect(foretold or not stopped, "The act was interrupted, and the GM's preview gave no word of that.")
    return not stopped


def _compare(start: Scene, told: Preview, steps: list[Done], what: str) -> None:
    said = {notice.text for step in steps for notice in step.notices if notice.is_read_by(start.by)}
    for stage in told.stages:
        unsaid = stage.text
        for line in sorted(said, key=len, reverse=True):
            unsaid = unsaid.replace(line, "")
        expect(not unsaid.strip(), f"{what} says “{unsaid.strip()}”, and play does not: {sorted(said)}")
    if told.seconds is not None:
        end = Scene(start.books, steps[-1].state, group=steps[-1].group)
        expect_same(told.seconds, end.clock - start.clock, f"{what} gives another time than play")
