"""The small values of which a procedure is made: names, numbers and dice, and their limits."""

from fractions import Fraction
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

MOST_OF_A_KIND = 100
"""The most entries in any one list or table of a procedure."""

FEW = Meta(max_length=MOST_OF_A_KIND)

Name = Annotated[str, Meta(max_length=60, pattern=r"\S")]
NameOrBlank = Annotated[str, Meta(max_length=60)]
Names = Annotated[tuple[Name, ...], FEW]
Words = Annotated[str, Meta(max_length=1000)]

Count = Annotated[int, Meta(ge=0, le=100_000)]
Whole = Annotated[int, Meta(ge=-100_000, le=100_000)]
Number = (
    Whole | Annotated[float, Meta(ge=-100_000, le=100_000)] | Annotated[str, Meta(pattern=r"^-?\d{1,5}/[1-9]\d{0,3}\Z")]
)
"""A whole number, a decimal, or a fraction in quotes such as "2/3"."""

Amount = Annotated[str, Meta(max_length=60)]
"""Dice such as "2d6x10", or a plain number such as "1"."""

OTHER = "other"
"""The key, in a table by terrain, of every terrain that is not named."""

NumberByTerrain = Number | Annotated[dict[Name, Number], FEW]
WholeByTerrain = Whole | Annotated[dict[Name, Whole], FEW]
AmountByTerrain = Amount | Annotated[dict[Name, Amount], FEW]


class Piece(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The base of every struct in a procedure. A key that it lacks is a mistake, and a default is left unwritten."""


@lru_cache(maxsize=1024)
def exact(number: float | str) -> Fraction:
    """A `Number` as it was typed, so that 0.1 is one tenth."""
    return Fraction(str(number))
