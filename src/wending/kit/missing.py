"""Telling every screen that a rulebook is missing."""

from collections.abc import Iterator

from wending.engine.missing import unplayable
from wending.engine.rulebook import display
from wending.engine.scene import Scene
from wending.engine.widgets import Readout, Widget


@display("status")
def missing_rulebook(scene: Scene, _: str) -> Iterator[Widget]:
    if refusal := unplayable(scene.books, scene.world):
        yield Readout("book", "Missing", refusal.reason, warn=True)


PARTS = (missing_rulebook,)
