"""A whole act, played through with no surprises."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from wending.engine.answers import NoSurprises
from wending.engine.command import Command, Denied
from wending.engine.questions import Check, Waived
from wending.engine.rulebook import Books
from wending.engine.run import Done, run_act
from wending.engine.state import State
from wending.engine.widgets import Refusal


@dataclass(frozen=True)
class Rehearsal:
    steps: list[Done]
    checks: list[Check[Any]]

    def risks(self) -> dict[str, Fraction]:
        """The exact chance that each named risk comes up at least once, if nothing else surprises the act first.

        For a player, a risk is left out if any part of it rests on what they do not know.
        """
        partial, guessed = any(step.state.partial for step in self.steps), any(step.guessed for step in self.steps)
        spared: dict[str, Fraction] = {}
        unknown: set[str] = set()
        for check in self.checks:
            for risk, chance in check.risks().items():
                spared[risk] = spared.get(risk, Fraction(1)) * (1 - chance)
                if partial and (check.secret_dc or (guessed and not check.each_hex)):
                    unknown.add(risk)
        return {risk: 1 - chance for risk, chance in spared.items() if risk not in unknown}


def rehearse(books: Books, state: State, command: Command, waive: Iterable[str] = ()) -> Rehearsal | Refusal:
    answers = NoSurprises(map(Waived, waive))
    try:
        outcomes = [outcome for _, outcome, _ in run_act(books, state, (command,), lambda _: answers)]
    except Denied as denied:
        return denied.refusal
    if isinstance(outcomes[-1], Refusal):
        return outcomes[-1]
    return Rehearsal([outcome for outcome in outcomes if isinstance(outcome, Done)], answers.checks)
