"""What play needs of each kind of map."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, Final, Generic, Literal

from msgspec import Struct

from wending.content.maps.draft import MapDraft
from wending.engine.model.events import Event
from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import M_co, World
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.maps.hex.map import Fog

CrossingOrNone = Literal["none", "bridge", "ford"]


class Brushful(Struct, frozen=True):
    """What one stroke of the brush paints on the ground. A field that is None is left as it is."""

    terrain: str | None = None
    region: str | None = None
    crossing: CrossingOrNone | None = None


class MapHandler(ABC, Generic[M_co]):
    """Paints, reveals and hides one map, and says where things stand on it.

    Each kind of map has a subclass, which `handlers.handler` chooses. A handler holds the map as it was when the
    handler was made, so make another after recording a change to it. Any `labels` are of places that the map has.
    """

    records_visits: ClassVar[bool] = True
    """Whether its fog tells a place that was visited from one that was only seen."""

    stops_to_look: ClassVar[bool] = True
    """Whether a group always stops where there is something to read aloud. If not, the step itself decides."""

    has_own_light: ClassVar[bool] = False
    """Whether each place is lit, dim or dark of itself, whatever the sky."""

    has_own_stocking: ClassVar[bool] = False
    """Whether it has tools of its own for putting treasure in a place."""

    def __init__(self, land: M_co) -> None:
        self.land: Final = land

    @staticmethod
    @abstractmethod
    def blank(name: str) -> MapDraft:
        """A map of this kind for the GM to start drawing on. With no name, it is given one."""

    @abstractmethod
    def paint(self, table: Table, labels: Sequence[str], brushful: Brushful) -> None:
        """Change the ground of these places, or refuse what this kind of place cannot take."""

    @abstractmethod
    def reveal(self, table: Table, labels: Sequence[str], fog: Fog) -> None:
        """Tell the group of these places."""

    @abstractmethod
    def forget(self, table: Table, labels: Sequence[str]) -> None:
        """Take these places, and the features in them, from what the group knows."""

    @abstractmethod
    def news_from(self, teller: World, known: World, before: World) -> Iterator[Event]:
        """The events by which a listener learns this map's ground from a teller.

        - `teller`: what the teller knows, which is where this handler's map comes from.
        - `known`: what the listener knows.
        - `before`: what both knew when they parted.
        """

    @abstractmethod
    def halts_for_secret(self, *, from_a_key: bool) -> bool:
        """Whether a group that comes upon a secret feature halts, so that the GM can choose to reveal it."""

    def as_told(self, feature: Feature) -> Feature:
        """What a group is told of a feature that it finds here."""
        return feature.as_found()

    def drawn_at(self, scene: Scene, feature: Feature) -> Place:
        """Where the group puts a feature on its own map."""
        return feature.place

    def point_out(self, table: Table, minds: Iterable[str], creature: Feature) -> None:
        """Keep a creature that the GM has revealed in these minds' sight, where being obvious does not do that."""
        return

    def features_at(self, world: World, place: Place) -> list[Feature]:
        """The features that stand in a place, even in part."""
        return world.features_at(place)

    def in_reach(self, world: World, feature: Feature, standing: Iterable[Place], steps: int) -> bool:
        """Whether a feature that is with a group is within `steps` of any of the places in `standing`."""
        return True


def is_news(theirs: object, mine: object, before: object) -> bool:
    """Whether a listener takes a teller's word: the teller has learnt it, and the listener has not learnt otherwise."""
    return theirs not in (mine, before) and mine in (None, before)
