"""The map on show: its drawing tools, pings on it, and the tiles of its picture."""

from asyncio import to_thread
from typing import Annotated

from litestar import Response
from litestar.exceptions import NotFoundException
from litestar.params import JSONBody
from msgspec import Meta

from wending.app.at_home import home_viewpoint
from wending.engine.rules.command import Denied
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import Seen
from wending.views.maps.palette import Palette, Purpose, palette
from wending.views.maps.pings import pointing
from wending.views.maps.presenters import presenter
from wending.views.maps.tiles import TOP_LEVEL
from wending.views.shapes import Ping, Reply


class PaletteFor(Seen, frozen=True, kw_only=True):
    """A request for the GM's drawing tools. What is drawn with them is sent as acts."""

    purpose: Purpose


class Tile(Seen, frozen=True, kw_only=True):
    """A request for 256 pixels of the map's picture, each way.

    They span 4 × 2^`level` squares, and (0, 0) starts at square 0,0. With `at_home`, it is of the map that a goal is
    picked on.
    """

    level: Annotated[int, Meta(ge=0, le=TOP_LEVEL)]
    x: int
    y: int
    at_home: bool = False


class Point(Seen, frozen=True, kw_only=True):
    """A ping at a place on the map. Only the GM can `pull` other screens to it."""

    label: str
    pull: bool = False


@route("palette", ("gm",))
async def tools(request: ApiRequest, data: JSONBody[PaletteFor]) -> Palette:
    return palette(caller_of(request).viewpoint(data), data.purpose)


@route("ping", ("gm", "seat"))
async def ping(request: ApiRequest, data: JSONBody[Point]) -> Reply:
    caller = caller_of(request)
    viewpoint = caller.viewpoint(data)
    scene, land = viewpoint.scene, viewpoint.land
    if land is None or (label := land.label(data.label)) is None:
        raise Denied("That is not a place on the map.")
    if scene.is_from_home:
        raise Denied("Nobody at home would see it. Leave a pin.")
    who = scene.world.characters[scene.by].name if scene.by else "GM"
    signal = Ping(land.id, label, who, pull=data.pull and scene.by is None)
    state = caller.served.campaign.state
    pointed = pointing(state, state.world.groups[scene.group.id], signal, by_gm=viewpoint.is_gm)
    for watcher in list(caller.served.watchers):
        watcher(pointed)
    return Reply()


@route("tile", ("gm", "seat", "screen"))
async def tile(request: ApiRequest, data: JSONBody[Tile]) -> Response[bytes]:
    caller = caller_of(request)
    if data.at_home and caller.role == "screen":
        raise NotFoundException("The TV shows only its group's map.")
    if data.at_home and not caller.poster(data).sees_home(caller.served.campaign.state.world):
        raise NotFoundException("That map is only for those at home.")
    land = (home_viewpoint(caller.served.campaign) if data.at_home else caller.viewpoint(data)).land
    mosaic = presenter(land).mosaic(caller.served.tiles, caller.served.campaign.state.world) if land else None
    if mosaic is None:
        raise NotFoundException("This map has no picture.")
    content = await to_thread(mosaic.webp, data.level, data.x, data.y)
    return Response(content, media_type="image/webp")


ROUTES = (tools, ping, tile)
