"""Telling every screen that a rulebook is missing."""

from collections.abc import Iterator

from wending.engine.rules.rulebook import missing_books
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Readout, Widget


@display("status")
def missing_rulebook(scene: Scene, _: str) -> Iterator[Widget]:
    for id in missing_books(scene.books, scene.world):
        yield Readout("book", "Rulebook", f"“{id}” is not installed, so this campaign is read-only", warn=True)


PARTS = (missing_rulebook,)
