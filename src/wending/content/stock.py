"""What a generator knows of a hex map that it has stocked, kept so that it can add a place or remake one.

Places are named by their hexes' labels. Words that speak of a place hold a *mention* of it, such as `{0304}` or
`{0304 contact}`, which is filled in when the key is written out. So remaking a place mends all that is said of it.
"""

from typing import Literal

from msgspec import Struct

from wending.content.creature import RegionClimate
from wending.content.living.factions.steps import FactionStep
from wending.content.living.roamers.roamer import Roamer
from wending.engine.model.feature import Visibility
from wending.engine.model.icons import PlaceIcon
from wending.engine.model.roll_table import Truth

PlaceSort = Literal["settlement", "site", "lair", "seat", "dungeon"]
"""What a place is. A seat is the home of a power."""

SettlementSize = Literal["village", "town", "city"]

Fact = Literal["contact", "resident", "dwellers", "power", "where"]
"""What may be mentioned of a place besides its name: two people, all who live there, its power and its bearing."""


class Age(Struct, frozen=True):
    """A people who once held the land, such as "the Salt Kings", the `emblem` on their works, and their `story`."""

    people: str
    emblem: str
    story: str


class Power(Struct, frozen=True):
    """A faction. Its `goal` follows the word "wants", its `seat` is a hex, and its `rival` is another's name or ""."""

    name: str
    goal: str
    seat: str
    rival: str
    leader: str
    agents: str


class Lead(Struct, frozen=True):
    """Something `at` another place that points to a dungeon."""

    at: str
    text: str


class Plot(Struct, frozen=True):
    """What a power will do, what it has and the hexes that it holds. Its steps are as in `Living`, with mentions."""

    steps: tuple[FactionStep, ...]
    resources: int
    territory: tuple[str, ...]


class Talk(Struct, frozen=True):
    """A rumour that spreads from a place by itself, and what the GM knows of it."""

    text: str
    truth: Truth
    notes: str


class StockedPlace(Struct, frozen=True, omit_defaults=True):
    """One keyed hex.

    - `name`: as in the middle of a sentence, such as "the Drovers’ Oak".
    - `text`, `notes`: what is read aloud, and what the GM alone reads.
    - `hearsay`: a true rumour of it.
    - `goal`: for a seat, what its power wants.
    - `rival`: for a seat, the seat of its power's rival.
    - `creature`: the name of what lives in a lair or a dungeon.
    - `purpose`, `leads`: what a dungeon was built as, and what points to it. A seat's purpose names its plot's table.
    - `plot`, `roamer`, `talk`: what a seat's power will do, what goes out from a lair, and what is said of either.
    - `names`, `sources`: the names that were made up for it, and the rows of word tables that it was written from.
    - `drawn_by_gm`: it was on the map already, so it is mentioned and never rewritten.
    """

    at: str
    sort: PlaceSort
    size: SettlementSize | None = None
    name: str = ""
    icon: PlaceIcon = "landmark"
    visibility: Visibility = "obvious"
    text: str = ""
    notes: str = ""
    hearsay: str = ""
    facts: dict[Fact, str] = {}
    goal: str = ""
    rival: str = ""
    creature: str = ""
    purpose: str = ""
    leads: tuple[Lead, ...] = ()
    names: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    drawn_by_gm: bool = False
    plot: Plot | None = None
    roamer: Roamer | None = None
    talk: Talk | None = None


class Rumour(Struct, frozen=True, omit_defaults=True):
    """What is said in one `town` about a place. A true one has no words of its own: they are the place's `hearsay`.

    `where` is the place's bearing from that town.
    """

    town: str
    about: str
    truth: Truth
    text: str = ""
    notes: str = ""
    where: str = ""


class Stock(Struct, frozen=True):
    """All that was made for one hex map.

    - `history`, `lately`: the peoples of the past, oldest first, and what has just happened.
    - `chief`: the settlement where play begins, or "" if there is none. Its rumours come first.
    """

    climate: RegionClimate
    history: tuple[Age, ...]
    lately: str
    chief: str = ""
    places: tuple[StockedPlace, ...] = ()
    rumours: tuple[Rumour, ...] = ()

    @property
    def powers(self) -> tuple[Power, ...]:
        seats = {place.at: place for place in self.places if place.sort == "seat"}
        names = {at: seat.facts["power"] for at, seat in seats.items()}
        return tuple(
            Power(names[at], seat.goal, at, names.get(seat.rival, ""), seat.facts["contact"], seat.facts["dwellers"])
            for at, seat in seats.items()
        )
