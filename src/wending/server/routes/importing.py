"""Importing a map, and seeing it first. Files are read off the event loop, so that play goes on meanwhile."""

from asyncio import to_thread

from litestar.params import JSONBody
from msgspec.structs import replace

from wending.app import imports
from wending.app.pictures import reduced
from wending.engine.answers import NoSurprises
from wending.engine.command import Denied, derived_id
from wending.engine.draft import HexMapDraft
from wending.engine.rulebook import Books
from wending.engine.run import Done, Waiting, run
from wending.engine.state import State
from wending.engine.world import AnyMap, World
from wending.formats.reading import MOST_BYTES
from wending.maps.hexes import Fog, HexMap
from wending.maps.layer import Layer
from wending.maps.zones import ZoneMap
from wending.server.guard import Call, guest_of, route
from wending.server.messages import ImportPreview, PreviewPicture, Upload
from wending.server.routes.play import reply
from wending.views.land import chunks, map_info, markers
from wending.views.parts import Reply
from wending.views.vantage import Seeing

LARGEST_UPLOAD = MOST_BYTES * 3 // 2
"""With room for base64."""


@route("import/preview", ("gm",), request_max_body_size=LARGEST_UPLOAD)
async def preview_import(request: Call, data: JSONBody[Upload]) -> ImportPreview:
    campaign = guest_of(request).room.campaign
    return await to_thread(_preview, campaign.books, campaign.state, data)


def _preview(books: Books, state: State, upload: Upload) -> ImportPreview:
    """The real import, run and not kept."""
    imported = imports.read(upload.content, upload.filename, upload.words, upload.name, upload.kind)
    outcome = run(books, state, imports.adding(imported), NoSurprises())
    if not isinstance(outcome, Done):
        raise Denied("The import would have to wait." if isinstance(outcome, Waiting) else outcome.reason)
    world, picture = outcome.state.world, imported.picture
    land = next(each for id, each in world.maps.items() if id not in state.world.maps)
    seeing = Seeing(world, _all_of(land))
    return ImportPreview(
        replace(map_info(land), id=derived_id(upload.filename)),
        chunks(land, seeing),
        markers(land, seeing),
        imports.summary(imported),
        None if isinstance(imported.draft, HexMapDraft) else imported.draft.arrival or None,
        PreviewPicture(reduced(picture), picture.width, picture.height) if picture else None,
        imported.words,
        list(world.terrain_types()),
        imported.skipped,
    )


def _all_of(land: AnyMap) -> World:
    """A world that knows the whole of this map's ground, so that it is drawn with no fog."""
    if isinstance(land, HexMap):
        land = replace(land, fog=Layer[Fog]().put((cell, "visited") for cell, _ in land.hexes.items()))
    elif isinstance(land, ZoneMap):
        land = replace(land, zones=tuple(replace(zone, fog="visited") for zone in land.zones))
    return World(maps={land.id: land})


@route("import", ("gm",), request_max_body_size=LARGEST_UPLOAD)
async def bring_in(request: Call, data: JSONBody[Upload]) -> Reply:
    imported = await to_thread(imports.read, data.content, data.filename, data.words, data.name, data.kind)
    pictures = await to_thread(imports.pictures, imported)
    command = imports.adding(imported, data.start, data.group, data.entrance)
    keyed = replace(command, key=derived_id("", data.key)) if data.key else command
    return reply(None, lambda: guest_of(request).room.campaign.act(keyed, pictures=pictures))


ROUTES = (preview_import, bring_in)
