"""The shapes that screens are sent. The browser's types are generated from these."""

from typing import Literal

from msgspec import Struct

from wending.engine.citation import Rule, Why
from wending.engine.feature import Visibility
from wending.engine.icons import PlaceIcon
from wending.engine.widgets import Card, Field, Offer, Option, Readout, Refusal
from wending.maps.grid import HexGrid
from wending.maps.hexes import Crossing, Edge, Fog, Way
from wending.maps.terrain import Look


class MapInfo(Struct, frozen=True):
    id: str
    name: str
    kind: Literal["hex"]
    grid: HexGrid


class HexView(Struct, frozen=True):
    """`fog` is what the group knows, so only the GM is sent a hex that is `unknown`, or its region."""

    label: str
    terrain: str
    look: Look
    fog: Fog
    ways: tuple[Way, ...]
    edges: tuple[Edge, ...]
    crossing: Crossing | None
    region: str


class Chunk(Struct, frozen=True):
    """All that is shown of one block of the map. It replaces the chunk with the same key."""

    key: str
    hexes: list[HexView]


class Marker(Struct, frozen=True):
    """A feature on the map, perhaps on a hex that is not shown. Only the GM is sent one that is not `found`."""

    id: str
    label: str
    name: str
    icon: PlaceIcon
    visibility: Visibility
    found: bool


class Said(Struct, frozen=True):
    """A sentence of the log. It is `secret` if only the GM was told."""

    text: str
    secret: bool


class LogLine(Struct, frozen=True):
    """`entry` counts this reader's lines alone, unless the reader is the GM."""

    entry: int
    when: str
    text: str
    said: list[Said]
    why: list[Why]


class LogPage(Struct, frozen=True):
    """Pages count from 0, oldest first. It replaces the page with the same number."""

    page: int
    lines: list[LogLine]


class Panel(Struct, frozen=True):
    """What the rulebooks show about one thing."""

    title: str
    readouts: list[Readout]
    offers: list[Offer]
    cards: list[Card]


class Member(Struct, frozen=True):
    id: str
    name: str
    kind: Literal["player", "follower", "animal"]
    hp: int
    max_hp: int
    readouts: list[Readout]


class GroupView(Struct, frozen=True):
    """`clock` is seconds since midnight before day 1."""

    id: str
    name: str
    map: str | None
    place: str | None
    clock: int
    date: str
    time: str
    night: bool
    leader: str | None
    members: list[Member]


class Question(Struct, frozen=True):
    """Something to answer.

    A `roll` takes one face for each die in `needs`, or none to have the app roll. A `choice` takes one of `options`.
    A `proposal` takes "apply", with `amount` if changed, or "ignore". A `request` takes "apply" or "ignore"; to change
    it, ignore it and open its `offer`. `to` names whom it is for, or is None for the GM.
    """

    id: str
    kind: Literal["roll", "choice", "proposal", "request"]
    prompt: str
    to: str | None
    dice: str = ""
    needs: tuple[int, ...] = ()
    hidden: bool = False
    options: tuple[Option, ...] = ()
    suggested: str = ""
    amount: int = 0
    offer: Offer | None = None


class Wait(Struct, frozen=True):
    """A command that waits, with this viewer's questions. A player's own request is listed with none."""

    id: str
    title: str
    questions: list[Question]
    answered: list[str]
    can_cancel: bool


class Step(Struct, frozen=True):
    """An act that can be undone or redone."""

    act: str
    text: str


class Screen(Struct, frozen=True):
    """How the GM has set the TV. `turn` is in degrees. With no group, it shows the first."""

    group: str | None = None
    blank: bool = False
    turn: Literal[0, 90, 180, 270] = 0
    join_code: bool = False


class Desk(Struct, frozen=True):
    """The GM's switches, which are outside history. With `real_dice`, the GM's own rolls wait to be typed."""

    frozen: bool = False
    real_dice: bool = False
    screen: Screen = Screen()


class Handout(Struct, frozen=True):
    """Something that the GM is showing. Its `picture` is a hash, which changes when the picture does."""

    id: str
    title: str
    text: str
    picture: str | None


class Showing(Struct, frozen=True):
    handout: Handout
    characters: tuple[str, ...]
    tv: bool


class Ping(Struct, frozen=True):
    """Someone points at a place, for a moment. With `pull`, the map moves to it."""

    map: str
    label: str
    who: str
    pull: bool


class Behind(Struct, frozen=True):
    """What only the GM's screen holds. `tools` are always in reach; `terrains` and `regions` fill the brush."""

    desk: Desk
    groups: list[GroupView]
    maps: list[MapInfo]
    tools: list[Offer]
    terrains: list[str]
    regions: list[str]
    redo: Step | None
    showing: Showing | None


class Now(Struct, frozen=True):
    """The present, for one viewer. `status` is about the group, and `here` about the place where it stands."""

    campaign: str
    me: str | None
    group: GroupView | None
    status: Panel
    here: Panel | None
    waiting: list[Wait]
    frozen: bool
    undo: Step | None
    screen: Screen | None
    handout: Handout | None
    behind: Behind | None


class Update(Struct, frozen=True):
    """The parts of a view that changed; None means unchanged.

    With `fresh`, drop the map, chunks, markers and log held so far, and take `map` as it is, even if None. Always drop
    log pages numbered `pages` or more. `version` counts this connection's updates.
    """

    version: int
    fresh: bool
    now: Now | None
    map: MapInfo | None
    chunks: list[Chunk]
    markers: list[Marker] | None
    pages: int
    log: list[LogPage]
    pings: list[Ping]


class Reply(Struct, frozen=True):
    """With no refusal, the request is on disk. `said` is worth showing to the sender for a moment."""

    refusal: Refusal | None = None
    said: str = ""


class Chance(Struct, frozen=True):
    """`exact` is a fraction in lowest terms, such as "11/36"."""

    label: str
    exact: str
    percent: int


class Stage(Struct, frozen=True):
    text: str
    why: list[Why]


class Preview(Struct, frozen=True):
    """What a command does if nothing surprises it. `seconds` is None if it rests on something unknown.

    `route` starts where the group stands, and `nights` are the places where it sleeps.
    """

    refusal: Refusal | None = None
    headline: str = ""
    seconds: int | None = None
    route: list[str] = []
    nights: list[str] = []
    readouts: list[Readout] = []
    stages: list[Stage] = []
    warnings: list[str] = []
    chances: list[Chance] = []


class SettingView(Struct, frozen=True):
    """`change` is a `value` offer. `reset` is there once the campaign departs from the book."""

    name: str
    rule: str
    change: Offer
    reset: Offer | None


class CalculatorView(Struct, frozen=True):
    name: str
    title: str
    fields: tuple[Field, ...]
    rolls: bool


class ActionView(Struct, frozen=True):
    name: str
    title: str
    arguments: list[str]
    gm_only: bool


class BookView(Struct, frozen=True):
    """`plays` says what a game under this book is like. `add` is offered if the campaign does not list the book."""

    id: str
    title: str
    plays: str
    credit: str
    rules: list[Rule]
    settings: list[SettingView]
    calculators: list[CalculatorView]
    actions: list[ActionView]
    add: Offer | None
