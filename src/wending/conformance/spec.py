"""What a book tells the suite about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from wending.engine.rules.command import Command
from wending.engine.rules.rulebook import Books
from wending.journal.records import Entry

SECRET = "xyzzy"
"""Plant this word in every secret field of a twin. It must never reach a player."""

Step = tuple[str, Mapping[str, Any]]
"""An action and its arguments, for the GM to do."""


class Broken(AssertionError):
    """A promise was not kept."""


def expect(kept: object, complaint: str) -> None:
    """Raise `Broken` with the complaint, unless `kept` is true."""
    if not kept:
        raise Broken(complaint)


def expect_same(one: object, other: object, what: str) -> None:
    """Raise `Broken`, showing where two values first differ, unless they are equal."""
    if one != other:
        first, second = repr(one), repr(other)
        at = next((index for index, pair in enumerate(zip(first, second, strict=False)) if pair[0] != pair[1]), 0)
        around = slice(max(0, at - 150), at + 250)
        raise Broken(f"{what}:\n  … {first[around]}\n  … {second[around]}")


@dataclass(frozen=True)
class Twin:
    """One way in which a second world differs from the first, unknown to the players.

    `edits` are laid over the script: a step with the same name is replaced, and the rest are added. `midway` steps are
    slipped in between the moves of play. The dice fall otherwise for each command that it `rolls`.

    `discovered` says whether an entry lets the players learn of the difference fairly, which ends the comparison. Judge
    by its command, place and events, and never by what the players were told, or a leak would excuse itself. A journey
    that halts at a twin's secret place ends the comparison too, and must have told the players nothing of why.
    """

    name: str
    edits: Mapping[str, Step] = field(default_factory=dict)
    midway: Sequence[Step] = ()
    rolls: Callable[[Command], bool] | None = None
    discovered: Callable[[Entry], bool] = lambda _: False


@dataclass(frozen=True)
class Spec:
    """A small campaign under `rules`, set up by the named steps of `script`, with a map and two or more characters.

    `places` are the labels that anyone may tap, known or not. `words` are typed into text fields. `unpriced` actions
    pass as much time as their sender says, and so have no sum. Each promise is tried on `plays` plays of `moves` moves.

    The `set_piece` is also played in the twin worlds: steps, each by a named character or by the GM, that brush against
    the secrets more closely than chance would, and discover none.
    """

    books: Books
    rules: Sequence[str]
    script: Mapping[str, Step]
    places: Sequence[str]
    twins: Sequence[Twin]
    words: Sequence[str] = ("Fern", "Moss", "Rowan", "2d4!", "12 gp, a horn")
    unpriced: Sequence[str] = ("add-time",)
    plays: int = 5
    moves: int = 40
    set_piece: Sequence[tuple[str | None, Step]] = ()
