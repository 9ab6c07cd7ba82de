"""The answers that a rehearsal is given in place of real dice and real rulings."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import cycle

from wending.dice.notation import Dice, faces_of
from wending.dice.readings import R
from wending.dice.throw import Face, Missing, Throw, throw
from wending.engine.rules.answers import NoSurprises, Rolled
from wending.engine.rules.questions import Answer, Check, Choice, Decided, Proposal, Ruling

Extreme = Callable[[Sequence[int]], int]
"""Picks a die's lowest face, or its highest."""

EXTREMES: tuple[tuple[Extreme, ...], ...] = ((min,), (max,))
MIXED: tuple[tuple[Extreme, ...], ...] = ((min, max), (max, min))


def is_open_ruling(answer: Answer) -> bool:
    """Whether this answer is to a ruling that `ExtremeAnswers` may decide otherwise."""
    return isinstance(answer, Decided) and isinstance(answer.question, Choice | Proposal)


class UsualAnswers(NoSurprises):
    """Gives every roll its usual reading, or its likeliest if it is sure to go wrong.

    Someone whose knowledge is `partial` cannot be sure of a roll against a secret DC.
    """

    def __init__(self, given: Iterable[Answer], *, partial: bool) -> None:
        super().__init__(given)
        self._partial = partial

    def roll(self, check: Check[R], to: str | None) -> Rolled[R]:
        usual = super().roll(check, to)
        if check.proviso or not check.risk or (self._partial and check.secret_dc):
            return usual
        odds = check.reading.odds(check.dice)
        return usual if check.usual in odds else Rolled(max(odds, key=odds.__getitem__))


class ExtremeAnswers(NoSurprises):
    """Gives rolls each extreme of the `pattern` in turn, apart from those with a proviso, which read as usual.

    Rulings take it in turn too: at the high extreme, harm is ignored and a choice goes to its last option.
    """

    def __init__(self, given: Iterable[Answer], pattern: Sequence[Extreme]) -> None:
        super().__init__(given)
        self._for_rolls, self._for_rulings = cycle(pattern), cycle(pattern)

    def roll(self, check: Check[R], to: str | None) -> Rolled[R]:
        usual = super().roll(check, to)
        if check.proviso:
            return usual
        return Rolled(check.reading.of(_extreme_throw(check.dice, next(self._for_rolls))))

    def decide(self, question: Ruling) -> Decided:
        if isinstance(question, Choice) and next(self._for_rulings) is max:
            return Decided(question, question.options[-1].value)
        if isinstance(question, Proposal) and next(self._for_rulings) is max:
            return Decided(question, "ignore")
        return super().decide(question)


@lru_cache(maxsize=256)
def _extreme_throw(dice: Dice, extreme: Extreme) -> Throw:
    faces: list[Face] = []
    while isinstance(thrown := throw(dice, faces), Missing):
        faces += (Face(sides, extreme(faces_of(sides))) for sides in thrown.sides)
    return thrown
