"""What someone at the table can send, as plain data that can be played in any world."""

from msgspec import Struct

from wending.engine.rules.command import Command
from wending.engine.widgets.vocabulary import Value
from wending.views.shapes import GmSwitches


class Send(Struct, frozen=True):
    """Someone sends a command. The GM may `waive` rules."""

    command: Command
    waive: tuple[str, ...] = ()


class Answer(Struct, frozen=True):
    """Someone answers a waiting question."""

    question: str
    by: str | None
    faces: tuple[int, ...] = ()
    choice: str | None = None
    amount: int | None = None
    values: dict[str, Value] = {}


class Cancel(Struct, frozen=True):
    """Someone drops a waiting command."""

    wait: str
    by: str | None = None


class Undo(Struct, frozen=True):
    """Someone takes back an act."""

    act: str
    by: str | None = None


class Redo(Struct, frozen=True):
    """The GM brings back an act."""

    act: str


Move = Send | Answer | Cancel | Undo | Redo | GmSwitches
"""Anything that someone can do in a game, including the GM's setting the switches."""
