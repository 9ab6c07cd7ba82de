"""Where a running rule gets its answers. Play, previews and odds differ in this alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic

from wending.dice.readings import R
from wending.dice.throw import Face, Missing, Throw, throw
from wending.engine.rules.questions import Answer, Check, Decided, Ruling, Thrown, Waived


@dataclass(frozen=True)
class Rolled(Generic[R]):
    """The reading of a roll. It has no `throw` if it was only supposed, as in a preview."""

    reading: R
    throw: Throw | None = None


class Answers:
    """The answers given so far, and nothing more."""

    rehearsing = False
    sampling = False
    lets_time_pass = True

    def __init__(self, given: Iterable[Answer] = ()) -> None:
        self.given = list(given)

    def faces(self, key: str) -> list[Face]:
        """The faces given so far for the roll with this key."""
        return [
            face for answer in self.given if isinstance(answer, Thrown) and answer.key == key for face in answer.faces
        ]

    def roll(self, check: Check[R], to: str | None) -> Rolled[R] | Missing:
        """Read a roll, or say which dice it lacks. `to` is the character whose player rolls, or None for the GM."""
        thrown = throw(check.dice, self.faces(check.key))
        return thrown if isinstance(thrown, Missing) else Rolled(check.reading.of(thrown), thrown)

    def decide(self, question: Ruling) -> Decided | None:
        """The answer to this very question, if one has been given."""
        return next((each for each in self.given if isinstance(each, Decided) and each.question == question), None)

    def waives(self, rule: str) -> bool:
        """Whether the GM has waived the rule with this id."""
        return Waived(rule) in self.given


class NoSurprises(Answers):
    """Answers by which every roll reads as usual and every ruling goes as suggested. `checks` lists the rolls."""

    rehearsing = True

    def __init__(self, given: Iterable[Answer] = ()) -> None:
        super().__init__(given)
        self.checks: list[Check[Any]] = []

    def roll(self, check: Check[R], to: str | None) -> Rolled[R]:
        self.checks.append(check)
        return Rolled(check.usual)

    def decide(self, question: Ruling) -> Decided:
        return Decided.as_suggested(question)


class AtAGlance(Answers):
    """Answers for finding only whether an act would be refused, which is settled before dice fall or time passes."""

    rehearsing = True
    lets_time_pass = False

    def decide(self, question: Ruling) -> Decided:
        return Decided.as_suggested(question)
