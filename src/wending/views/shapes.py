"""The shapes of a live view, but for its map's. The browser's types are generated from these."""

from typing import Literal

from msgspec import Struct

from wending.engine.model.citation import Why
from wending.engine.model.feature import Place
from wending.engine.model.roll_result import RollResult
from wending.engine.rules.questions import Toss
from wending.engine.widgets.notes import Block, Note
from wending.engine.widgets.vocabulary import Card, Field, Grid, Offer, Option, Reach, Readout, Refusal
from wending.maps.square.map import Run
from wending.views.bulletins.alerts import Alert
from wending.views.factions.territory import Territory
from wending.views.maps.roamers import RoamerToken
from wending.views.maps.shapes import Chunk, MapInfo, Marker
from wending.views.trouble import FileTrouble


class Said(Struct, frozen=True):
    """A sentence of the log. It is `secret` if only the GM was told.

    One that holds a note has that note's `blocks`, and the `mentions` whose links a screen can ask for.
    """

    text: str
    secret: bool
    blocks: tuple[Block, ...] = ()
    mentions: tuple[str, ...] = ()


class LogLine(Struct, frozen=True):
    """One line of a log, with the sums behind it.

    `entry` counts this reader's lines alone, unless the reader is the GM. A `minor` line is only bookkeeping.
    """

    entry: int
    when: str
    text: str
    said: list[Said]
    why: list[Why]
    minor: bool = False


class LogPage(Struct, frozen=True):
    """A page of a log, which replaces any with the same number. Pages count from 0, oldest first."""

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

    def all_offers(self) -> list[Offer]:
        """The panel's own offers, and those on its cards and in its grids."""
        on_cards = (offer for card in self.cards for offer in card.offers)
        in_grids = (entry.offer for grid in self.grids for _, row in grid.rows for entry in row if entry.offer)
        return [*self.offers, *on_cards, *in_grids]


class Member(Struct, frozen=True):
    """A member of a group. On a square map each has a token of its own, `size` squares wide, at `place`."""

    id: str
    name: str
    kind: Literal["player", "follower", "animal"]
    hp: int
    max_hp: int
    place: str | None
    size: int
    readouts: list[Readout]


class GroupView(Struct, frozen=True):
    """A group, with its place, its time and its members.

    `clock` is seconds since midnight before day 1. Only the GM is told where a lost group `believes` that it is.
    """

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
    """A die that a roll needs, with the least and most that can be typed for it."""

    name: str
    least: int
    most: int


class Question(Struct, frozen=True):
    """Something to answer.

    A `roll` takes one face for each die in `needs`, or none to have the app roll. A `choice` takes one of `options`.
    A `proposal` takes "apply", with `amount` if changed, or "ignore". A `request` takes "apply" or "ignore"; to change
    it, ignore it and open its `offer`. `blanks` take `values` for their `fields`.

    `to` names whom it is for, or is None for the GM. `in_truth` is a request in the GM's own names, if those differ
    from the player's.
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
    in_truth: str = ""


class Wait(Struct, frozen=True):
    """A command that waits, with this viewer's questions. A player's own request is listed with none.

    The GM is told the id of the `group` that it is for.
    """

    id: str
    title: str
    questions: list[Question]
    answered: list[str]
    can_cancel: bool
    group: str | None = None


class Step(Struct, frozen=True):
    """An act that can be undone or redone.

    `other` names someone else whom a GM should hear of: for an undo, another GM or another group's player whose act it
    is, and for a redo, another GM who undid an act of this table's.
    """

    act: str
    text: str
    other: str = ""


class Screen(Struct, frozen=True):
    """How the GM has set the TV. `turn` is in degrees. With no group, it shows the campaign's first."""

    group: str | None = None
    blank: bool = False
    turn: Literal[0, 90, 180, 270] = 0
    join_code: bool = False


class GmSwitches(Struct, frozen=True):
    """The GM's switches, which are outside history. With `real_dice`, the GM's own rolls wait to be typed."""

    frozen: bool = False
    real_dice: bool = False
    screen: Screen = Screen()


class Handout(Struct, frozen=True):
    """Something that the GM is showing. Its `picture` is a hash, which changes when the picture does.

    The view fills in `note`, which is the text parsed, with the viewer's links.
    """

    id: str
    title: str
    text: str
    picture: str | None
    note: Note | None = None


class ShownHandout(Struct, frozen=True):
    """A handout, the screens that it is on, and the `group` that the GM was running when they showed it."""

    handout: Handout
    characters: tuple[str, ...]
    tv: bool
    group: str | None = None


class Ping(Struct, frozen=True):
    """A place that someone is pointing at, for a moment. With `pull`, the map moves to it."""

    map: str
    label: str
    who: str
    pull: bool


class StoppedGroup(Struct, frozen=True):
    """A group other than the one on show, and something that it waits on the GM for."""

    id: str
    name: str
    by: Readout


class GmOnly(Struct, frozen=True):
    """The part of a view that only the GM is sent.

    `tools` are always in reach. `on_tv` is the group that the TV follows. `roamers` and `territories` are on the
    map on show.
    """

    desk: GmSwitches
    groups: list[GroupView]
    maps: list[MapInfo]
    tools: list[Offer]
    redo: Step | None
    showing: ShownHandout | None
    on_tv: str | None
    trouble: FileTrouble | None
    stopped: list[StoppedGroup] = []
    roamers: list[RoamerToken] = []
    territories: list[Territory] = []


class OutingView(Struct, frozen=True):
    """An outing that has come home: the group's `name`, `who` went, and its `days` in words."""

    id: str
    name: str
    who: str
    days: str


class AtHome(Struct, frozen=True):
    """What a character who waits at home can choose among: the `maps` known there, and the `outings`, latest first."""

    maps: list[Option]
    outings: list[OutingView]


class Now(Struct, frozen=True):
    """The present, for one viewer. `status` is about the group, and `here` about the place where it stands.

    On a square map, `sight` is what is seen now, and how it is lit; the rest is remembered. The GM's is the group's.
    `company` has the other groups that a player or the TV can see, with those of their members who are in sight.
    `place_name` is what `here` is called at the table. `to_roll` names those whose dice the viewer waits to see.

    A character who waits at `home` has a notional `group` of themselves alone.
    `board` changes whenever the board or the reports should be fetched again, and is 0 until something is posted.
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
    behind: GmOnly | None
    company: list[GroupView] = []
    place_name: str = ""
    to_roll: list[str] = []
    home: AtHome | None = None
    board: int = 0


class LeadView(Struct, frozen=True):
    """A lead that the viewer has heard.

    - `at`, `map_name`: where it was said to be, if anywhere.
    - `heard`: where and when it was heard, in words.
    """

    id: str
    text: str
    at: Place | None
    map_name: str
    heard: str
    settled: bool


class Update(Struct, frozen=True):
    """The parts of a view that changed; None means unchanged.

    With `fresh`, drop the map, chunks, markers, leads and log held so far, and take `map` as it is, even if None.
    Always drop log pages numbered `pages` or more. `version` counts this connection's updates.

    `pings`, `rolls` and `alerts` have just happened, and are sent only once. With `more`, the next update comes at
    once, and has only further chunks of a large map.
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
    rolls: list[RollResult] = []
    alerts: list[Alert] = []
    leads: list[LeadView] | None = None
    more: bool = False


class Reply(Struct, frozen=True):
    """The answer to a request.

    With no refusal, the request is on disk. `said` is worth showing to the sender for a moment.

    `formed` is the id of a group that the act formed and went on with, for the GM's screen to turn to.
    """

    refusal: Refusal | None = None
    said: str = ""
    formed: str | None = None
