"""What the GM sees of a map before it comes in: the real import, run and not kept."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.events import Event, FeatureGone, FeatureSet, HexesSet, SquaresSet
from wending.engine.model.world import World
from wending.engine.rules.command import derived_id
from wending.engine.rules.run import Done
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Option
from wending.formats.imported import TerrainWord
from wending.importing.maps.plan import MapImport
from wending.importing.maps.updatable import UpdatableMap
from wending.importing.pictures.squares import reduced
from wending.importing.plan import said_in
from wending.maps.hex.grid import label_of
from wending.maps.square.map import square_label
from wending.views.maps.shapes import Chunk, MapInfo, Marker
from wending.views.maps.whole import whole_map

MOST_POINTED_OUT = 30


class WholePicture(Struct, frozen=True):
    """A map's picture as a data URI. It covers `width` by `height` squares from the map's top left."""

    uri: str
    width: float
    height: float


class MapUpdate(Struct, frozen=True):
    """What a file would change in the map that it updates.

    - `differences`: the changes, in words.
    - `places`: the labels of the first few places that would change.
    """

    map: str
    differences: list[str]
    places: list[str]


class MapPreview(Struct, frozen=True, tag="map"):
    """A map as it would be after the import.

    - `summary`: its size in words, such as "200 hexes".
    - `arrival`: the square or zone where the file says that one comes in.
    - `words`: the file's own words for terrains, each with the terrain that it is taken for.
    - `also_zones`: whether the file can be run on zones as well as on squares.
    - `updatable`: the maps that the file could update.
    - `update`: what would change, if the file updates one.
    """

    map: MapInfo
    chunks: list[Chunk]
    markers: list[Marker]
    summary: str
    arrival: str | None
    picture: WholePicture | None
    words: tuple[TerrainWord, ...]
    terrains: list[str]
    skipped: tuple[str, ...]
    also_zones: bool
    updatable: list[Option]
    update: MapUpdate | None
    encoding: str


def map_preview(scene: Scene, plan: MapImport, updatable: Sequence[UpdatableMap]) -> MapPreview:
    done, imported = plan.tried(scene), plan.imported
    world, picture = done.state.world, imported.picture
    drawn = whole_map(world, world.maps[plan.updates.id] if plan.updates else [*world.maps.values()][-1])
    return MapPreview(
        map=replace(drawn.map, id=derived_id(imported.source.title)),
        chunks=drawn.chunks,
        markers=drawn.markers,
        summary=imported.draft.summary(imported.counts),
        arrival=imported.draft.arrival or None,
        picture=WholePicture(reduced(picture), picture.width, picture.height) if picture else None,
        words=imported.words,
        terrains=list(world.terrain_types()),
        skipped=imported.skipped,
        also_zones=imported.also_zones,
        updatable=[Option(each.id, each.name) for each in updatable if each.kind == imported.kind],
        update=_update(scene.world, plan.updates.id, done) if plan.updates else None,
        encoding=imported.encoding,
    )


def _update(before: World, map: str, done: Done) -> MapUpdate:
    places = dict.fromkeys(label for event in done.events for label in _changed_by(event, before, map))
    return MapUpdate(map, said_in(done)[1:], [*places][:MOST_POINTED_OUT])


def _changed_by(event: Event, before: World, map: str) -> Iterator[str]:
    """The labels of the places that an event changes."""
    match event:
        case HexesSet(hexes=hexes):
            yield from (label_of(cell) for cell, _ in hexes)
        case SquaresSet(squares=squares):
            yield from (square_label(cell) for cell, _ in squares)
        case FeatureSet(feature) if feature.place.map == map:
            yield feature.place.label
        case FeatureGone(id):
            yield before.features[id].place.label
