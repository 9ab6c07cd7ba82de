"""What browsers send, and the replies that are not views. `docs/protocol.md` says which route takes which."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from wending.engine.arguments import LONGEST_LINE, LONGEST_TEXT
from wending.engine.character import Fate
from wending.engine.widgets import Option, Value
from wending.views.tiles import TOP_LEVEL


class Seen(Struct, frozen=True, kw_only=True):
    """Whose eyes: a seat names one of its characters; the GM names a group, or a character to view as."""

    character: str | None = None
    group: str | None = None
    map: str | None = None


class Hello(Seen, frozen=True, kw_only=True):
    key: str


class Look(Seen, frozen=True, kw_only=True):
    """`target` is a place's label or a character's id."""

    slot: Literal["place", "character", "packs", "camp", "prep", "reach", "world"]
    target: str = ""


class Try(Seen, frozen=True, kw_only=True):
    """`waive` lists the rules whose refusals the GM overrules."""

    action: str
    args: dict[str, Any] = {}
    waive: tuple[str, ...] = ()


class Act(Try, frozen=True, kw_only=True):
    """`key` is made up by the sender, and kept for a retry, so that the act happens once."""

    key: str


class Answer(Seen, frozen=True, kw_only=True):
    question: str
    faces: tuple[int, ...] = ()
    choice: str | None = None
    amount: int | None = None
    values: dict[str, Value] = {}


class Named(Seen, frozen=True, kw_only=True):
    """An act to undo or redo, a wait to cancel, a seat to free or a campaign to open."""

    id: str


class Page(Seen, frozen=True, kw_only=True):
    page: int


class Tile(Seen, frozen=True, kw_only=True):
    """256 pixels of the map's picture, each way. They span 4 × 2^`level` squares, and (0, 0) starts at square 0,0."""

    level: Annotated[int, Meta(ge=0, le=TOP_LEVEL)]
    x: int
    y: int


class Problem(Struct, frozen=True):
    """The body of every reply whose status is 400 or more."""

    reason: str


class Calculate(Struct, frozen=True):
    book: str
    question: str
    args: dict[str, Any] = {}
    dice: tuple[int, ...] | None = None


class CampaignEntry(Struct, frozen=True):
    """`changed` is in seconds since 1970."""

    id: str
    name: str
    changed: float


class Starter(Struct, frozen=True):
    """A way to begin a campaign. `demo` is the title of its demo, if it has one."""

    id: str
    title: str
    plays: str
    demo: str | None


class Shelf(Struct, frozen=True):
    folder: str
    campaigns: list[CampaignEntry]
    starters: list[Starter]


class NewCampaign(Struct, frozen=True):
    """A demo needs no name."""

    starter: str
    name: str = ""
    demo: bool = False


class Key(Struct, frozen=True):
    key: str


class SeatView(Struct, frozen=True):
    id: str
    characters: list[Option]
    connected: bool
    code: str


class JoinCode(Struct, frozen=True):
    """`qr` is a data URI."""

    url: str
    qr: str


class Links(Struct, frozen=True):
    """For someone far away, through the tunnel at `origin`."""

    origin: str
    join: str
    screen: str


class GmLink(Struct, frozen=True):
    """A second GM's. `far` is the same link through the tunnel."""

    id: str
    name: str
    connected: bool
    url: str
    far: str | None


class Invitation(Struct, frozen=True):
    """Until it is `open`, the links work on this computer only.

    The links use `address`, one of `addresses`. A TV opens `pair` to be given a code. `screens` counts the connected
    TVs, and `heard` is whether any other device has reached the server at all. Only the campaign's owner is told
    of the second `gms`.
    """

    open: bool
    join: JoinCode
    screen: str
    pair: str
    seats: list[SeatView]
    screens: int
    address: str
    addresses: list[Option]
    heard: bool
    far: Links | None
    gms: list[GmLink] | None


class Invite(Struct, frozen=True):
    """What is left out stays as it was. An empty `tunnel` forgets it, and so does closing."""

    open: bool
    address: str | None = None
    tunnel: str | None = None


class Code(Struct, frozen=True):
    """A seat's rejoin code, or the one on a TV."""

    code: str

    @property
    def plain(self) -> str:
        return "".join(filter(str.isalnum, self.code)).upper()


class Ticket(Struct, frozen=True):
    ticket: str = ""


class Paired(Struct, frozen=True):
    """A TV shows `code`, and asks again with `ticket` until the GM has approved and it is given the screen's `key`."""

    code: str
    ticket: str
    key: str | None


class LobbyCharacter(Struct, frozen=True):
    """Only the seat's own are listed once they have any `fate` but home. `group` is a name, or blank."""

    id: str
    name: str
    taken: bool
    mine: bool
    fate: Fate | None
    group: str


class Lobby(Struct, frozen=True):
    """`code` is the seat's rejoin code."""

    campaign: str
    characters: list[LobbyCharacter]
    groups: list[Option]
    code: str | None


class Sit(Struct, frozen=True):
    """Take a character, or make one by `name` in a `group`.

    `key` is made up by the sender, and gets the same seat on a retry.
    """

    key: Annotated[str, Meta(min_length=16)]
    character: str | None = None
    name: str | None = None
    group: str | None = None


class Point(Seen, frozen=True, kw_only=True):
    """Only the GM can `pull`."""

    label: str
    pull: bool = False


class Show(Struct, frozen=True):
    """`picture` is in base64. With no `characters` and no `tv`, what is shown is taken down."""

    key: str
    title: Annotated[str, Meta(max_length=LONGEST_LINE)] = ""
    text: Annotated[str, Meta(max_length=LONGEST_TEXT)] = ""
    picture: bytes | None = None
    characters: tuple[str, ...] = ()
    tv: bool = False
