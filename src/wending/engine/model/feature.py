"""What is keyed to a place."""

from typing import Literal

from msgspec import Struct

from wending.engine.model.feature_role import FeatureRole, role_for
from wending.engine.model.icons import PlaceIcon
from wending.maps.square.map import Wall

Visibility = Literal["obvious", "hidden", "secret"]
"""Obvious is seen on arrival, hidden is found by a search, and secret waits for the GM to reveal it."""

FeatureKind = Literal["keyed", "door", "object", "trap", "creature", "light", "room"]
FeatureState = Literal["", "closed", "open", "broken", "disarmed", "sprung", "emptied"]


class Place(Struct, frozen=True, order=True):
    """A hex, square or zone: the id of its map, and its label there."""

    map: str
    label: str

    def __str__(self) -> str:
        return f"{self.map}/{self.label}"

    @classmethod
    def of(cls, text: str) -> "Place":
        """The reverse of `str`."""
        return cls(*text.split("/", 1))


ELSEWHERE = Place("", "")
"""Where a way in leads, for someone who has only found it."""


class Glow(Struct, frozen=True):
    """The light that something gives.

    - `bright`: how many feet it lights brightly.
    - `dim`: how many feet beyond that it lights dimly.
    - `until`: the moment at which it goes out, or None if it never does.
    """

    bright: int
    dim: int
    until: int | None = None


class Feature(Struct, frozen=True, omit_defaults=True):
    """Anything that is keyed to a place: a town, a door, a trap, a creature, a note.

    - `name`, `text`: what players are told on finding it.
    - `gm_name`, `gm_text`: the GM's own name and notes for it.
    - `visibility`: how it is found. A door that is not obvious is a secret door.
    - `state`: such as "closed" for a door, or "sprung" for a trap. An object that has a state has a lid.
    - `extent`: on a square map, how many squares across and down it covers from its place.
    - `lines`: the lines that a door bars while it is closed.
    - `leads_to`: the place on another map that it is a way to.
    - `opened_by`: the name of the item that unlocks it.
    - `sign`: what gives a trap away to the wary, as a sentence to read aloud.
    - `razed`: it is the ruin of a settlement, and still has that settlement's name.

    Finding a feature does not tell players its `gm_name`, `gm_text`, `locked`, `leads_to` or `opened_by`.
    """

    id: str
    place: Place
    name: str
    icon: PlaceIcon = "landmark"
    visibility: Visibility = "obvious"
    text: str = ""
    gm_name: str = ""
    gm_text: str = ""
    settlement: bool = False
    kind: FeatureKind = "keyed"
    state: FeatureState = ""
    extent: tuple[int, int] = (1, 1)
    lines: tuple[Wall, ...] = ()
    locked: bool = False
    glow: Glow | None = None
    leads_to: Place | None = None
    opened_by: str = ""
    sign: str = ""
    razed: bool = False

    @property
    def true_name(self) -> str:
        """What the GM calls it, which players may not know."""
        return self.gm_name or self.name

    @property
    def role(self) -> FeatureRole:
        """What the feature is to the rules, such as "boat". Rules read this, and never the `icon`."""
        return role_for(self.icon)

    @property
    def is_note(self) -> bool:
        """Whether it is only words on the map, and nothing that stands there."""
        return self.role == "note"

    @property
    def is_fixture(self) -> bool:
        """Whether it is part of the land, and not a note, or a cache or boat that a group might have left."""
        return self.role not in ("note", "cache", "boat")

    @property
    def is_way(self) -> bool:
        """Whether it is a way to another map, or stairs that do not lead anywhere yet."""
        return self.leads_to is not None or self.role == "stairs"

    @property
    def is_treasure(self) -> bool:
        """Whether it is there only for what it holds. A chest that is an object is furniture too."""
        return self.kind == "keyed" and self.role == "chest"

    def as_found(self) -> "Feature":
        """What a character learns by finding it. Built up, so that a new field is secret until it is named here."""
        return Feature(
            self.id,
            self.place,
            self.name,
            self.icon,
            text=self.text,
            settlement=self.settlement,
            kind=self.kind,
            state=self.state,
            extent=self.extent,
            lines=self.lines,
            glow=self.glow,
            leads_to=ELSEWHERE if self.leads_to else None,
            razed=self.razed,
        )


class Numbers(Struct, frozen=True, omit_defaults=True):
    """What a source says of a door, a chest, a trap or a creature, for the book that runs its map. 0 is for unsaid.

    `find`, `open`, `disarm` and `save` are DCs. A trap fires when stepped on, or else `on_opening` what it guards.
    A creature that is `friendly` bars nobody's way.
    """

    find: int = 0
    open: int = 0
    hp: int = 0
    disarm: int = 0
    save: int = 0
    damage: str = ""
    damage_kind: str = ""
    on_opening: bool = False
    friendly: bool = False
