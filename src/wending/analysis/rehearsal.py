"""A whole act, played through without being recorded: as it usually goes, and with the dice at their extremes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from wending.analysis.rehearsal_answers import EXTREMES, MIXED, ExtremeAnswers, UsualAnswers, is_open_ruling
from wending.engine.knowledge.state import State
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.happenings import UnknowableRisk
from wending.engine.rules.questions import Check, Waived
from wending.engine.rules.rulebook import Books
from wending.engine.rules.run import Done, run_act
from wending.engine.widgets.vocabulary import Refusal

SHORT_ACT = 8
"""The most commands in an act that is also tried with good and bad rolls mixed."""


@dataclass(frozen=True)
class Fork:
    """The point in a rehearsal before its first command that could go another way, after so many steps and checks."""

    steps: int
    checks: int
    state: State
    queue: tuple[Command, ...]


@dataclass(frozen=True)
class Rehearsal:
    """One way in which an act can go. It has no `fork` if nothing in it is left to dice or to a ruling."""

    steps: list[Done]
    checks: list[Check[Any]]
    fork: Fork | None = None

    def risks(self) -> dict[str, Fraction]:
        """The exact chance that each named risk comes up at least once, if nothing else surprises the act first.

        For a player, a risk is left out if any part of it rests on what they do not know.
        """
        partial, guessed = any(step.state.partial for step in self.steps), any(step.guessed for step in self.steps)
        spared: dict[str, Fraction] = {}
        happenings = (each for step in self.steps for each in step.happenings)
        unknown = {each.risk for each in happenings if isinstance(each, UnknowableRisk)}
        for check in self.checks:
            for risk, chance in check.risks().items():
                spared[risk] = spared.get(risk, Fraction(1)) * (1 - chance)
                if partial and (check.secret_dc or (guessed and not check.each_hex)):
                    unknown.add(risk)
        return {risk: 1 - chance for risk, chance in spared.items() if risk not in unknown}


def rehearse(books: Books, state: State, command: Command, waive: Iterable[str] = ()) -> Rehearsal | Refusal:
    """Play the act with each roll reading as usual, and each ruling as suggested."""
    answers = UsualAnswers(map(Waived, waive), partial=state.partial)
    steps: list[Done] = []
    before, fork = Fork(0, 0, state, (command,)), None
    try:
        for _, outcome, queue in run_act(books, state, (command,), lambda _: answers):
            if isinstance(outcome, Refusal):
                return outcome
            if isinstance(outcome, Done):
                steps.append(outcome)
                if fork is None and _could_differ(outcome, answers.checks[before.checks :]):
                    fork = before
                before = Fork(len(steps), len(answers.checks), outcome.state, queue)
    except Denied as denied:
        return denied.refusal
    return Rehearsal(steps, answers.checks, fork)


def _could_differ(step: Done, checks: Sequence[Check[Any]]) -> bool:
    return any(not check.proviso for check in checks) or any(map(is_open_ruling, step.answers))


def rehearse_extremes(books: Books, usual: Rehearsal, waive: Sequence[str] = ()) -> Iterator[Rehearsal]:
    """Play a rehearsed act again from its fork, with the dice at their lowest and at their highest.

    What all of these have in common with the `usual` rehearsal does not rest on the dice.
    """
    if (fork := usual.fork) is None:
        return
    is_short = len(usual.steps) - fork.steps <= SHORT_ACT
    patterns = (*EXTREMES, *MIXED) if is_short else EXTREMES
    for pattern in patterns:
        answers = ExtremeAnswers(map(Waived, waive), pattern)
        steps = [*usual.steps[: fork.steps], *_steps_from(books, fork, answers)]
        yield Rehearsal(steps, [*usual.checks[: fork.checks], *answers.checks])


def _steps_from(books: Books, fork: Fork, answers: ExtremeAnswers) -> Iterator[Done]:
    """The steps that are done before the act ends, is refused or grows too long."""
    try:
        for _, outcome, _ in run_act(books, fork.state, fork.queue, lambda _: answers):
            if isinstance(outcome, Done):
                yield outcome
    except Denied:
        return
