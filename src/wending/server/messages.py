"""The requests of play, and what several parts of the server share. The rest are beside their routes."""

from typing import Any

from msgspec import Struct

from wending.engine.widgets.slots import PanelSlot
from wending.engine.widgets.vocabulary import Value
from wending.views.overwriting import TypedOver


class Seen(Struct, frozen=True, kw_only=True):
    """Whose view a request is for. A seat names one of its characters, and the GM a group or a character to view as."""

    character: str | None = None
    group: str | None = None
    map: str | None = None


class Hello(Seen, frozen=True, kw_only=True):
    """A socket's first message, with the access key."""

    key: str


class Look(Seen, frozen=True, kw_only=True):
    """A request for one panel. `target` is a place's label, a character's id, or words to search for."""

    slot: PanelSlot
    target: str = ""


class Try(Seen, frozen=True, kw_only=True):
    """An action to preview or forecast. `waive` lists the rules whose refusals the GM overrules."""

    action: str
    args: dict[str, Any] = {}
    waive: tuple[str, ...] = ()


class Act(Try, frozen=True, kw_only=True):
    """An action to do. `key` is made up by the sender, and kept for a retry, so that the act happens once."""

    key: str
    typed_over: TypedOver | None = None


class Answer(Seen, frozen=True, kw_only=True):
    """The answer to a waiting command's question: a roll's faces, a ruling, or values for blanks."""

    question: str
    faces: tuple[int, ...] = ()
    choice: str | None = None
    amount: int | None = None
    values: dict[str, Value] = {}


class Named(Seen, frozen=True, kw_only=True):
    """An act to undo or redo, a wait to cancel, a seat to free or a campaign to open."""

    id: str


class Page(Seen, frozen=True, kw_only=True):
    """A request for one page of the log."""

    page: int


class Problem(Struct, frozen=True):
    """The body of every reply whose status is 400 or more. It is `recoverable` if a campaign's file is damaged."""

    reason: str
    recoverable: bool = False


class AccessKeyReply(Struct, frozen=True):
    """The access key that a request has earned, such as a new seat's."""

    key: str


class Code(Struct, frozen=True):
    """A seat's rejoin code, or the one on a TV."""

    code: str

    @property
    def plain(self) -> str:
        """The code in capitals, without any spaces or dashes that were typed in it."""
        return "".join(filter(str.isalnum, self.code)).upper()
