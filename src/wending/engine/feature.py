"""What is keyed to a place."""

from typing import Literal

from msgspec import Struct

from wending.engine.icons import PlaceIcon

Visibility = Literal["obvious", "hidden", "secret"]
"""Obvious is seen on arrival, hidden is found by a search, and secret waits for the GM to reveal it."""


class Place(Struct, frozen=True, order=True):
    map: str
    label: str

    def __str__(self) -> str:
        return f"{self.map}/{self.label}"

    @classmethod
    def of(cls, text: str) -> "Place":
        return cls(*text.split("/", 1))


class Feature(Struct, frozen=True, omit_defaults=True):
    """`gm_name` and `gm_text` stay with the GM even once the feature is found."""

    id: str
    place: Place
    name: str
    icon: PlaceIcon = "landmark"
    visibility: Visibility = "obvious"
    text: str = ""
    gm_name: str = ""
    gm_text: str = ""
    settlement: bool = False

    def as_found(self) -> "Feature":
        """What a character learns by finding it. Built up, so that a new field is secret until it is named here."""
        return Feature(self.id, self.place, self.name, self.icon, text=self.text, settlement=self.settlement)
