"""Slots: the places on a screen that rulebooks fill with widgets."""

from typing import Literal

from msgspec import Struct

from wending.engine.model.feature import Place

Slot = Literal[
    "status",
    "tools",
    "member",
    "character",
    "recovery",
    "place",
    "feature",
    "item",
    "link",
    "encounter",
    "fight",
    "packs",
    "camp",
    "prep",
    "tables",
    "encounter-tables",
    "reach",
    "world",
    "fog",
    "editor",
]
"""Where widgets appear.

A slot may be about one thing, its target, which the browser names in text:

    member, character, recovery        a character's id
    feature, item                      the feature's or item's id
    fog, editor                        a map's id
    place                              a `Place`: read it with `Place.of`
    link                               a `LinkEnd`: read it with `LinkEnd.of`
    prep, tables, encounter-tables     words to search for
"""


class LinkEnd(Struct, frozen=True):
    """The link with this `key`, as it is met from the `zone` at one of its ends."""

    zone: Place
    key: str

    def __str__(self) -> str:
        return f"{self.zone}\n{self.key}"

    @classmethod
    def of(cls, text: str) -> "LinkEnd":
        """The reverse of `str`."""
        zone, _, key = text.partition("\n")
        return cls(Place.of(zone), key)
