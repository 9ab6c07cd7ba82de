"""Finding things: words that were asked for, and gaps in the prep."""

from asyncio import to_thread
from dataclasses import replace
from typing import Annotated

from litestar.params import JSONBody
from msgspec import Meta

from wending.analysis.finding import Finding
from wending.analysis.prep_checks import findings
from wending.engine.rules.arguments import LONGEST_LINE
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import Seen
from wending.views.search import Hits, search


class SearchRequest(Seen, frozen=True, kw_only=True):
    text: Annotated[str, Meta(max_length=LONGEST_LINE)]


@route("search", ("gm", "seat"))
async def search_for(request: ApiRequest, data: JSONBody[SearchRequest]) -> Hits:
    """Search places, notes and the log. That may read the whole log from disk, so it runs in a thread, on a copy."""
    caller = caller_of(request)
    log = caller.served.campaign.history.logs.copy().of(caller.character(data))
    return await to_thread(search, replace(caller.viewpoint(data), log=log), data.text)


@route("checks", ("gm",))
async def check_the_prep(request: ApiRequest) -> list[Finding]:
    return await to_thread(findings, caller_of(request).served.campaign.state.world)


ROUTES = (search_for, check_the_prep)
