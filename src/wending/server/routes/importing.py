"""Importing a file, and seeing it first. Files are read off the event loop, so that play goes on meanwhile."""

from asyncio import to_thread
from collections.abc import Sequence

from litestar.params import JSONBody
from msgspec import Struct

from wending.app.importing import imports
from wending.app.importing.editions import Edition, editions, matched
from wending.app.importing.previews import (
    CharacterPreview,
    MapPreview,
    Recognised,
    WholeMap,
    character_preview,
    map_preview,
    whole_map,
)
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.scene import Scene, named
from wending.engine.widgets.vocabulary import Option
from wending.formats.imported import ImportedCharacter, ImportedMap, Kind
from wending.formats.source import ENCODINGS
from wending.server.guard import Call, guest_of, route
from wending.server.routes.keys import OfMap
from wending.server.uploads import LARGEST_MAP_UPLOAD, act_once, scene_of
from wending.views.parts import Reply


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


def _at_hand(request: Call, upload: FileUpload) -> tuple[Scene, list[Edition]]:
    campaign = guest_of(request).room.campaign
    group = upload.group if upload.group in campaign.state.world.groups else None
    return Scene(campaign.books, campaign.state, group=group), editions(campaign.history)


@route("import/preview", ("gm",), request_max_body_size=LARGEST_MAP_UPLOAD)
async def preview_import(request: Call, data: JSONBody[FileUpload]) -> MapPreview | CharacterPreview | Recognised:
    return await to_thread(_preview, *_at_hand(request, data), data)


def _preview(scene: Scene, among: Sequence[Edition], upload: FileUpload) -> MapPreview | CharacterPreview | Recognised:
    try:
        found = imports.look_into(
            upload.content, upload.filename, upload.words, upload.name, upload.kind, upload.encoding
        )
    except imports.InDoubt as doubt:
        return Recognised(doubt.could_be, surely=False)
    if isinstance(found, ImportedMap):
        return map_preview(scene, *matched(found, upload.content, upload.filename, among, upload.update), among)
    return character_preview(scene, found) if isinstance(found, ImportedCharacter) else Recognised((found,))


@route("import", ("gm",), request_max_body_size=LARGEST_MAP_UPLOAD)
async def bring_in(request: Call, data: JSONBody[FileUpload]) -> Reply:
    found = await to_thread(
        imports.look_into, data.content, data.filename, data.words, data.name, data.kind, data.encoding
    )
    pictures = await to_thread(imports.pictures, found) if isinstance(found, ImportedMap) else []
    # From here on nothing is awaited, so that a map cannot be updated from a copy that is no longer its last.
    scene, among = _at_hand(request, data)
    if isinstance(found, ImportedMap):
        command = _for_a_map(found, among, data)
    elif isinstance(found, ImportedCharacter):
        command = imports.enlisting(scene, found)
    else:
        raise Denied(f"{data.filename} is a {found}, which has a route of its own.")
    return act_once(request, command, data.key, pictures)


def _for_a_map(found: ImportedMap, among: Sequence[Edition], upload: FileUpload) -> Command:
    found, edition = matched(found, upload.content, upload.filename, among, upload.update or "")
    if edition:
        return edition.updating(found, upload.group)
    return imports.adding(found, upload.start, upload.group, upload.entrance)


@route("import/encodings", ("gm",))
async def encodings() -> list[Option]:
    return [Option(name, label) for name, label in ENCODINGS.items()]


@route("map/whole", ("gm",))
async def draw_whole(request: Call, data: JSONBody[OfMap]) -> WholeMap:
    world = scene_of(request).world
    return await to_thread(whole_map, world, named(world.maps.values(), data.of, "map"))


ROUTES = (preview_import, bring_in, encodings, draw_whole)
