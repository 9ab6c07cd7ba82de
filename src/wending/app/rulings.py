"""A ruling or a roll as someone gives it, checked against its question."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from wending.app.dice_roller import DiceRoller, Die, PlayAnswers
from wending.dice.notation import BadDice
from wending.dice.throw import face_as_read
from wending.engine.rules.arguments import as_argument
from wending.engine.rules.command import Denied
from wending.engine.rules.questions import Blanks, Choice, Decided, Proposal, Roll, Ruling, Thrown
from wending.engine.widgets.vocabulary import Value
from wending.journal.records import Pending

MOST_HARM = 100_000


def filled_in(blanks: Blanks, values: Mapping[str, Value]) -> Decided:
    """The ruling that fills in these blanks.

    Its values are checked now, so that a mistyped one is asked for again and does not end the command.
    """
    return Decided(
        blanks,
        "apply",
        values={each.name: as_argument(each).read(values[each.name]) for each in blanks.fields if each.name in values},
    )


def decided(question: Ruling, choice: str | None, amount: int | None) -> Decided:
    """The ruling that makes this choice, with an `amount` for a proposal of harm. Raises `Denied` if either is bad."""
    choices = [option.value for option in question.options] if isinstance(question, Choice) else ["apply", "ignore"]
    if choice not in choices:
        raise Denied(f"Choose one of: {', '.join(choices)}.")
    if not isinstance(question, Proposal):
        return Decided(question, choice)
    if amount is not None and not 0 <= amount <= MOST_HARM:
        raise Denied(f"The amount must be from 0 to {MOST_HARM:,}.")
    return Decided(question, choice, question.amount if amount is None else amount)


def with_faces(pending: Pending, roll: Roll, faces: Sequence[int], die: Die) -> Pending:
    """A waiting command once these faces have answered its roll. With none, `die` is rolled. Raises `Denied`."""
    thrown = _thrown(pending, roll, faces, die)
    said = f"{roll.prompt}: {', '.join(str(face.value) for face in thrown.faces)}"
    return replace(pending, answers=(*pending.answers, thrown), answered=(*pending.answered, said))


def _thrown(pending: Pending, roll: Roll, faces: Sequence[int], die: Die) -> Thrown:
    if not faces:
        # Explosions included: being asked again would tell a player how a blind die fell.
        answers = PlayAnswers(pending.command.key, pending.answers, DiceRoller(die))
        return Thrown(roll.key, answers.throw_the_rest(roll.key, roll.dice))
    if len(faces) != len(roll.needs):
        raise Denied(f"{roll.dice.text} needs a face for each die left to roll: {len(roll.needs)}, not {len(faces)}.")
    try:
        return Thrown(roll.key, tuple(map(face_as_read, roll.needs, faces)))
    except BadDice as error:
        raise Denied(str(error)) from None
