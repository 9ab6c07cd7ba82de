"""The World screen."""

from asyncio import to_thread
from typing import Annotated

from litestar.params import JSONBody
from msgspec import Meta, Struct

from wending.engine.model.feature import Place
from wending.engine.rules.arguments import LONGEST_LINE
from wending.generation.campaign.factions import OfferedPlan, offered_plan
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.routes.prep.map_keys import OfMap
from wending.server.uploads import scene_of
from wending.views.factions.choices import FactionChoices, faction_choices
from wending.views.factions.outlook import FactionOutlook, outlooks
from wending.views.factions.territory import Territory, territories
from wending.views.lanes import Lanes, lanes

MOST_COLUMNS = 31
LONGEST_SPAN = 7


class Days(Struct, frozen=True):
    """A request for a run of the calendar: so many `columns`, each with a `span` of days."""

    first_day: Annotated[int, Meta(ge=1, le=9_999_999)]
    columns: Annotated[int, Meta(ge=1, le=MOST_COLUMNS)]
    span: Annotated[int, Meta(ge=1, le=LONGEST_SPAN)] = 1


class StepsWanted(Struct, frozen=True):
    """A request for steps towards a goal. With no `seat`, one is found, `on` the map with that id if it has hexes."""

    goal: Annotated[str, Meta(max_length=LONGEST_LINE)]
    seed: Annotated[str, Meta(max_length=LONGEST_LINE)]
    seat: Place | None = None
    on: str = ""


@route("lanes", ("gm",))
async def read_lanes(request: ApiRequest, data: JSONBody[Days]) -> Lanes:
    campaign = caller_of(request).served.campaign
    events = campaign.history.timeline.copy().whereabouts()
    return await to_thread(lanes, campaign.state.world, events, data.first_day, data.columns, data.span)


@route("factions", ("gm",))
async def read_factions(request: ApiRequest) -> list[FactionOutlook]:
    return await to_thread(outlooks, scene_of(request).world)


@route("factions/territory", ("gm",))
async def read_territory(request: ApiRequest, data: JSONBody[OfMap]) -> list[Territory]:
    return await to_thread(territories, scene_of(request).world, data.of)


@route("factions/choices", ("gm",))
async def read_choices(request: ApiRequest) -> FactionChoices:
    return await to_thread(faction_choices, scene_of(request).world)


@route("factions/steps", ("gm",))
async def offer_steps(request: ApiRequest, data: JSONBody[StepsWanted]) -> OfferedPlan:
    return await to_thread(offered_plan, scene_of(request).world, data.goal, data.seat, data.on, data.seed)


ROUTES = (read_lanes, read_factions, read_territory, read_choices, offer_steps)
