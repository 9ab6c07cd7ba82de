"""Where a number comes from."""

from fractions import Fraction
from typing import Generic, Literal, TypeVar

from msgspec import Struct

Origin = Literal["rules", "ruling", "house"]
"""Whose a number is: the book's, our ruling where the book is silent, or the campaign's house rule."""

N = TypeVar("N", int, Fraction)


class Why(Struct, frozen=True):
    """One line of a sum's explanation, with the id of the rule behind it."""

    text: str
    rule: str
    origin: Origin


class Sum(Struct, Generic[N], frozen=True):
    """A number, with the lines that explain it: a modifier, a DC, a cost or a speed."""

    total: N
    why: tuple[Why, ...] = ()

    def plus(self, amount: N, why: Why) -> "Sum[N]":
        return Sum(self.total + amount, (*self.why, why))

    def times(self, factor: N, why: Why) -> "Sum[N]":
        return Sum(self.total * factor, (*self.why, why))

    def noting(self, *why: Why) -> "Sum[N]":
        """The same number, with more lines."""
        return Sum(self.total, self.why + why)

    def __add__(self, other: "Sum[N]") -> "Sum[N]":
        return Sum(self.total + other.total, self.why + other.why)


class Rule(Struct, frozen=True):
    """A rule in our own words: `text` is what the book says, `ruling` what we settled where it is silent."""

    id: str
    title: str
    text: str = ""
    ruling: str = ""

    def says(self, text: str) -> Why:
        """A line that cites what the book says."""
        return Why(text, self.id, "rules")

    def rules(self, text: str) -> Why:
        """A line that cites our ruling, where the book is silent."""
        return Why(text, self.id, "ruling")

    def overruled(self, text: str) -> Why:
        """A line that cites the GM's departure from the rule."""
        return Why(text, self.id, "house")
