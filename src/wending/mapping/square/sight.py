"""What minds learn of a square map. Which squares they see is for a rulebook to say."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from wending.content.maps.picture_marks import HORIZON
from wending.engine.knowledge.news import map_news, pack_news
from wending.engine.model.events import Event, FeatureGone, FeatureSet, SquaresSet
from wending.engine.model.feature import Feature
from wending.engine.model.world import Knowledge
from wending.engine.rules.table import Table
from wending.mapping.square.feature_index import feature_index
from wending.mapping.square.floor import Floor, square_cell
from wending.maps.hex.grid import Cell
from wending.maps.identity_cache import Same
from wending.maps.layer import Layer
from wending.maps.square.boxes import Box
from wending.maps.square.map import Square, SquareMap
from wending.maps.square.seen_walls import Bounds, bounded


def square_news(floor: Floor, cells: Collection[Cell], known: Knowledge) -> Iterator[Event]:
    """These squares as they look, each with the walls that bound it. A door that is not yet found is told as wall."""
    yield from map_news(floor.land, known)
    if not cells:
        return
    believed = known.map_as(SquareMap, floor.land.id)
    seen = {
        cell: Square(true.ground, true.bridge, true.footprints, walls=walls, shape=shape, edition=floor.land.edition)
        for cell, (walls, shape) in _bounds(floor, cells, known)
        if (true := floor.land.squares.get(cell))
    }
    if news := tuple((cell, each) for cell, each in seen.items() if not believed or believed.squares.get(cell) != each):
        yield SquaresSet(floor.land.id, news)


def wall_news(floor: Floor, cells: Collection[Cell], known: Knowledge) -> Iterator[Event]:
    """The walls that now bound those of these squares that are known. All else about them stays as it was last seen."""
    believed = Floor(known, floor.land.id).land.squares
    redrawn = (
        (cell, replace(old, walls=walls, shape=shape))
        for cell, (walls, shape) in _bounds(floor, cells, known)
        if (old := believed.get(cell))
    )
    if news := tuple((cell, each) for cell, each in redrawn if believed.get(cell) != each):
        yield SquaresSet(floor.land.id, news)


def _bounds(floor: Floor, cells: Collection[Cell], known: Knowledge) -> list[tuple[Cell, Bounds]]:
    as_wall, as_door = floor.shut_doors(known.features)
    return sorted(bounded(floor.land, as_wall, as_door, cells).items())


def feature_news(floor: Floor, cells: Collection[Cell], known: Knowledge) -> Iterator[Event]:
    """What is to be seen in these squares, creatures apart. Whatever is elsewhere stays as it was last seen."""
    for feature in floor.index.near(cells):
        if feature.kind == "creature" or not (_shows(feature) or feature.id in known.features):
            continue
        if not stands_in(floor, feature, cells):
            continue
        seen = room_as_known(floor, feature, known) if feature.kind == "room" else feature.as_found()
        if known.features.get(feature.id) != seen:
            yield FeatureSet(seen)
        if feature.kind == "keyed":
            yield from pack_news(floor.world, feature.id, known)
    for believed in feature_index(known, floor.land.id).near(cells):
        if _is_gone(floor, believed, cells) and stands_in(floor, believed, cells):
            yield FeatureGone(believed.id)


def _shows(feature: Feature) -> bool:
    """Whether a feature is found by a look. A room's note is only learnt by walking in."""
    if feature.kind == "door" and feature.state != "closed":
        return True
    return feature.visibility == "obvious" and feature.kind != "room"


def _is_gone(floor: Floor, believed: Feature, cells: Collection[Cell]) -> bool:
    """Whether a look at these squares shows that a remembered feature is no longer there."""
    true = floor.world.features.get(believed.id)
    if true is None or true.kind != believed.kind:
        return True
    return true.place != believed.place and not stands_in(floor, true, cells)


def room_as_known(floor: Floor, room: Feature, known: Knowledge, standing: Collection[Cell] = ()) -> Feature:
    """A room cut to the squares that are known or stood on, since its outline would tell how far it runs."""
    believed = known.map_as(SquareMap, floor.land.id)
    seen = _known_among(Same(believed.squares), Same(floor.squares_of(room))) if believed else ()
    if standing:
        seen = (*seen, *(cell for cell in floor.squares_of(room) if cell in standing))
    box = Box.around(seen or [square_cell(room.place.label)])
    extent = box.right - box.left + 1, box.bottom - box.top + 1
    return replace(room.as_found(), place=floor.place((box.left, box.top)), extent=extent)


@lru_cache(maxsize=256)
def _known_among(known: Same[Layer[Square]], cells: Same[Sequence[Cell]]) -> tuple[Cell, ...]:
    return tuple(cell for cell in cells.value if known.value.get(cell))


def stands_in(floor: Floor, feature: Feature, cells: Collection[Cell]) -> bool:
    """Whether any part of a feature is in these squares."""
    return any(map(cells.__contains__, floor.squares_of(feature)))


def reveal_squares(table: Table, floor: Floor, cells: Collection[Cell]) -> None:
    """Tell the group of these squares, and of what is to be seen in them."""
    table.teach(table.minds, partial(square_news, floor, cells))
    table.teach(table.minds, partial(feature_news, floor, cells))


def forget_squares(table: Table, map: str, cells: Collection[Cell]) -> None:
    """Take squares, with their features, from what the group knows.

    What someone can see just now stays, except on a map that is revealed by hand, where they see only what is revealed.
    """
    by_hand = table.mark(HORIZON, table.world.maps[map]) == 0

    def forgetting(known: Knowledge) -> Iterator[Event]:
        if land := known.map_as(SquareMap, map):
            in_sight = {} if by_hand else land.in_sight()
            gone = {cell for cell in cells if land.squares.get(cell) and cell not in in_sight}
            if not gone:
                return
            floor = Floor(known, map)
            yield from (FeatureGone(each.id) for each in floor.features if gone.issuperset(floor.squares_of(each)))
            yield SquaresSet(map, tuple((cell, None) for cell in sorted(gone)))

    table.teach(table.minds, forgetting)
