"""The numbers on a character's sheet, and the dice for a check."""

from typing import Annotated, Literal

from msgspec import Meta

from wending.content.procedure.values import FEW, Amount, Name, NameOrBlank, Piece, Whole

StatKind = Literal["ability", "score", "save", "skill"]


class Stat(Piece, frozen=True, kw_only=True):
    """One number on the sheet. An ability, a skill and a save are modifiers, and a score is a whole score.

    Until it is filled in, it is the stat that it `follows`, or else its `usual` value.
    """

    name: Name
    kind: StatKind = "skill"
    follows: NameOrBlank = ""
    usual: Whole = 0


class Sheet(Piece, frozen=True, kw_only=True):
    """What the game needs to know of a character.

    - `speed`: a new character's speed, which is also the speed that the day's allowance is given for.
    - `check`: the dice for a check that the GM calls for.
    - `roll_under`: whether such a check must show the stat or less, and not add it.
    """

    speed: Annotated[int, Meta(ge=1, le=1000)] = 30
    check: Amount = "1d20"
    roll_under: bool = False
    stats: Annotated[tuple[Stat, ...], FEW] = ()
