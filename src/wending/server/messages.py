"""The requests of play, and what several parts of the server share. The rest are beside their routes."""

from typing import Any, Literal

from msgspec import Struct

from wending.engine.widgets.vocabulary import Value
from wending.views.overwriting import TypedOver


class Seen(Struct, frozen=True, kw_only=True):
    """Whose eyes: a seat names one of its characters; the GM names a group, or a character to view as."""

    character: str | None = None
    group: str | None = None
    map: str | None = None


class Hello(Seen, frozen=True, kw_only=True):
    key: str


class Look(Seen, frozen=True, kw_only=True):
    """`target` is a place's label, a character's id, or words to search for."""

    slot: Literal["place", "character", "packs", "camp", "prep", "tables", "encounter-tables", "reach", "world"]
    target: str = ""


class Try(Seen, frozen=True, kw_only=True):
    """`waive` lists the rules whose refusals the GM overrules."""

    action: str
    args: dict[str, Any] = {}
    waive: tuple[str, ...] = ()


class Act(Try, frozen=True, kw_only=True):
    """`key` is made up by the sender, and kept for a retry, so that the act happens once."""

    key: str
    typed_over: TypedOver | None = None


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


class Problem(Struct, frozen=True):
    """The body of every reply whose status is 400 or more. It is `recoverable` if a campaign's file is damaged."""

    reason: str
    recoverable: bool = False


class CampaignEntry(Struct, frozen=True):
    """A campaign on the shelf. `when` is the time in the game, and `file` is blank if it is named as the campaign is.

    One that was made from a backup or a copy has the time of that in `copied`. It and `changed` are seconds since 1970.
    """

    id: str
    name: str
    changed: float
    when: str
    file: str
    copied: float | None


class Starter(Struct, frozen=True):
    """A way to begin a campaign. `demo` is the title of its demo, if it has one."""

    id: str
    title: str
    plays: str
    demo: str | None


class CampaignList(Struct, frozen=True):
    folder: str
    campaigns: list[CampaignEntry]
    starters: list[Starter]


class NewCampaign(Struct, frozen=True):
    """A demo needs no name."""

    starter: str
    name: str = ""
    demo: bool = False


class AccessKeyReply(Struct, frozen=True):
    key: str


class Code(Struct, frozen=True):
    """A seat's rejoin code, or the one on a TV."""

    code: str

    @property
    def plain(self) -> str:
        return "".join(filter(str.isalnum, self.code)).upper()
