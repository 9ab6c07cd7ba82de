"""A ruling as someone gives it, checked against its question."""

from collections.abc import Mapping

from wending.engine.rules.arguments import as_argument
from wending.engine.rules.command import Denied
from wending.engine.rules.questions import Blanks, Choice, Decided, Proposal, Ruling
from wending.engine.widgets.vocabulary import Value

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
