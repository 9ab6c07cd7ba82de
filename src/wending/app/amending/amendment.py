"""An amendment as the GM asks for it, and finding the entry that it changes."""

from typing import Any

from msgspec import Struct

from wending.engine.rules.command import Command, Denied, derived_id
from wending.engine.widgets.vocabulary import Value
from wending.journal.history import History
from wending.journal.records import AMEND, Entry


class Forgotten(Struct, frozen=True):
    """An action that the GM forgot, to be slipped in before the amended entry."""

    action: str
    args: dict[str, Any] = {}


class Amendment(Struct, frozen=True):
    """A change to the act of one `entry`: other `args` for it, a `strike`, or something to do `before` it.

    `answers` changes dice and rulings, there or later, by the id of their rows. `waive` names rules to overrule, under
    the key of the command that began each act. `key` makes a retry harmless.
    """

    key: str
    entry: int
    args: dict[str, Any] = {}
    strike: bool = False
    before: Forgotten | None = None
    answers: dict[str, dict[str, Value]] = {}
    waive: dict[str, tuple[str, ...]] = {}


def root_of(command: Command) -> str:
    """The key of the command that someone sent, and that led to this one."""
    return command.follows or command.key


def first_entry(history: History, number: int) -> tuple[int, Entry]:
    """The entry of the command that someone sent and that led to entry `number`, after the index of its act.

    Raises `Denied` if there is no such entry, or it cannot be amended.
    """
    root = None
    for index in range(len(history.acts) - 1, -1, -1):
        if root is None and all(ref.number != number for ref in history.timeline.acts[index].refs):
            continue
        for entry in reversed(history.acts[index].entries):
            if entry.number == number:
                root = root_of(entry.command)
            if entry.command.key != root:
                continue
            if index == 0:
                raise Denied("The campaign's beginning cannot be amended.")
            if entry.command.action == AMEND:
                raise Denied("That line only notes an amendment. Undo it, or amend the entry again.")
            return index, entry
    raise Denied(f"There is no entry {number} in the log.")


def amended_key(history: History, amendment: Amendment) -> str:
    """The key of the command that an amendment slips in, or else of the one that it changes."""
    if amendment.before:
        return derived_id(amendment.key, "before")
    return first_entry(history, amendment.entry)[1].command.key
