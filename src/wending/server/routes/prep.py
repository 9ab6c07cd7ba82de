"""Before and beside play: the shelf of campaigns, the rules, and importing."""

from litestar.datastructures import State
from litestar.params import JSONBody
from msgspec.structs import replace

from wending.analysis.calculator import Calculated, calculate
from wending.app import imports
from wending.engine.answers import NoSurprises
from wending.engine.command import Denied, derived_id
from wending.engine.run import Done, Waiting, run
from wending.engine.scene import Scene
from wending.engine.world import World
from wending.formats.reading import MOST_BYTES
from wending.maps.hexes import Fog
from wending.maps.layer import Layer
from wending.server.guard import Call, guest_of, route
from wending.server.hall import Hall
from wending.server.messages import Calculate, ImportPreview, Key, Named, NewCampaign, Shelf, Upload
from wending.server.routes.play import reply
from wending.views.books import book_view
from wending.views.hex_map import chunks, map_info, markers
from wending.views.parts import BookView, Reply

LARGEST_UPLOAD = MOST_BYTES * 3 // 2
"""With room for base64."""


def _hall(state: State) -> Hall:
    hall: Hall = state.hall
    return hall


@route("campaigns", ("host",))
async def campaigns(state: State) -> Shelf:
    return _hall(state).shelf()


@route("campaigns/new", ("host",))
async def new_campaign(state: State, data: JSONBody[NewCampaign]) -> Key:
    return Key(_hall(state).make(data).door.gm)


@route("campaigns/open", ("host",))
async def open_campaign(state: State, data: JSONBody[Named]) -> Key:
    return Key(_hall(state).open(data.id).door.gm)


@route("rules", ("gm",))
async def rules(request: Call) -> list[BookView]:
    campaign = guest_of(request).room.campaign
    scene = Scene(campaign.books, campaign.state)
    order = [*(book for book in scene.listed if not book.always), *campaign.books.values()]
    return [book_view(scene, book) for book in dict.fromkeys(order)]


@route("calc", ("gm",))
async def calc(request: Call, data: JSONBody[Calculate]) -> Calculated:
    campaign = guest_of(request).room.campaign
    return calculate(campaign.books, data.book, data.question, data.args, data.dice, campaign.state.world.settings)


@route("import/preview", ("gm",), request_max_body_size=LARGEST_UPLOAD)
async def preview_import(request: Call, data: JSONBody[Upload]) -> ImportPreview:
    """The real import, run and not kept."""
    campaign = guest_of(request).room.campaign
    imported = imports.read(data.content, data.filename, data.words, data.name)
    outcome = run(campaign.books, campaign.state, imports.adding(imported), NoSurprises())
    if not isinstance(outcome, Done):
        raise Denied("The import would have to wait." if isinstance(outcome, Waiting) else outcome.reason)
    world = outcome.state.world
    land = [*world.maps.values()][-1]
    return ImportPreview(
        replace(map_info(land), id=derived_id(data.filename)),
        chunks(world, land, Layer[Fog]().put((cell, "visited") for cell, _ in land.hexes.items()), land.hexes.chunks),
        markers(world, land, World()),
        len(imported.draft.hexes),
        imported.words,
        list(world.terrain_types()),
        imported.skipped,
    )


@route("import", ("gm",), request_max_body_size=LARGEST_UPLOAD)
async def bring_in(request: Call, data: JSONBody[Upload]) -> Reply:
    command = imports.adding(imports.read(data.content, data.filename, data.words, data.name), data.start, data.group)
    keyed = replace(command, key=derived_id("", data.key)) if data.key else command
    return reply(None, lambda: guest_of(request).room.campaign.act(keyed))


ROUTES = (campaigns, new_campaign, open_campaign, rules, calc, preview_import, bring_in)
