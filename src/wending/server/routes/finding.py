"""Finding things: words that were asked for, and gaps in the prep."""

from asyncio import to_thread
from dataclasses import replace
from typing import Annotated

from litestar.params import JSONBody
from msgspec import Meta

from wending.analysis.finding import Finding
from wending.analysis.prep_checks import findings
from wending.engine.rules.arguments import LONGEST_LINE
from wending.server.guard import Call, guest_of, route
from wending.server.messages import Seen
from wending.views.search import Hits, search


class Sought(Seen, frozen=True, kw_only=True):
    text: Annotated[str, Meta(max_length=LONGEST_LINE)]


@route("search", ("gm", "seat"))
async def search_for(request: Call, data: JSONBody[Sought]) -> Hits:
    """It may read the whole log from disk, so it runs in a thread, on the log as it stands."""
    guest = guest_of(request)
    log = guest.room.campaign.history.logs.copy().of(guest.character(data))
    return await to_thread(search, replace(guest.viewpoint(data), log=log), data.text)


@route("checks", ("gm",))
async def check_the_prep(request: Call) -> list[Finding]:
    return await to_thread(findings, guest_of(request).room.campaign.state.world)


ROUTES = (search_for, check_the_prep)
