"""The shapes in which a recap is sent."""

from msgspec import Struct

from wending.engine.knowledge.state import Topic
from wending.engine.widgets.notes import Block
from wending.engine.widgets.vocabulary import Option

TOPICS: dict[Topic, str] = {
    "lost": "Lost",
    "find": "Finds",
    "encounter": "Encounters",
    "rumour": "Rumours",
    "earning": "Earnings",
    "cost": "Costs",
}
FOR_THE_GM = "For the GM only: this holds secrets."
NOTHING_YET = "There is nothing to tell yet."


class RecapLine(Struct, frozen=True):
    """One line of a recap. `aloud` is what was read out. Only the GM's recap has lines that are `secret`."""

    topic: Topic
    text: str
    aloud: tuple[Block, ...] = ()
    secret: bool = False


class RecapSection(Struct, frozen=True):
    """A day's lines on one topic."""

    title: str
    lines: list[RecapLine]


class RecapDay(Struct, frozen=True):
    """One day of a recap.

    `aside` has its date in the calendar and its weather. `ways` has, in words, the route on each map in turn.
    """

    title: str
    aside: str
    ways: list[str]
    sections: list[RecapSection]


class RecapMap(Struct, frozen=True):
    """A map with the route drawn on it."""

    name: str
    svg: str


class RecapTale(Struct, frozen=True):
    """One group's story, or one character's."""

    name: str
    span: str
    maps: list[RecapMap]
    days: list[RecapDay]


class Recap(Struct, frozen=True):
    """The story of one evening, or of all of them, for one reader.

    `evening` is 0 for the whole story. `evenings` are those of which this reader has something to tell.
    """

    campaign: str
    title: str
    for_gm: bool
    evening: int
    evenings: list[Option]
    tales: list[RecapTale]


class TouchedPlace(Struct, frozen=True):
    """A place that an evening's play touched. With no `notes`, it was only passed through."""

    map: str
    map_name: str
    label: str
    notes: list[str]


class Restocking(Struct, frozen=True):
    """The places touched in an `evening`, which is `open` until the GM closes it, and the `groups` that played."""

    evening: int
    open: bool
    places: list[TouchedPlace]
    groups: list[Option]
