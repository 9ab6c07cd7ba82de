"""Recaps, a phone's story and the places touched. Each goes through history again, so it runs in a thread."""

from asyncio import to_thread
from typing import Literal

from litestar import Response
from litestar.params import JSONBody

from wending.app.recaps import Recaps
from wending.app.viewpoints import gm_scene
from wending.engine.knowledge.home import waits_at_home
from wending.engine.rules.command import Denied
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import Seen
from wending.views.recap.lately import lately, recent_stretch
from wending.views.recap.markdown import markdown
from wending.views.recap.page import page
from wending.views.recap.shapes import Lately, Recap, Restocking
from wending.views.recap.story import LATEST


class WhichRecap(Seen, frozen=True, kw_only=True):
    """A request for a recap.

    `evening` is a number, 0 for the whole story, or -1 for the latest. A seat gets only its character's own.

    The GM gets the truth about every group, or with `safe_for` what the group of that id knows.

    Anyone at home, and the GM, may instead ask for the story of an `outing` that has come home.
    """

    evening: int = LATEST
    safe_for: str | None = None
    outing: str | None = None


class WhichRecapFile(WhichRecap, frozen=True, kw_only=True):
    """A request for a recap as a file to download."""

    form: Literal["markdown", "page"]


async def _recap(request: ApiRequest, data: WhichRecap, *, drawn: bool) -> Recap:
    caller = caller_of(request)
    mind, recaps = caller.character(data), Recaps(caller.served.campaign, drawn=drawn)
    if data.outing:
        if mind and not waits_at_home(caller.served.campaign.state.world, mind):
            raise Denied("That story is told at home.")
        return await to_thread(recaps.of_outing, data.outing)
    if mind is None and data.safe_for:
        mind = recaps.group_named(data.safe_for)
    if mind:
        return await to_thread(recaps.for_players, mind, data.evening)
    return await to_thread(
        recaps.for_gm, data.evening, counted_by=gm_scene(caller.served.campaign, data.group).group_id
    )


@route("recap", ("gm", "seat"))
async def read_recap(request: ApiRequest, data: JSONBody[WhichRecap]) -> Recap:
    return await _recap(request, data, drawn=True)


@route("recap/file", ("gm", "seat"))
async def recap_file(request: ApiRequest, data: JSONBody[WhichRecapFile]) -> Response[bytes]:
    recap = await _recap(request, data, drawn=data.form == "page")
    text = page(recap) if data.form == "page" else markdown(recap)
    return Response(text.encode(), media_type="application/octet-stream")


@route("story", ("gm", "seat"))
async def read_story(request: ApiRequest, data: JSONBody[Seen]) -> Lately:
    caller = caller_of(request)
    if (mind := caller.character(data)) is None:
        return Lately([], "", up_to_date=False)
    history = caller.served.campaign.history
    return await to_thread(lately, mind, recent_stretch(history.timeline, history.logs, mind))


@route("restocking", ("gm",))
async def places_touched(request: ApiRequest, data: JSONBody[Seen]) -> Restocking:
    campaign = caller_of(request).served.campaign
    return await to_thread(Recaps(campaign).restocking, gm_scene(campaign, data.group).group_id)


ROUTES = (read_recap, recap_file, read_story, places_touched)
