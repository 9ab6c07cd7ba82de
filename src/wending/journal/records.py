"""What the journal holds. With the events, these classes are the saved format."""

from msgspec import Struct

from wending.engine.knowledge.state import Notice
from wending.engine.model.events import Event
from wending.engine.model.feature import Place
from wending.engine.rules.command import Command
from wending.engine.rules.questions import Answer, Question


class Entry(Struct, frozen=True, tag=True):
    """One finished command. `place` and `clock` are its group's afterwards, and `books` has each book's version.

    Entries that share an `act` are undone together, and only those from home come between them. With `more`, a
    follow-up was due. One that was `interrupted` ended its journey or its wait early.
    """

    number: int
    act: str
    command: Command
    answers: tuple[Answer, ...]
    events: tuple[Event, ...]
    notices: tuple[Notice, ...]
    group: str | None
    place: Place | None
    clock: int
    books: dict[str, int]
    more: bool = False
    interrupted: bool = False

    def ends_evening(self, mind: str | None = None) -> bool:
        """Whether the entry ends the evening of this character or group, or with None of anyone."""
        return any(notice.topic == "evening" and mind not in notice.except_for for notice in self.notices)


class Pending(Struct, frozen=True):
    """A command that waits beside the journal, with the follow-ups in its `queue` behind it.

    Those whom it `holds` can start nothing else. `act` is the act that it would continue. `answered` says in words what
    has been rolled so far. One that was refused when it ran again has `ended`, and stays only to say why.
    It is `secret` while no player has sent it, been asked by it or heard of its act, and then holds no player.
    `shown` has the key of each roll that a player has already seen land, with that player.

    One with `dropped` commands is never run. It asks the GM about a player's act that was undone, which is the first of
    them, and about the later acts that then no longer worked. If it is from home, it asks about one character's acts
    there that no longer stand.
    """

    command: Command
    answers: tuple[Answer, ...] = ()
    questions: tuple[Question, ...] = ()
    queue: tuple[Command, ...] = ()
    holds: tuple[str, ...] = ()
    act: str | None = None
    answered: tuple[str, ...] = ()
    ended: str = ""
    secret: bool = False
    dropped: tuple["Pending", ...] = ()
    shown: dict[str, str] = {}


class Undone(Struct, frozen=True, tag=True):
    """The record that the newest act at the table was taken back, and those from home since then lifted off.

    `waiting` is what the act still had to do, which a redo brings back.

    `gm` is the one who undid it, named as in a `Command`, or None if a player did.
    """

    act: str
    waiting: tuple[Pending, ...] = ()
    gm: str | None = None


class Redone(Struct, frozen=True, tag=True):
    """The record that an undone act was brought back, and those from home since its undoing lifted off."""

    act: str


AMEND = "amend"
"""The action of the entry that notes an amendment. No book runs it."""


class Amended(Struct, frozen=True, tag=True):
    """The record of an amendment: the first `kept` acts stand, and `entries` take the place of the rest.

    The `note` is an act of its own. An entry that came out as it was is given by its number.
    """

    kept: int
    entries: tuple[Entry | int, ...]
    note: Entry


Record = Entry | Undone | Redone | Amended
