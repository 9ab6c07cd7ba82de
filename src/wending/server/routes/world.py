"""The World screen."""

from asyncio import to_thread
from typing import Annotated

from litestar.params import JSONBody
from msgspec import Meta, Struct

from wending.server.guard import ApiRequest, caller_of, route
from wending.views.lanes import Lanes, lanes

MOST_DAYS = 31


class Days(Struct, frozen=True):
    """A request for a run of days of the calendar."""

    first_day: Annotated[int, Meta(ge=1, le=9_999_999)]
    days: Annotated[int, Meta(ge=1, le=MOST_DAYS)]


@route("lanes", ("gm",))
async def read_lanes(request: ApiRequest, data: JSONBody[Days]) -> Lanes:
    campaign = caller_of(request).served.campaign
    events = campaign.history.timeline.copy().whereabouts()
    return await to_thread(lanes, campaign.state.world, events, data.first_day, data.days)


ROUTES = (read_lanes,)
