"""The kinds of map, and what a map of any kind can say of itself.

Shared code asks a map for these facts, and never for its kind. What is more than a fact is done by a handler, of
which each layer has one for each kind:

- `engine.model.map_events` states a map as events;
- `mapping.handlers` reveals it, hides it and says where things stand on it;
- `analysis.map_checks` finds gaps in its prep;
- `views.maps.presenters` sends it to a screen and draws it.
"""

from collections.abc import Set
from typing import Literal, Protocol

MapKind = Literal["hex", "square", "zone"]


class MapFacts(Protocol):
    """What every kind of map has. A place on it is named by a label, such as 0302, 3,4 or Crypt."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def kind(self) -> MapKind:
        """The word for one of its places."""

    @property
    def plural(self) -> str:
        """The word for several of its places."""

    @property
    def naming(self) -> str:
        """How a place is named, to end the sentence "Name one ..."."""

    @property
    def overland(self) -> bool:
        """Whether it is open country, under the weather. Any other map is a site."""

    @property
    def tactical(self) -> bool:
        """Whether each member stands on a place of their own, so that the whole map counts as where the group is."""

    @property
    def gridded(self) -> bool:
        """Whether its places lie on a grid. Then a label is only coordinates, and sight can be counted in steps."""

    @property
    def regions(self) -> frozenset[str]:
        """The names that the GM has given to stretches of it."""

    def label(self, text: str) -> str | None:
        """The one spelling of the label in `text`, or None if there is none. On a grid, it may be off the map."""

    def labels(self) -> Set[str]:
        """The labels of all its places."""

    def ground(self, label: str) -> str | None:
        """A word or two for what lies at a place, or None if the map has no such place."""

    def shows(self, label: str) -> bool:
        """Whether the mind that knows this map can now see a place that counts as where its group is."""
