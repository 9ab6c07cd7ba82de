"""Who throws the dice and gives the rulings while a command runs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from secrets import choice

from wending.dice.notation import Dice, Sides, faces_of
from wending.dice.readings import R
from wending.dice.throw import Face, Missing, face_as_read, throw
from wending.engine.rules.answers import Answers, Rolled
from wending.engine.rules.command import derived_id
from wending.engine.rules.questions import Answer, Check, Decided, Ruling, Thrown

Die = Callable[[str, Sides], int]
"""Gives a face of a die. The text names this very throw, so that a test can repeat it."""


def fair_die(_: str, sides: Sides) -> int:
    return choice(faces_of(sides))


def seeded_die(*seed: str) -> Die:
    """A die on which the same throw always shows the same face, whatever else has been rolled."""
    return lambda name, sides: faces_of(sides)[int(derived_id(*seed, name), 16) % len(faces_of(sides))]


def in_order(faces: list[int]) -> Die:
    """A die that takes its faces from the list, and is fair once that is empty."""
    return lambda name, sides: faces.pop(0) if faces else fair_die(name, sides)


@dataclass(frozen=True)
class DiceRoller:
    """Rolls the dice that the app throws for the table.

    It rolls the GM's dice unless they are `real`, and waits for players'.

    With nobody at the table it is `unattended`: it rolls everything, and keeps the `rulings` that it took as suggested
    and the `titles` of the rolls that it has been asked for.
    """

    die: Die = fair_die
    real: bool = False
    unattended: bool = False
    rulings: list[Decided] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)

    def throw(self, command: str, key: str, needs: Sequence[Sides], already: int) -> Thrown:
        return Thrown(
            key,
            tuple(
                face_as_read(sides, self.die(f"{command}/{key}/{n}", sides)) for n, sides in enumerate(needs, already)
            ),
        )


class PlayAnswers(Answers):
    """The answers given to a command so far, to which a `DiceRoller` adds those that are the app's to give."""

    def __init__(self, command: str, given: Iterable[Answer], roller: DiceRoller) -> None:
        super().__init__(given)
        self._command, self._roller = command, roller

    def roll(self, check: Check[R], to: str | None) -> Rolled[R] | Missing:
        if self._roller.unattended:
            self._roller.titles.append(check.why.text)
        if self._roller.unattended or (to is None and not self._roller.real):
            self.throw_the_rest(check.key, check.dice)
        return super().roll(check, to)

    def throw_the_rest(self, key: str, dice: Dice) -> tuple[Face, ...]:
        """Throw each die that has no face yet, explosions included, and give the new faces."""
        already = len(self.faces(key))
        while isinstance(thrown := throw(dice, faces := self.faces(key)), Missing):
            self.given.append(self._roller.throw(self._command, key, thrown.sides, len(faces)))
        return tuple(faces[already:])

    def decide(self, question: Ruling) -> Decided | None:
        decided = super().decide(question)
        if decided is None and self._roller.unattended:
            decided = Decided.as_suggested(question)
            self.given.append(decided)
            self._roller.rulings.append(decided)
        return decided
