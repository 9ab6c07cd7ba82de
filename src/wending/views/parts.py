"""The shapes that screens are sent. The browser's types are generated from these."""

from typing import Literal

from msgspec import Struct

from wending.engine.citation import Rule, Why
from wending.engine.feature import FeatureKind, FeatureState, Visibility
from wending.engine.icons import PlaceIcon
from wending.engine.questions import Toss
from wending.engine.widgets import Card, Chance, Field, Grid, Offer, Option, Reach, Readout, Refusal
from wending.maps.grid import HexGrid
from wending.maps.hexes import Crossing, Edge, Fog, Way
from wending.maps.squares import Ground, Point, Run, Wall
from wending.maps.terrain import Look
from wending.maps.zones import LinkKind, ZoneLight


class HexMapInfo(Struct, frozen=True, tag_field="kind", tag="hex"):
    id: str
    name: str
    grid: HexGrid


class SquareMapInfo(Struct, frozen=True, tag_field="kind", tag="square"):
    """If it is `pictured`, its tiles are fetched. They change where a chunk does, and all with the `edition`."""

    id: str
    name: str
    dark: bool
    pictured: bool
    edition: int


class ZoneMapInfo(Struct, frozen=True, tag_field="kind", tag="zone"):
    id: str
    name: str


MapInfo = HexMapInfo | SquareMapInfo | ZoneMapInfo


class HexView(Struct, frozen=True):
    """`fog` is what the group knows, so only the GM is sent a hex that is `unknown`, or its region.

    One with a `patch` is drawn from tiles, which change where that does.
    """

    label: str
    terrain: str
    look: Look
    fog: Fog
    ways: tuple[Way, ...]
    edges: tuple[Edge, ...]
    crossing: Crossing | None
    region: str
    patch: str


class HexChunk(Struct, frozen=True, tag_field="kind", tag="hex"):
    key: str
    hexes: list[HexView]


class SquareView(Struct, frozen=True):
    """Only the GM is sent a square that the group does not know. `shape` is the known part, if a wall cuts it."""

    label: str
    ground: Ground
    bridge: bool
    footprints: bool
    known: bool
    shape: tuple[Point, ...]


class SquareChunk(Struct, frozen=True, tag_field="kind", tag="square"):
    """A player gets `walls` square by square. The GM gets them whole, in each chunk that they touch."""

    key: str
    squares: list[SquareView]
    walls: list[Wall]


class ZoneView(Struct, frozen=True):
    """Neighbours are drawn about 1 apart. An `exit` is no zone: it stands for whatever lies beyond a player's link."""

    label: str
    x: float
    y: float
    light: ZoneLight
    fog: Fog
    exit: bool


class LinkView(Struct, frozen=True):
    """One that is `one_way` leads from `a` to `b`. Only the GM is sent one that is not `known`."""

    a: str
    b: str
    kind: LinkKind
    one_way: bool
    soundproof: bool
    known: bool


class ZoneChunk(Struct, frozen=True, tag_field="kind", tag="zone"):
    key: str
    zones: list[ZoneView]
    links: list[LinkView]


Chunk = HexChunk | SquareChunk | ZoneChunk
"""All that is shown of one block of the map. It replaces the chunk with the same key."""


class Marker(Struct, frozen=True):
    """A feature on the map, perhaps on a hex that is not shown. Only the GM is sent one that is not `found`.

    It covers `extent` squares from its label. A door is drawn on its `lines`. Only the GM is told what is `locked`.
    """

    id: str
    label: str
    name: str
    icon: PlaceIcon
    visibility: Visibility
    found: bool
    kind: FeatureKind
    state: FeatureState
    extent: tuple[int, int]
    lines: tuple[Wall, ...]
    locked: bool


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
    reach: Reach | None
    grids: list[Grid]


class Member(Struct, frozen=True):
    """On a square map each has a token of its own, `size` squares wide, at `place`."""

    id: str
    name: str
    kind: Literal["player", "follower", "animal"]
    hp: int
    max_hp: int
    place: str | None
    size: int
    readouts: list[Readout]


class GroupView(Struct, frozen=True):
    """`clock` is seconds since midnight before day 1. Only the GM is told where a lost group `believes` that it is."""

    id: str
    name: str
    map: str | None
    place: str | None
    believes: str | None
    clock: int
    date: str
    time: str
    night: bool
    leader: str | None
    members: list[Member]


class Die(Struct, frozen=True):
    name: str
    least: int
    most: int


class Question(Struct, frozen=True):
    """Something to answer.

    A `roll` takes one face for each die in `needs`, or none to have the app roll. A `choice` takes one of `options`.
    A `proposal` takes "apply", with `amount` if changed, or "ignore". A `request` takes "apply" or "ignore"; to change
    it, ignore it and open its `offer`. `blanks` take `values` for their `fields`.

    `to` names whom it is for, or is None for the GM.
    """

    id: str
    kind: Literal["roll", "choice", "proposal", "request", "blanks"]
    prompt: str
    to: str | None
    dice: str = ""
    needs: tuple[Die, ...] = ()
    toss: Toss | None = None
    hidden: bool = False
    options: tuple[Option, ...] = ()
    suggested: str = ""
    amount: int = 0
    offer: Offer | None = None
    fields: tuple[Field, ...] = ()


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
    """What only the GM's screen holds. `tools` are always in reach."""

    desk: Desk
    groups: list[GroupView]
    maps: list[MapInfo]
    tools: list[Offer]
    redo: Step | None
    showing: Showing | None


class Now(Struct, frozen=True):
    """The present, for one viewer. `status` is about the group, and `here` about the place where it stands.

    On a square map, `sight` is what is seen now, and how it is lit; the rest is remembered. The GM's is the group's.
    `company` has the other groups that a player or the TV can see, with those of their members who are in sight.
    """

    campaign: str
    me: str | None
    group: GroupView | None
    status: Panel
    here: Panel | None
    sight: tuple[Run, ...]
    waiting: list[Wait]
    frozen: bool
    undo: Step | None
    screen: Screen | None
    handout: Handout | None
    behind: Behind | None
    company: list[GroupView] = []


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


class RollOdds(Struct, frozen=True):
    title: str
    chances: list[Chance]


class Stage(Struct, frozen=True):
    text: str
    why: list[Why]


class Preview(Struct, frozen=True):
    """What a command does if nothing surprises it. `seconds` is None if it rests on something unknown.

    `route` starts where the group stands, and `nights` are the places where it sleeps. If it `forecasts`, there is an
    `Outlook` to ask for.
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
    rolls: list[RollOdds] = []
    forecasts: bool = False


class SettingView(Struct, frozen=True):
    """`change` is a `value` offer. `reset` is there once the campaign departs from the book."""

    name: str
    rule: str
    change: Offer
    reset: Offer | None


class RuleTableView(Struct, frozen=True):
    """The first of the `headings` is over the rows' names. Each row has a setting under each of the others."""

    name: str
    rule: str
    title: str
    headings: list[str]
    rows: list[tuple[str, list[SettingView]]]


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
    tables: list[RuleTableView]
    calculators: list[CalculatorView]
    actions: list[ActionView]
    add: Offer | None
