"""A book's calculator, run with dice or for its odds."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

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
from wending.engine.rules.rulebook import Books, Rulebook, no_such_book, presets_of
from wending.engine.rules.run import Done, run_act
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


def fresh_rules(books: Books, id: str) -> tuple[Rulebook, World]:
    """The book that this id of a book or a preset stands for, and an empty world with its default numbers."""
    preset = presets_of(books).get(id)
    if preset is None:
        if id not in books:
            raise no_such_book(books, id)
        return books[id], World(books=(id,))
    state, begin = State(World()), Command("begin", "begin", {"name": preset.title, "books": [id]})
    for _, outcome, _ in run_act(books, state, (begin,), lambda _: Answers()):
        if not isinstance(outcome, Done):
            raise Denied(f"The preset {preset.title} cannot be set up.")
        state = outcome.state
    return books[state.world.books[0]], state.world


def calculate(
    books: Books,
    book: str,
    question: str,
    args: Mapping[str, Any],
    dice: Sequence[int] | None,
    campaign: World | None = None,
) -> Calculated:
    """Ask one of a book's calculators, with these `dice`, or for its odds if there are none.

    A book's numbers are those of the `campaign`, if one is given. A preset's are always its own.

    Raises `Denied` for a bad question, argument or die.
    """
    rulebook, world = fresh_rules(books, book)
    if campaign and book in books:
        world = replace(world, settings=campaign.settings, marks=campaign.marks)
    calculators = {each.name: each for each in rulebook.each(Calculator)}
    if question not in calculators:
        raise Denied(f"{book} has no calculator “{question}”. It has: {', '.join(calculators) or 'none'}.")
    calculator, state = calculators[question], State(world)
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
