"""Pointing at the map, showing things on chosen screens, and fetching pictures. None is part of history."""

from asyncio import to_thread
from typing import Annotated

from litestar import Response
from litestar.exceptions import NotFoundException
from litestar.params import JSONBody
from msgspec import Meta

from wending.app.handouts import taken_down, with_shown
from wending.app.pictures import fit_to_show
from wending.app.tv import followed_group
from wending.app.viewpoints import gm_scene
from wending.engine.rules.arguments import describe, line, paragraph
from wending.engine.rules.command import Denied, derived_id
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import Seen
from wending.views.maps.pings import pointing
from wending.views.maps.presenters import presenter
from wending.views.maps.tiles import TOP_LEVEL
from wending.views.parts import Handout, Ping, Reply, ShownHandout

LARGEST_HANDOUT = 24 * 2**20

_TITLE = describe("title", Annotated[str, line("Title")])
_TEXT = describe("text", Annotated[str, paragraph("Text")])


class Tile(Seen, frozen=True, kw_only=True):
    """256 pixels of the map's picture, each way. They span 4 × 2^`level` squares, and (0, 0) starts at square 0,0."""

    level: Annotated[int, Meta(ge=0, le=TOP_LEVEL)]
    x: int
    y: int


class Point(Seen, frozen=True, kw_only=True):
    """Only the GM can `pull`."""

    label: str
    pull: bool = False


class Show(Seen, frozen=True, kw_only=True):
    """A handout, and the screens to put it on.

    `picture` is in base64. With no `characters` and no `tv`, what the group is shown is taken down.
    """

    key: str
    title: str = ""
    text: str = ""
    picture: bytes | None = None
    characters: tuple[str, ...] = ()
    tv: bool = False


@route("ping", ("gm", "seat"))
async def ping(request: ApiRequest, data: JSONBody[Point]) -> Reply:
    caller = caller_of(request)
    viewpoint = caller.viewpoint(data)
    scene, land = viewpoint.scene, viewpoint.land
    if land is None or (label := land.label(data.label)) is None:
        raise Denied("That is not a place on the map.")
    who = scene.world.characters[scene.by].name if scene.by else "GM"
    signal = Ping(land.id, label, who, pull=data.pull and scene.by is None)
    state = caller.served.campaign.state
    pointed = pointing(state, state.world.groups[scene.group.id], signal, by_gm=viewpoint.switches is not None)
    for watcher in list(caller.served.watchers):
        watcher(pointed)
    return Reply()


@route("show", ("gm",), request_max_body_size=LARGEST_HANDOUT)
async def show(request: ApiRequest, data: JSONBody[Show]) -> Reply:
    """Show a handout. With nobody to show it to, it takes down what is shown to the sender's group."""
    campaign = caller_of(request).served.campaign
    group = gm_scene(campaign, data.group).group
    if not (data.characters or data.tv):
        tv = followed_group(campaign.history, campaign.switches.screen) == group.id
        campaign.set_shown_handouts(taken_down(campaign.shown_handouts, group, tv=tv))
        return Reply()
    title, text = _TITLE.read(data.title), _TEXT.read(data.text)
    if not (text or data.picture):
        raise Denied("Give some text or a picture to show.")
    if any(id not in campaign.state.world.characters for id in data.characters):
        raise Denied("One of those characters is no longer in the campaign.")
    picture = await to_thread(fit_to_show, data.picture) if data.picture else None
    handout = Handout(derived_id(data.key), title, text, picture[0] if picture else None)
    campaign.set_shown_handouts(
        with_shown(campaign.shown_handouts, ShownHandout(handout, data.characters, data.tv, group.id)), picture
    )
    return Reply()


@route("picture", ("gm", "seat", "screen"))
async def shown_picture(request: ApiRequest, data: JSONBody[Seen]) -> Response[bytes]:
    caller = caller_of(request)
    handout = caller.viewpoint(data).handout
    if handout is None or handout.picture is None:
        raise NotFoundException("No picture is being shown.")
    return Response(caller.served.campaign.store.picture(handout.picture), media_type="image/webp")


@route("tile", ("gm", "seat", "screen"))
async def tile(request: ApiRequest, data: JSONBody[Tile]) -> Response[bytes]:
    caller = caller_of(request)
    land = caller.viewpoint(data).land
    mosaic = presenter(land).mosaic(caller.served.tiles, caller.served.campaign.state.world) if land else None
    if mosaic is None:
        raise NotFoundException("This map has no picture.")
    content = await to_thread(mosaic.webp, data.level, data.x, data.y)
    return Response(content, media_type="image/webp")


ROUTES = (ping, show, shown_picture, tile)
