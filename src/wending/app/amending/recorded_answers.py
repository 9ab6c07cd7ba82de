"""Answering a command's questions as they were answered before."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import json
from msgspec.structs import replace

from wending.app.dice_roller import DiceRoller, Die, PlayAnswers
from wending.app.rulings import MOST_HARM, decided, filled_in
from wending.dice.notation import BadDice, die_name, faces_of
from wending.dice.readings import R
from wending.dice.throw import Face, Missing, throw
from wending.engine.rules.answers import Answers, Rolled
from wending.engine.rules.arguments import as_argument
from wending.engine.rules.command import Denied, derived_id
from wending.engine.rules.questions import Blanks, Check, Choice, Decided, Proposal, Request, Ruling, Thrown, Waived
from wending.engine.widgets.vocabulary import Field, Option, Row, Value
from wending.journal.records import Entry

_YES_OR_NO = (Option("apply", "Apply"), Option("ignore", "Ignore"))


class Asked(NamedTuple):
    """A roll or ruling, as a row by which to change it. It is `new` if the table has never answered it."""

    row: Row
    new: bool
    by: str | None = None


class RecordedAnswers:
    """The answers of one command and its follow-ups, handed out again in their order.

    So a journey keeps each hex's dice, even if it now camps somewhere else. `changes` are laid over them, and `typed`
    faces stand in for the first dice. A die that was never thrown comes from `die`.
    """

    def __init__(
        self,
        root: str,
        entries: Iterable[Entry],
        die: Die,
        changes: Mapping[str, Mapping[str, Value]],
        waive: Iterable[str] = (),
        typed: Sequence[int] = (),
    ) -> None:
        answers = [answer for entry in entries for answer in entry.answers]
        self.asked: list[Asked] = []
        self.waived = [*(each for each in answers if isinstance(each, Waived)), *map(Waived, waive)]
        self.typed = deque(typed)
        self._root, self._changes, self._roller = root, changes, DiceRoller(die, unattended=True)
        self._rulings = [each for each in answers if isinstance(each, Decided)]
        self._throws: dict[str, deque[Thrown]] = defaultdict(deque)
        self._times = Counter[str]()
        for each in answers:
            if isinstance(each, Thrown):
                self._throws[each.key].append(each)

    def thrown(self, check: Check[Any]) -> Thrown:
        """The faces for a roll: the recorded ones, with the GM's changes, and new ones for any that are missing."""
        id, throws = self._id(check.key), self._throws[check.key] or self._throws[check.former_key]
        old = throws.popleft().faces if throws else ()
        faces, index = self._completed(id, check, old), 0
        while index < len(faces) and (self.typed or id in self._changes):
            field = _face_field(index, faces[index])
            given = self.typed.popleft() if self.typed else self._changes[id].get(field.name)
            if given is not None:
                face = _face(faces[index], field, given)
                faces = self._completed(id, check, (*faces[:index], face, *faces[index + 1 :]))
            index += 1
        if faces:
            row = Row(id, check.why.text, tuple(map(_face_field, range(len(faces)), faces)), check.dice.text)
            self.asked.append(Asked(row, isinstance(throw(check.dice, old), Missing), check.by))
        return Thrown(check.key, faces)

    def _completed(self, id: str, check: Check[Any], faces: tuple[Face, ...]) -> tuple[Face, ...]:
        """The faces that these dice use, with any that are missing thrown."""
        rolled = PlayAnswers(id, [Thrown(check.key, faces)], self._roller).roll(check, None)
        return rolled.throw.faces if isinstance(rolled, Rolled) and rolled.throw else ()

    def ruled(self, question: Ruling) -> Decided:
        """The ruling on a question: as much of the recorded one as still fits, with the GM's changes."""
        namesakes = [each for each in self._rulings if each.question.key == question.key]
        unchanged = [each for each in namesakes if each.question == question]
        old = next(iter(unchanged or namesakes), None)
        if old:
            self._rulings.remove(old)
        id, ruling = self._id(json.encode(question).decode()), _carried_over(old, question)
        if given := self._changes.get(id):
            ruling = _changed(ruling, given)
        self.asked.append(Asked(Row(id, question.prompt, _ruling_fields(ruling)), not old or old.question != question))
        return ruling

    def _id(self, question: str) -> str:
        self._times[question] += 1
        return derived_id(self._root, question, str(self._times[question]))


class ReplayAnswers(Answers):
    """Answers one command's questions from its chain's `RecordedAnswers`, so that it never has to wait."""

    def __init__(self, recorded: RecordedAnswers) -> None:
        super().__init__(recorded.waived)
        self._recorded = recorded

    def roll(self, check: Check[R], to: str | None) -> Rolled[R] | Missing:
        self.given.append(self._recorded.thrown(check))
        return super().roll(check, to)

    def decide(self, question: Ruling) -> Decided | None:
        if super().decide(question) is None:
            self.given.append(self._recorded.ruled(question))
        return super().decide(question)


def _face_field(index: int, face: Face) -> Field:
    """The field for changing one face.

    It is named for its die too, so that a face typed for a d8 is not put on the d4 that takes its place.
    """
    name, faces = die_name(face.sides), faces_of(face.sides)
    return Field(f"{index} {name}", name, "number", face.value, least=min(faces), most=max(faces), required=True)


def _face(old: Face, field: Field, given: Value) -> Face:
    try:
        return Face(old.sides, given if isinstance(given, int) else as_argument(field).read(given))
    except BadDice as error:
        raise Denied(str(error)) from None


def _carried_over(old: Decided | None, question: Ruling) -> Decided:
    """The old ruling, or if the question has changed, what still fits of it and the suggestion for the rest."""
    suggested = Decided.as_suggested(question)
    if old and old.question == question:
        return old
    if old is None or old == Decided.as_suggested(old.question):
        return suggested
    if isinstance(question, Blanks):
        return filled_in(question, old.values)
    if isinstance(question, Choice) and old.choice not in [option.value for option in question.options]:
        return suggested
    return replace(suggested, choice=old.choice)


def _changed(ruling: Decided, given: Mapping[str, Value]) -> Decided:
    question = ruling.question
    if isinstance(question, Blanks):
        return filled_in(question, {**ruling.values, **given})
    field = _ruling_fields(ruling)[0]
    if given.get(field.name) is None:
        return ruling
    value = as_argument(field).read(given[field.name])
    return decided(question, "apply", value) if isinstance(question, Proposal) else decided(question, value, None)


def _ruling_fields(ruling: Decided) -> tuple[Field, ...]:
    question = ruling.question
    match question:
        case Blanks():
            return tuple(replace(each, value=ruling.values.get(each.name, each.value)) for each in question.fields)
        case Proposal():
            amount = ruling.amount if ruling.choice == "apply" else 0
            return (Field("amount", "Amount", "number", amount, least=0, most=MOST_HARM, required=True),)
        case Choice() | Request():
            options = question.options if isinstance(question, Choice) else _YES_OR_NO
            return (Field("choice", "Ruling", "choice", ruling.choice, options, required=True),)
