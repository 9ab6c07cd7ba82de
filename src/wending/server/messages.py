"""What browsers send, and the replies that are not views. `docs/protocol.md` says which route takes which."""

from typing import Any, Literal

from msgspec import Struct

from wending.engine.citation import Why
from wending.engine.widgets import Option, Refusal
from wending.formats.imported import TerrainWord
from wending.views.parts import Chunk, MapInfo, Marker


class Seen(Struct, frozen=True, kw_only=True):
    """Whose eyes: a seat names one of its characters; the GM names a group, or a character to view as."""

    character: str | None = None
    group: str | None = None
    map: str | None = None


class Hello(Seen, frozen=True, kw_only=True):
    key: str


class Look(Seen, frozen=True, kw_only=True):
    """`target` is a place's label or a character's id."""

    slot: Literal["place", "character", "packs", "camp", "prep"]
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


class Named(Seen, frozen=True, kw_only=True):
    """An act to undo or redo, a wait to cancel, a seat to free or a campaign to open."""

    id: str


class Page(Seen, frozen=True, kw_only=True):
    page: int


class Reply(Struct, frozen=True):
    """With no refusal, the request is on disk. `said` is worth showing to the sender for a moment."""

    refusal: Refusal | None = None
    said: str = ""


class Problem(Struct, frozen=True):
    """The body of every reply whose status is 400 or more."""

    reason: str


class Calculate(Struct, frozen=True):
    book: str
    question: str
    args: dict[str, Any] = {}
    dice: tuple[int, ...] | None = None


class Calculated(Struct, frozen=True):
    result: dict[str, Any]
    why: list[Why]
    odds: dict[str, str] | None


class Upload(Struct, frozen=True):
    """A file, with `content` in base64. `words` remaps terrain words, and `start` is where to put the group."""

    filename: str
    content: bytes
    name: str = ""
    words: dict[str, str] = {}
    start: str | None = None
    group: str | None = None
    key: str = ""


class ImportPreview(Struct, frozen=True):
    map: MapInfo
    chunks: list[Chunk]
    markers: list[Marker]
    hexes: int
    words: tuple[TerrainWord, ...]
    terrains: list[str]
    skipped: tuple[str, ...]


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


class JoinCode(Struct, frozen=True):
    """`qr` is a data URI."""

    url: str
    qr: str


class Invitation(Struct, frozen=True):
    """Until it is `open`, the links work on this computer only."""

    open: bool
    join: JoinCode
    screen: str
    seats: list[SeatView]


class Invite(Struct, frozen=True):
    open: bool


class LobbyCharacter(Struct, frozen=True):
    id: str
    name: str
    taken: bool
    mine: bool


class Lobby(Struct, frozen=True):
    campaign: str
    characters: list[LobbyCharacter]


class Sit(Struct, frozen=True):
    """Take a character, or make one by `name`. `key` is made up by the sender, as for an act."""

    key: str
    character: str | None = None
    name: str | None = None
