"""Importing a map or a character, and seeing any file first. Files are read in a thread, so that play goes on."""

from asyncio import to_thread

from litestar.params import JSONBody
from msgspec import Struct

from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene, named
from wending.engine.widgets.vocabulary import Option
from wending.formats.imported import ImportedCharacter, ImportedMap, Kind
from wending.formats.source import ENCODINGS, Source
from wending.importing.any_file import Recognised, file_preview, look_into
from wending.importing.characters import CharacterPreview, plan_character
from wending.importing.maps.plan import pictures_of, plan_map
from wending.importing.maps.preview import MapPreview
from wending.importing.maps.updatable import UpdatableMap, updatable_maps
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.routes.prep.map_keys import OfMap
from wending.server.uploads import LARGEST_MAP_UPLOAD, act_once, scene_of
from wending.views.maps.whole import WholeMap, whole_map
from wending.views.shapes import Reply


class FileUpload(Struct, frozen=True):
    """A file, with `content` in base64. `kind` says what it is, where it could be two things. `words` remaps terrain.

    `start` is where to put the group. With an `entrance`, which is a hex of the campaign's, the group stays where it
    is, and that hex leads to `start`.

    `update` names the map that this is a newer copy of. A preview that is given null, and not "", looks for that map.
    """

    filename: str
    content: bytes
    name: str = ""
    kind: Kind | None = None
    words: dict[str, str] = {}
    start: str | None = None
    entrance: str | None = None
    update: str | None = None
    group: str | None = None
    encoding: str = ""
    key: str = ""


def _scene(request: ApiRequest, group: str | None) -> Scene:
    campaign = caller_of(request).served.campaign
    return Scene(campaign.books, campaign.state, group=group if group in campaign.state.world.groups else None)


def _updatable(request: ApiRequest) -> list[UpdatableMap]:
    return updatable_maps(caller_of(request).served.campaign.history)


@route("import/preview", ("gm",), request_max_body_size=LARGEST_MAP_UPLOAD)
async def preview_import(request: ApiRequest, data: JSONBody[FileUpload]) -> MapPreview | CharacterPreview | Recognised:
    return await to_thread(
        file_preview,
        _scene(request, data.group),
        _updatable(request),
        Source(data.content, data.filename, data.encoding),
        words=data.words,
        name=data.name,
        kind=data.kind,
        update=data.update,
    )


@route("import", ("gm",), request_max_body_size=LARGEST_MAP_UPLOAD)
async def bring_in(request: ApiRequest, data: JSONBody[FileUpload]) -> Reply:
    source = Source(data.content, data.filename, data.encoding)
    found = await to_thread(look_into, source, data.words, data.name, data.kind)
    if isinstance(found, ImportedCharacter):
        return act_once(request, plan_character(_scene(request, data.group), found).command, data.key)
    if not isinstance(found, ImportedMap):
        raise Denied(f"{data.filename} is a {found}, which has a route of its own.")
    pictures = await to_thread(pictures_of, found)
    # From here on nothing is awaited, so that a map cannot be updated from a copy that is no longer its last.
    plan = plan_map(
        source,
        found,
        _updatable(request),
        update=data.update or "",
        start=data.start or "",
        entrance=data.entrance or "",
        group=data.group,
    )
    return act_once(request, plan.command, data.key, pictures)


@route("import/encodings", ("gm",))
async def encodings() -> list[Option]:
    return [Option(name, label) for name, label in ENCODINGS.items()]


@route("map/whole", ("gm",))
async def draw_whole(request: ApiRequest, data: JSONBody[OfMap]) -> WholeMap:
    world = scene_of(request).world
    return await to_thread(whole_map, world, named(world.maps.values(), data.of, "map"))


ROUTES = (preview_import, bring_in, encodings, draw_whole)
