"""Keys: seeing what one would change, bringing it in, reading it, and taking it out."""

from asyncio import to_thread

from litestar import Response
from litestar.params import JSONBody
from msgspec import Struct

from wending.app.importing import keys
from wending.content.map_keys.changes import Change, Fate
from wending.content.map_keys.gazetteer import Gazetteer
from wending.engine.model.feature import Visibility
from wending.engine.model.world import AnyMap
from wending.engine.rules.scene import Scene, named
from wending.formats.keys.columns import KeyColumn, Role
from wending.formats.pages import folder
from wending.formats.source import Source
from wending.server.guard import Call, route
from wending.server.uploads import LARGEST_MAP_UPLOAD, act_once, scene_of
from wending.views.parts import Reply


class KeyUpload(Struct, frozen=True):
    """A file, or else a folder's `notes`, each after its path. `key` makes a retry harmless.

    `given` has places for entries, each after the entry's index. `roles` are for columns, by their titles.
    """

    filename: str
    content: bytes
    notes: list[tuple[str, bytes]] = []
    encoding: str = ""
    roles: dict[str, Role] = {}
    onto: str = ""
    given: list[tuple[int, str]] = []
    visibility: Visibility = "secret"
    whole: bool = False
    key: str = ""


class Difference(Struct, frozen=True):
    part: str
    was: str
    now: str


class KeyLine(Struct, frozen=True):
    """An entry, and what would become of it. `problem` says why a stray has no place."""

    fate: Fate
    place: str
    name: str
    gm_text: str
    text: str
    visibility: Visibility
    problem: str
    differences: list[Difference]


class KeyPreview(Struct, frozen=True):
    """What a key would do to a map.

    `places` are those of the map that have names, to choose from. It is `lacking` entries of an `earlier` copy.
    """

    map: str
    places: list[str]
    lines: list[KeyLine]
    skipped: list[str]
    earlier: bool
    lacking: int
    columns: list[KeyColumn]
    tables: list[str]
    encoding: str


class OfMap(Struct, frozen=True):
    of: str


class KeyedPlace(Struct, frozen=True):
    id: str
    place: str
    ground: str
    name: str
    gm_text: str
    text: str
    visibility: Visibility
    found: bool


def _read(scene: Scene, data: KeyUpload) -> keys.KeyImport:
    source = Source(data.content, data.filename, data.encoding)
    if data.notes:
        source = folder.packed(data.filename, data.notes, data.encoding)
    return keys.read(
        scene, source, data.onto, given=dict(data.given), visibility=data.visibility, whole=data.whole, roles=data.roles
    )


@route("import/key/preview", ("gm",), request_max_body_size=LARGEST_MAP_UPLOAD)
async def preview_key(request: Call, data: JSONBody[KeyUpload]) -> KeyPreview:
    scene = scene_of(request)
    read = await to_thread(_read, scene, data)
    land, changes = read.land, read.changes
    places = Gazetteer(scene.world, land).names()
    lines = [_line(land, change) for change in changes.each]
    skipped, columns = [*read.skipped, *read.titles, *read.table_notes], [*read.found.columns.values()]
    tables = [each.draft.name for each in read.tables.taken] if read.tables else []
    return KeyPreview(land.id, places, lines, skipped, changes.earlier, changes.lacking, columns, tables, read.encoding)


def _line(land: AnyMap, change: Change) -> KeyLine:
    entry, feature = change.entry, change.after or change.before
    if feature is None:
        problem = keys.why_stray(land, entry)
        return KeyLine("stray", entry.at, entry.name, entry.gm_text or "", entry.text or "", "secret", problem, [])
    differences = [Difference(*each) for each in keys.differences(change)]
    name, place = feature.true_name, feature.place.label
    return KeyLine(change.fate, place, name, feature.gm_text, feature.text, feature.visibility, "", differences)


@route("import/key", ("gm",), request_max_body_size=LARGEST_MAP_UPLOAD)
async def bring_key(request: Call, data: JSONBody[KeyUpload]) -> Reply:
    command = (await to_thread(_read, scene_of(request), data)).command
    return act_once(request, command, data.key)


@route("key", ("gm",))
async def read_key(request: Call, data: JSONBody[OfMap]) -> list[KeyedPlace]:
    scene = scene_of(request)
    land, minds = named(scene.world.maps.values(), data.of, "map"), scene.state.minds.values()
    return [
        KeyedPlace(
            each.id,
            each.place.label,
            (land.ground(each.place.label) or "") if land.overland else "",
            each.true_name,
            each.gm_text,
            each.text,
            each.visibility,
            any(each.id in known.features for known in minds),
        )
        for each in keys.in_order(scene.world, land)
    ]


@route("key/csv", ("gm",))
async def key_as_csv(request: Call, data: JSONBody[OfMap]) -> Response[bytes]:
    world = scene_of(request).world
    return Response(keys.as_csv(world, named(world.maps.values(), data.of, "map")), media_type="text/csv")


ROUTES = (preview_key, bring_key, read_key, key_as_csv)
