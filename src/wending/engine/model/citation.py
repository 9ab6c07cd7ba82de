"""Where a number comes from."""

from typing import Literal

from msgspec import Struct

Origin = Literal["rules", "ruling", "house"]


class Why(Struct, frozen=True):
    """One line of a sum."""

    text: str
    rule: str
    origin: Origin


class Rule(Struct, frozen=True):
    """A rule in our own words: `text` is what the book says, `ruling` what we settled where it is silent."""

    id: str
    title: str
    text: str = ""
    ruling: str = ""

    def says(self, text: str) -> Why:
        return Why(text, self.id, "rules")

    def rules(self, text: str) -> Why:
        return Why(text, self.id, "ruling")

    def overruled(self, text: str) -> Why:
        return Why(text, self.id, "house")
