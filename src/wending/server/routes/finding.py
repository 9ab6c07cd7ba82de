"""Finding things: words that were asked for, what the log mentions, and gaps in the prep."""

from asyncio import to_thread
from dataclasses import replace
from typing import Annotated

from litestar.params import JSONBody
from msgspec import Meta, Struct

from wending.analysis.finding import Finding
from wending.analysis.prep_checks import findings
from wending.engine.rules.arguments import LONGEST_LINE
from wending.engine.widgets.notes import Link
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import Seen
from wending.views.notes.links import Linker
from wending.views.search.results import search
from wending.views.search.shapes import Hits

MOST_MENTIONS = 200

Words = Annotated[str, Meta(max_length=LONGEST_LINE)]
Mentions = Annotated[tuple[Words, ...], Meta(max_length=MOST_MENTIONS)]


class SearchRequest(Seen, frozen=True, kw_only=True):
    """Words to find. `picked` is the label of the place that is picked on the map, if one is."""

    text: Words
    picked: Words = ""


class Mentioned(Seen, frozen=True, kw_only=True):
    """What the lines of a log mention: in sentences that players were `told`, and in `secret` ones."""

    told: Mentions = ()
    secret: Mentions = ()


class MentionLinks(Struct, frozen=True):
    """The link for each of those mentions that has one."""

    told: dict[str, Link]
    secret: dict[str, Link]


@route("search", ("gm", "seat"))
async def search_for(request: ApiRequest, data: JSONBody[SearchRequest]) -> list[Hits]:
    """Search everything. That may read the whole log from disk, so it runs in a thread, on a copy."""
    caller = caller_of(request)
    log = caller.served.campaign.history.logs.copy().of(caller.character(data))
    return await to_thread(search, replace(caller.viewpoint(data), log=log), data.text, data.picked)


@route("mentions", ("gm", "seat"))
async def link_mentions(request: ApiRequest, data: JSONBody[Mentioned]) -> MentionLinks:
    viewpoint = caller_of(request).viewpoint(data)
    return MentionLinks(Linker(viewpoint).links(data.told), Linker(viewpoint, secret=True).links(data.secret))


@route("checks", ("gm",))
async def check_the_prep(request: ApiRequest) -> list[Finding]:
    return await to_thread(findings, caller_of(request).served.campaign.state.world)


ROUTES = (search_for, link_mentions, check_the_prep)
