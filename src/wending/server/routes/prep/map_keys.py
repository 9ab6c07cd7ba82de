"""A map's key: seeing what one would change, bringing it in, reading it, and taking it out."""

from asyncio import to_thread

from litestar import Response
from litestar.params import JSONBody
from msgspec import Struct

from wending.engine.model.feature import Visibility
from wending.engine.rules.scene import Scene, named
from wending.formats.map_keys.columns import Role
from wending.formats.pages import folder
from wending.formats.source import Source
from wending.importing.map_keys.listing import KeyedPlace, key_as_csv, keyed_places
from wending.importing.map_keys.plan import KeyImport, plan_key
from wending.importing.map_keys.preview import KeyPreview, key_preview
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import Seen
from wending.server.uploads import LARGEST_MAP_UPLOAD, act_once, scene_of
from wending.views.shapes import Reply


class MapKeyUpload(Struct, frozen=True):
    """A map's key to import, as a file or else as a folder's `notes`, each after its path.

    `key` is not the map's: it makes a retry harmless. `given` has places for entries, each after the entry's index.
    `roles` are for columns, by their titles.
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


class OfMap(Struct, frozen=True):
    """A request about one map, which it gives by name or id."""

    of: str


def _plan(scene: Scene, data: MapKeyUpload) -> KeyImport:
    source = Source(data.content, data.filename, data.encoding)
    if data.notes:
        source = folder.packed(data.filename, data.notes, data.encoding)
    return plan_key(
        scene, source, data.onto, given=dict(data.given), visibility=data.visibility, whole=data.whole, roles=data.roles
    )


@route("import/key/preview", ("gm",), request_max_body_size=LARGEST_MAP_UPLOAD)
async def preview_key(request: ApiRequest, data: JSONBody[MapKeyUpload]) -> KeyPreview:
    scene = scene_of(request)
    return key_preview(scene.world, await to_thread(_plan, scene, data))


@route("import/key", ("gm",), request_max_body_size=LARGEST_MAP_UPLOAD)
async def bring_key(request: ApiRequest, data: JSONBody[MapKeyUpload]) -> Reply:
    plan = await to_thread(_plan, scene_of(request), data)
    return act_once(request, plan.command, data.key)


@route("key", ("gm",))
async def read_key(request: ApiRequest, data: JSONBody[OfMap]) -> list[KeyedPlace]:
    viewpoint = caller_of(request).viewpoint(Seen())
    return await to_thread(keyed_places, viewpoint, named(viewpoint.scene.world.maps.values(), data.of, "map"))


@route("key/csv", ("gm",))
async def export_key(request: ApiRequest, data: JSONBody[OfMap]) -> Response[bytes]:
    world = scene_of(request).world
    return Response(key_as_csv(world, named(world.maps.values(), data.of, "map")), media_type="text/csv")


ROUTES = (preview_key, bring_key, read_key, export_key)
