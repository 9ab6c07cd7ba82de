"""How a campaign keeps the `Stock` of each hex map, and tells a generated feature from the GM's own.

A stock is kept in pieces, so that a change to one place saves no other again.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.content.maps.draft import FeatureDraft
from wending.content.stock import Stock, StockedPlace
from wending.engine.model.feature import Feature, Place
from wending.engine.model.feature_role import role_for
from wending.engine.model.world import AnyMap, World
from wending.engine.rules.command import derived_id
from wending.engine.rules.mark import Mark, OwnId

BACKGROUND: Mark[Stock | None, AnyMap] = Mark("common.stock", Stock | None, None, on=AnyMap)
"""A map's stock, without its places."""

STOCKED_HEXES: Mark[tuple[str, ...], AnyMap] = Mark("common.stocked_hexes", tuple[str, ...], (), on=AnyMap)
"""The labels of the places in a map's stock, in order."""

STOCKED_PLACE = Mark("common.stocked_place", StockedPlace | None, None, on=OwnId)
"""One place of a stock. Its holder is an id of its own, so that it can still be mentioned once its hex has gone."""


def stocked_id(place: Place) -> OwnId:
    """The holder of a hex's `STOCKED_PLACE`."""
    return OwnId(derived_id("stocked", str(place)))


def stocked_at(world: World, place: Place) -> StockedPlace | None:
    return STOCKED_PLACE.value_in(world, stocked_id(place))


def stock_of(world: World, land: AnyMap) -> Stock | None:
    """All that has been generated for a map, or None if nothing has."""
    background = BACKGROUND.value_in(world, land)
    if background is None:
        return None
    return replace(background, places=tuple(_places_of(world, land)))


def _places_of(world: World, land: AnyMap) -> Iterator[StockedPlace]:
    for label in STOCKED_HEXES.value_in(world, land):
        if place := stocked_at(world, Place(land.id, label)):
            yield place


def feature_id(map: str, draft: FeatureDraft) -> str:
    """The id of a generated feature. A hex has at most one place and one note."""
    return _id(Place(map, draft.at), "note" if role_for(draft.icon) == "note" else "place")


def generated_at(world: World, place: Place) -> Feature | None:
    """The generated place in a hex, if it has one."""
    return world.features.get(_id(place, "place"))


def _id(place: Place, what: str) -> str:
    return derived_id("generated", str(place), what)
