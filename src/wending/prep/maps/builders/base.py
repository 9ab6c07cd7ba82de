"""What adding and updating a map need of each kind of draft."""

from abc import ABC, abstractmethod
from typing import Final, Generic, TypeVar

from wending.content.maps.draft import MapDraft
from wending.engine.model.world import AnyMap
from wending.engine.rules.table import Table
from wending.prep.maps.map_merge import MapMerge

D_co = TypeVar("D_co", bound=MapDraft, covariant=True)


class Builder(ABC, Generic[D_co]):
    """Builds a map's ground, which is everything but its features, from a draft. Each kind of map has a subclass."""

    def __init__(self, draft: D_co) -> None:
        self.draft: Final = draft

    @abstractmethod
    def lay(self, table: Table, id: str, name: str, book: str) -> int:
        """Add the map, and return how many places it has. `book` is the id of the book to run a zone map, if any."""

    @abstractmethod
    def redraw(self, merge: MapMerge) -> None:
        """Merge in what a newer copy has added or changed. No place is taken away yet."""

    @abstractmethod
    def rub_out(self, merge: MapMerge) -> None:
        """Take away the places that a newer copy no longer has, unless they are in use."""

    def repicture(self, table: Table, id: str) -> str | None:
        """Give the map with this id the draft's picture. Returns what changed, or None if the map cannot take it."""
        return None

    def spelt_as_on(self, land: AnyMap) -> D_co:
        """The draft, with its places named exactly as they are on the map that it updates."""
        return self.draft
