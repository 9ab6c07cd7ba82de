"""A book's calculator, run with dice or for its odds."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from wending.analysis.odds import exact_odds
from wending.content.calculator import Calculator
from wending.dice.notation import BadDice, die_name
from wending.dice.readings import R
from wending.dice.throw import Face, Missing
from wending.engine.knowledge.state import State
from wending.engine.model.citation import Why
from wending.engine.model.world import World
from wending.engine.rules.answers import Answers, Rolled
from wending.engine.rules.arguments import read_arguments
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.questions import Check, Thrown
from wending.engine.rules.rulebook import Books, Rulebook
from wending.engine.rules.table import Table


class Calculated(Struct, frozen=True):
    """A calculator's answer, with the rules behind it.

    `odds` are exact, in lowest terms, and only there for a question that rolls and was given no dice.
    """

    result: dict[str, Any]
    why: list[Why]
    odds: dict[str, str] | None = None


class _TypedFaces(Answers):
    """Answers each roll with the next of the faces that were typed."""

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__()
        self.left = list(faces)

    def roll(self, check: Check[R], to: str | None) -> Rolled[R]:
        while isinstance(rolled := super().roll(check, to), Missing):
            if not self.left:
                raise Denied(f"Too few dice: {check.why.text} needs another {die_name(rolled.sides[0])}.")
            self.given.append(Thrown(check.key, (Face(rolled.sides[0], self.left.pop(0)),)))
        return rolled


def book_named(books: Books, id: str) -> Rulebook:
    if id not in books:
        raise Denied(f"There is no rulebook “{id}”. Those installed are: {', '.join(books)}.")
    return books[id]


def calculate(
    books: Books,
    book: str,
    question: str,
    args: Mapping[str, Any],
    dice: Sequence[int] | None,
    settings: Mapping[str, Any] = {},
) -> Calculated:
    """Ask one of a book's calculators, with these `dice`, or for its odds if there are none.

    Raises `Denied` for a bad question, argument or die.
    """
    calculators = {each.name: each for each in book_named(books, book).each(Calculator)}
    if question not in calculators:
        raise Denied(f"{book} has no calculator “{question}”. It has: {', '.join(calculators) or 'none'}.")
    calculator, state = calculators[question], State(World(books=(book,), settings=settings))
    given = read_arguments(calculator.args, args)

    def reckon(answers: Answers, *, roll: bool = True) -> Calculated:
        table = Table(books, state, Command("", question), answers)
        reckoning = calculator.rule(table, given)
        rolled = reckoning.roll() if roll and reckoning.roll else {}
        return Calculated(
            {**reckoning.result, **rolled}, [*reckoning.why, *(why for each in table.notices for why in each.why)]
        )

    if dice is None and calculator.rolls and calculator.odds:
        odds = exact_odds(lambda answers: str(reckon(answers).result["outcome"]))
        before = reckon(Answers(), roll=False)
        return Calculated(before.result, before.why, {outcome: str(chance) for outcome, chance in odds.items()})
    faces = _TypedFaces(dice or ())
    try:
        calculated = reckon(faces)
    except BadDice as error:
        raise Denied(str(error)) from None
    if faces.left:
        raise Denied(
            f"Too many dice: this takes {len(faces.given)}, and {len(faces.given) + len(faces.left)} were given."
        )
    return calculated
