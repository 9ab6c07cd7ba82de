"""A square map's features by kind and by place, so that a step costs no more on a map that has thousands."""

from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache
from math import floor

from wending.engine.model.feature import Feature, FeatureKind, Place
from wending.engine.model.world import World
from wending.maps.hex.grid import Cell
from wending.maps.identity_cache import Same
from wending.maps.persistent import Map
from wending.maps.square.boxes import Box, BoxIndex
from wending.maps.square.map import square_of

_BESIDE_A_DOOR = 2
"""No square from which a door is used is further than this from the box round its ends."""


@lru_cache(maxsize=8192)
def square_cell(label: str) -> Cell:
    """The cell of a label that is known to be a square's."""
    cell = square_of(label)
    if cell is None:
        raise ValueError(f"{label} is not a square")
    return cell


class FeatureIndex:
    """The features of one map. Each list keeps the order of `features`."""

    def __init__(self, features: list[Feature]) -> None:
        self.features = features
        self.by_kind: dict[FeatureKind, list[Feature]] = {}
        for feature in features:
            self.by_kind.setdefault(feature.kind, []).append(feature)

    @cached_property
    def by_place(self) -> BoxIndex[Feature]:
        return BoxIndex((_box_of(feature), feature) for feature in self.features)

    def near(self, cells: Collection[Cell]) -> Sequence[Feature]:
        """The features that may have a part in these squares: all that do, and some others among them."""
        return _near(self, frozenset(cells)) if cells else ()

    @cached_property
    def longest_glow(self) -> int:
        """The most feet that any of them lights."""
        return max((each.glow.bright + each.glow.dim for each in self.features if each.glow), default=0)

    @cached_property
    def going_out(self) -> list[int]:
        """The moments at which lights go out, in order."""
        return sorted(each.glow.until for each in self.features if each.glow and each.glow.until is not None)


def feature_index(world: World, map: str) -> FeatureIndex:
    """The index of a map's features. It is the same object until a feature changes."""
    return _index(Same(world.features), Same(world.keyed), map)


@lru_cache(maxsize=32)
def _index(features: Same[Map[str, Feature]], keyed: Same[Map[Place, tuple[str, ...]]], map: str) -> FeatureIndex:
    return FeatureIndex(World(features=features.value, keyed=keyed.value).features_on(map))


@lru_cache(maxsize=64)
def _near(index: FeatureIndex, cells: frozenset[Cell]) -> Sequence[Feature]:
    return index.by_place.meeting(Box.around(cells))


def _box_of(feature: Feature) -> Box:
    if feature.lines:
        return Box.around([(floor(x), floor(y)) for line in feature.lines for x, y in line.ends]).grown(_BESIDE_A_DOOR)
    (x, y), (width, height) = square_cell(feature.place.label), feature.extent
    return Box(x, y, x + width - 1, y + height - 1)
