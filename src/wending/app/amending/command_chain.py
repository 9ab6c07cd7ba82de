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
    """A command and its follow-ups, with the entries that they made before (`old`) and make in the replay (`new`).

    It has a `refusal` if it no longer gets to its end. `queue` is what it has still to do. If it once took up an
    earlier chain after an interruption that no longer happens, the rest of that chain is `inherited`.
    """

    old: list[Entry]
    recorded: RecordedAnswers
    queue: tuple[Command, ...]
    new: list[Entry] = field(default_factory=list)
    refusal: Refusal | None = None
    inherited: tuple[Command, ...] = ()

    def stopped_after(self, command: Command) -> bool:
        """Whether the chain first stopped after this command with more to do, which was cancelled or still waits."""
        if not self.old:
            return False
        return self.old[-1].more and self.old[-1].command.key == command.key

    def interruption_at(self, command: Command) -> Entry | None:
        """The entry that this command made before, if it was interrupted."""
        return next((entry for entry in self.old if entry.interrupted and entry.command.key == command.key), None)

    def hand_on(self, rest: tuple[Command, ...], later: Iterable["CommandChain"]) -> bool:
        """Leave the `rest` of this chain to the first of the `later` that took it up, and say whether one did.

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
