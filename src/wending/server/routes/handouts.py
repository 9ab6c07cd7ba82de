"""Showing a handout on chosen screens, and fetching its picture. Handouts are no part of history."""

from asyncio import to_thread
from typing import Annotated

from litestar import Response
from litestar.exceptions import NotFoundException
from litestar.params import JSONBody

from wending.app.handouts import taken_down, with_shown
from wending.app.pictures import fit_to_show
from wending.app.tv import followed_group
from wending.app.viewpoints import gm_scene
from wending.engine.rules.arguments import describe, line, paragraph
from wending.engine.rules.command import Denied, derived_id
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import Seen
from wending.views.shapes import Handout, Reply, ShownHandout

LARGEST_HANDOUT = 24 * 2**20

_TITLE = describe("title", Annotated[str, line("Title")])
_TEXT = describe("text", Annotated[str, paragraph("Text")])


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


ROUTES = (show, shown_picture)
