"""One command that someone sent, with its follow-ups, as an amendment runs it again."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from wending.app.amending.amendment import root_of
from wending.app.amending.recorded_answers import RecordedAnswers
from wending.engine.rules.command import Command
from wending.engine.widgets.vocabulary import Refusal
from wending.journal.records import Entry


@dataclass
class CommandChain:
    """A command and its follow-ups: as it went, and as it goes now.

    It has a `refusal` if it no longer gets to its end. `queue` is what it has still to do. If it once took up an
    earlier course after an interruption that no longer happens, the rest of that course is `inherited`.
    """

    old: list[Entry]
    recorded: RecordedAnswers
    queue: tuple[Command, ...]
    new: list[Entry] = field(default_factory=list)
    refusal: Refusal | None = None
    inherited: tuple[Command, ...] = ()

    def stopped_after(self, command: Command) -> bool:
        """Whether it had more to do here that it never did: that was cancelled, or still waits."""
        return any(last.more and last.command.key == command.key for last in self.old[-1:])

    def was_interrupted_at(self, command: Command) -> bool:
        return any(entry.interrupted and entry.command.key == command.key for entry in self.old)

    def hand_on(self, rest: tuple[Command, ...], later: Iterable["CommandChain"]) -> bool:
        """Leave the `rest` of this course to the first of the `later` that took it up, and say whether one did.

        So the remainder of a journey keeps the dice that were thrown for it, and meets what it met.
        """
        actions = {self.old[0].command.action, *(command.action for command in rest)}
        for chain in later:
            if any(entry.group == rest[0].group and entry.command.action in actions for entry in chain.old):
                root = root_of(chain.old[0].command)
                first, *others = (replace(command, follows=root) for command in rest)
                chain.inherited = (replace(first, key=root), *others)
                return True
        return False
