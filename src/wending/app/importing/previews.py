"""What the GM sees of a file before it comes in. Each is the real import, run and not kept."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from wending.app.importing import imports
from wending.app.importing.editions import Edition
from wending.app.pictures import reduced
from wending.content.maps.draft import HexMapDraft
from wending.engine.model.events import Event, FeatureGone, FeatureSet, HexesSet, SquaresSet
from wending.engine.model.world import AnyMap, World
from wending.engine.rules.command import derived_id
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Option
from wending.formats.imported import ImportedCharacter, ImportedMap, Kind, TerrainWord
from wending.maps.hex.grid import label_of
from wending.maps.hex.map import Fog, HexMap
from wending.maps.layer import Layer
from wending.maps.square.map import square_label
from wending.maps.zone.map import ZoneMap
from wending.views.maps.markers import markers
from wending.views.maps.presenters import presenter
from wending.views.maps.shapes import Chunk, MapInfo, Marker
from wending.views.viewpoint import Seeing

MOST_POINTED_OUT = 30


class Recognised(Struct, frozen=True, tag="other"):
    """A file that is `surely` of one kind with a preview of its own, or else that could be of any of these."""

    kinds: tuple[Kind, ...]
    surely: bool = True


class WholePicture(Struct, frozen=True):
    """A data URI, to be laid over `width` by `height` squares from the map's top left."""

    uri: str
    width: float
    height: float


class MapUpdate(Struct, frozen=True):
    """The map that a file would update, what would change in words, and the first few `places` that would."""

    map: str
    differences: list[str]
    places: list[str]


class MapPreview(Struct, frozen=True, tag="map"):
    """`summary` is such as "200 hexes". `arrival` is the square or zone where the file says that one comes in.

    It is `also_zones` if the file can be run on zones as well as on squares. It could update any of `updatable`.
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


class WholeMap(Struct, frozen=True):
    """One of the campaign's maps with no fog, for the GM to pick a place on."""

    map: MapInfo
    chunks: list[Chunk]
    markers: list[Marker]


class CharacterPreview(Struct, frozen=True, tag="character"):
    """`sheet` has each number's label and value. For someone who is already here, `changes` says what would change."""

    name: str
    sheet: list[Option]
    pack: list[str]
    skipped: tuple[str, ...]
    changes: list[str] | None


def map_preview(scene: Scene, imported: ImportedMap, edition: Edition | None, among: Sequence[Edition]) -> MapPreview:
    done = imports.tried(scene, edition.updating(imported) if edition else imports.adding(imported))
    world, picture = done.state.world, imported.picture
    land = world.maps[edition.id] if edition else [*world.maps.values()][-1]
    seeing, update = Seeing(world, _all_of(land)), None
    if edition:
        places = dict.fromkeys(label for event in done.events for label in _touched(scene.world, land.id, event))
        update = MapUpdate(edition.id, imports.said_in(done)[1:], [*places][:MOST_POINTED_OUT])
    return MapPreview(
        replace(presenter(land).info(), id=derived_id(imported.source.title)),
        presenter(land).chunks(seeing),
        markers(land, seeing),
        imports.summary(imported),
        None if isinstance(imported.draft, HexMapDraft) else imported.draft.arrival or None,
        WholePicture(reduced(picture), picture.width, picture.height) if picture else None,
        imported.words,
        list(world.terrain_types()),
        imported.skipped,
        imported.also_zones,
        [Option(each.id, each.name) for each in among if each.kind == imported.kind],
        update,
        imported.encoding,
    )


def whole_map(world: World, land: AnyMap) -> WholeMap:
    seeing = Seeing(world, _all_of(land))
    return WholeMap(presenter(land).info(), presenter(land).chunks(seeing), markers(land, seeing))


def _all_of(land: AnyMap) -> World:
    """A world that knows the whole of this map's ground, so that it is drawn with no fog."""
    if isinstance(land, HexMap):
        land = replace(land, fog=Layer[Fog]().put((cell, "visited") for cell, _ in land.hexes.items()))
    elif isinstance(land, ZoneMap):
        land = replace(land, zones=tuple(replace(zone, fog="visited") for zone in land.zones))
    return World(maps={land.id: land})


def _touched(before: World, map: str, event: Event) -> Iterator[str]:
    match event:
        case HexesSet(hexes=hexes):
            yield from (label_of(cell) for cell, _ in hexes)
        case SquaresSet(squares=squares):
            yield from (square_label(cell) for cell, _ in squares)
        case FeatureSet(feature) if feature.place.map == map:
            yield feature.place.label
        case FeatureGone(id):
            yield before.features[id].place.label


def character_preview(scene: Scene, imported: ImportedCharacter) -> CharacterPreview:
    done, draft = imports.tried(scene, imports.enlisting(scene, imported)), imported.draft
    after = Scene(scene.books, done.state)
    character = next(each for each in after.world.characters.values() if each.name.casefold() == draft.name.casefold())
    values: dict[str, object] = {}
    for book in after.listed:
        for mark in (each for each in book.each(Mark) if each.sheet and each.is_set(after.world, character)):
            label, value = mark.argument.field.label, after.mark(mark, character)
            values[label if values.get(label, value) == value else f"{label} ({book.text.title})"] = value
    sheet = {"Level": draft.level, "Most health": draft.max_hp} | values
    new = character.id not in scene.world.characters
    pack = after.world.pack(character.id) if new else ()
    return CharacterPreview(
        draft.name,
        [
            Option(("yes" if value else "no") if isinstance(value, bool) else str(value), name)
            for name, value in sheet.items()
        ],
        [item.amount if item.kind == "coin" else item.name + f" × {item.count}" * (item.count > 1) for item in pack],
        (*imported.skipped, *done.warnings),
        None if new else imports.said_in(done),
    )
