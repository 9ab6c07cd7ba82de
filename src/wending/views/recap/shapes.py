"""The shapes in which a recap is sent."""

from msgspec import Struct

from wending.engine.knowledge.state import Topic
from wending.engine.widgets.notes import Block
from wending.engine.widgets.vocabulary import Option

LEDGER: dict[Topic, str] = {"earning": "Earnings", "cost": "Costs"}
"""The topics that are listed in a day's ledger and left out of its story, with their headings."""

FOR_THE_GM = "For the GM only: this holds secrets."
NOTHING_YET = "There is nothing to tell yet."


class RecapLine(Struct, frozen=True):
    """One line of a diary, in the log's words. `aloud` is what was read out. Only the GM's may be `secret`."""

    topic: Topic
    text: str
    aloud: tuple[Block, ...] = ()
    secret: bool = False


class Passage(Struct, frozen=True):
    """A paragraph of a story, and what was read `aloud` after it. It is `secret` as a whole or not at all."""

    sentences: tuple[str, ...]
    aloud: tuple[Block, ...] = ()
    secret: bool = False


class RecapSection(Struct, frozen=True):
    """The lines of a day's ledger on one topic."""

    title: str
    lines: list[str]


class RecapDay(Struct, frozen=True):
    """One day of a recap.

    `aside` has its date in the calendar. Behind its `story` is its ledger: the `ways` that it took on each map in turn,
    and its `sections`.
    """

    title: str
    aside: str
    story: list[Passage]
    ways: list[str]
    sections: list[RecapSection]


class Lately(Struct, frozen=True):
    """The last days of a character's story.

    `brief` is the end of it, short enough for the head of a phone's screen. It is `up_to_date` if it tells of the
    newest line of their log.
    """

    days: list[RecapDay]
    brief: str
    up_to_date: bool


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
