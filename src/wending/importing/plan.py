"""What every import has in common: it is planned as one command, which can be tried before it is done."""

from abc import ABC, abstractmethod
from typing import Any

from wending.analysis.rehearsal import rehearse
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.run import Done
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Refusal
from wending.journal.storage.store import Pictures

LONGEST_NAME = 100
"""The most characters in the name of a map or a character. A longer name is cut short."""

Report = dict[str, Any]
"""An import's report, which the command line prints as JSON. Every one has the keys "kind" and "skipped"."""


class Plan(ABC):
    """An import that has been worked out, and not yet done."""

    @property
    @abstractmethod
    def command(self) -> Command:
        """The command that does the import, with a fresh key. Raises `Denied` if it cannot be done as planned."""

    @property
    @abstractmethod
    def report(self) -> Report:
        """What the import takes from the file, and what it leaves out."""

    @property
    def pictures(self) -> Pictures:
        """The pictures to store in the same commit as the command."""
        return ()

    def tried(self, scene: Scene) -> Done:
        """Run the command without keeping its result. Raises `Denied`."""
        rehearsal = rehearse(scene.books, scene.state, self.command)
        if isinstance(rehearsal, Refusal):
            raise Denied(rehearsal.reason)
        if not rehearsal.steps:
            raise Denied("The import would have to wait.")
        return rehearsal.steps[0]


def said_in(done: Done) -> list[str]:
    """The lines that a command writes in the log."""
    return [notice.text for notice in done.notices if notice.text]
