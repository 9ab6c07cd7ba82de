"""A command, the exception that refuses one, and the ids that one makes."""

from hashlib import blake2s
from typing import Any

from msgspec import Struct

from wending.engine.knowledge.home import HOME_GROUP
from wending.engine.widgets.vocabulary import Refusal


class Command(Struct, frozen=True, omit_defaults=True):
    """An action and its arguments, as someone sent them.

    `by` is a character, or None for the GM. With no `group`, it is theirs, or else the campaign's first.

    `key` makes a retry harmless, and is the seed of every id that the command makes. A follow-up has its act's key in
    `follows`. `gm` is the name of the second GM who sent it, and is blank for the first.
    """

    key: str
    action: str
    args: dict[str, Any] = {}
    by: str | None = None
    group: str | None = None
    follows: str | None = None
    gm: str = ""

    @property
    def from_home(self) -> bool:
        """Whether it was sent from home, between games, and so is no part of play at the table."""
        return self.group == HOME_GROUP


class Denied(Exception):
    """Raised to refuse a command. If the refusal names a rule, the GM can waive that rule."""

    def __init__(self, reason: str, rule: str | None = None, argument: str | None = None) -> None:
        super().__init__(reason)
        self.refusal = Refusal(reason, rule, argument)

    @classmethod
    def of(cls, refusal: Refusal) -> "Denied":
        """The exception that gives this refusal again."""
        return cls(refusal.reason, refusal.rule, refusal.argument)


def derived_id(*parts: str) -> str:
    """An id made from these parts. The same parts always give the same id, which says nothing of any other."""
    return blake2s("\0".join(parts).encode(), digest_size=8).hexdigest()
