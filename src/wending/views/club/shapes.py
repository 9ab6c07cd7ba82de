"""The shapes of the board and the reports, as one reader is sent them. Real times are in seconds since 1970."""

from typing import Literal

from msgspec import Struct

from wending.engine.widgets.notes import Note
from wending.engine.widgets.vocabulary import Option
from wending.journal.club import Goal
from wending.views.maps.shapes import Chunk, MapInfo, Marker

Stage = Literal["open", "cancelled", "out", "home"]
"""How far an expedition has got."""


class SignUpView(Struct, frozen=True):
    """A character on an expedition's list. One that `moved_up` has a seat after waiting for one.

    Only a GM is told of a `hindrance`, which is why they could not set out now.
    """

    character: str
    name: str
    mine: bool
    moved_up: bool
    can_drop: bool
    hindrance: str


class Forming(Struct, frozen=True):
    """What a GM's tap would do: form a group of the characters with these `names`. It is sent with its `attempt`."""

    names: list[str]
    attempt: int


class ExpeditionView(Struct, frozen=True, kw_only=True):
    """An expedition on the board. `author` is blank for a GM, and `note` is its `details`, parsed.

    `can_sign_up` has the characters whom the reader may add. `outing` is the id of its recap, once it is home.
    """

    id: str
    title: str
    goal: Goal | None
    details: str
    note: Note | None
    starts: int
    hours: int
    seats: int
    author: str
    stage: Stage
    going: list[SignUpView]
    waiting: list[SignUpView]
    can_sign_up: list[Option]
    can_edit: bool
    forming: Forming | None
    outing: str | None
    reports: int


class BoardView(Struct, frozen=True):
    """The expeditions that are out or to come, soonest first, and a page of `past` ones, latest first."""

    coming: list[ExpeditionView]
    past: list[ExpeditionView]
    pages: int


class GoalChoices(Struct, frozen=True):
    """What a goal can be picked from: the map and the leads that are known at home. `home` is the label of its hex."""

    map: MapInfo | None
    chunks: list[Chunk]
    markers: list[Marker]
    home: str | None
    leads: list[Option]


class PickedGoal(Struct, frozen=True):
    """The goal that a pick would give, in the words that everyone would read."""

    goal: Goal | None


class ReportView(Struct, frozen=True, kw_only=True):
    """A report, with the reader's own links. `about` is the title of its `expedition`.

    Only its author is sent its `text` as it was typed.
    """

    id: str
    title: str
    author: str
    posted: int
    edited: bool
    expedition: str | None
    about: str
    note: Note
    hidden: bool
    text: str | None


class ReportsPage(Struct, frozen=True):
    """A page of reports, newest first. `expeditions` are the latest that a new one might tell of."""

    reports: list[ReportView]
    pages: int
    expeditions: list[Option]
