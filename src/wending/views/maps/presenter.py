"""What the views need of each kind of map."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import TYPE_CHECKING, Final, Generic

from wending.engine.knowledge.state import State
from wending.engine.model.character import Group
from wending.engine.model.feature import Place
from wending.engine.model.world import M_co, World
from wending.maps.square.map import Run
from wending.views.drawing.svg_painter import Drawing
from wending.views.maps.shapes import Chunk, LinkView, MapInfo, PlaceHit
from wending.views.viewpoint import VisibleWorld

if TYPE_CHECKING:  # Tiles need Pillow and numpy, which are too slow to load for every command.
    from wending.views.maps.tiles import Mosaic, Tiles

NOTHING_SEEN = VisibleWorld()

PlaceFacts = dict[str, dict[str, str]]
"""What the command line prints of each place, by its label."""


class Presenter(ABC, Generic[M_co]):
    """Shows one map, true or believed. Each kind of map has a subclass, which `presenters.presenter` chooses."""

    def __init__(self, land: M_co) -> None:
        self.land: Final = land

    @abstractmethod
    def info(self) -> MapInfo:
        """What a screen needs before any chunk. When this changes, the screen starts afresh."""

    @abstractmethod
    def chunks(self, now: VisibleWorld, before: VisibleWorld = NOTHING_SEEN) -> Iterable[Chunk]:
        """The chunks that have changed since `before`. With no `before`, that is all of them."""

    @abstractmethod
    def place_facts(self, now: VisibleWorld) -> PlaceFacts:
        """The map's places, as the command line prints them."""

    @abstractmethod
    def drawing(self, world: World) -> Drawing:
        """The map's ground, for a printed sheet or a recap."""

    def near(self, labels: Collection[str], margin: float) -> "Presenter[M_co]":
        """A presenter of only as much of the map as a drawing needs, to show these places and a margin in pixels."""
        return self

    @abstractmethod
    def steps(self, start: str, end: str) -> list[str]:
        """The labels after `start` on a trail to `end`. It is empty if a group could not have walked that."""

    def explored(self) -> M_co:
        """The map as someone knows it who has been everywhere on it."""
        return self.land

    def links(self, now: VisibleWorld) -> list[LinkView]:
        """The links between the map's places, where those do not simply lie side by side."""
        return []

    def sight(self, known: World) -> tuple[Run, ...]:
        """What is in sight just now, where a screen shades the rest."""
        return ()

    def mosaic(self, tiles: "Tiles", truth: World) -> "Mosaic | None":
        """The map's picture, if it has one, cut down to what is known of the map."""
        return None

    def search(self, text: str, matches: Callable[[str], bool]) -> Iterator[PlaceHit]:
        """The place whose label is `text`, and those whose names the search `matches`."""
        land = self.land
        if (label := land.label(text)) and (ground := land.ground(label)):
            yield PlaceHit(Place(land.id, label), f"{label}, {ground}", "pin", land.name)

    def renamed_since(self, before: World) -> Iterator[tuple[Place, Place]]:
        """Each place that has changed its label and nothing else, under its old label and its new."""
        return iter(())

    def believed_label(self, state: State, group: Group, label: str) -> str:
        """A group's label for a place of the true map."""
        return label

    def true_label(self, state: State, group: Group, label: str) -> str:
        """The true label of the place that a group calls `label`."""
        return label
