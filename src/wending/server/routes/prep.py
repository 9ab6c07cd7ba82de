"""Before and beside play: the shelf of campaigns, and the rules."""

from asyncio import to_thread
from typing import Any

from litestar.datastructures import State
from litestar.params import JSONBody
from msgspec import Struct

from wending.analysis.calculator import Calculated, calculate
from wending.engine.rules.scene import Scene
from wending.server.campaign_folder import campaigns_folder, entries, starters
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import AccessKeyReply, CampaignList, Named, NewCampaign
from wending.server.open_campaigns import OpenCampaigns
from wending.views.books import BookView, book_view


class Calculate(Struct, frozen=True):
    book: str
    question: str
    args: dict[str, Any] = {}
    dice: tuple[int, ...] | None = None


def _campaigns(state: State) -> OpenCampaigns:
    campaigns: OpenCampaigns = state.campaigns
    return campaigns


@route("campaigns", ("host",))
async def list_campaigns(state: State) -> CampaignList:
    folder = campaigns_folder()
    return CampaignList(str(folder), await to_thread(entries, folder), list(starters(_campaigns(state).books)))


@route("campaigns/new", ("host",))
async def new_campaign(state: State, data: JSONBody[NewCampaign]) -> AccessKeyReply:
    return AccessKeyReply(_campaigns(state).make(data).access.gm)


@route("campaigns/open", ("host",))
async def open_campaign(state: State, data: JSONBody[Named]) -> AccessKeyReply:
    campaigns = _campaigns(state)
    return AccessKeyReply(campaigns.open(campaigns.path_of(data.id)).access.gm)


@route("rules", ("gm",))
async def rules(request: ApiRequest) -> list[BookView]:
    campaign = caller_of(request).served.campaign
    scene = Scene(campaign.books, campaign.state)
    order = [*(book for book in scene.listed if not book.always), *campaign.books.values()]
    return [book_view(scene, book) for book in dict.fromkeys(order)]


@route("calc", ("gm",))
async def calc(request: ApiRequest, data: JSONBody[Calculate]) -> Calculated:
    campaign = caller_of(request).served.campaign
    return calculate(campaign.books, data.book, data.question, data.args, data.dice, campaign.state.world.settings)


ROUTES = (list_campaigns, new_campaign, open_campaign, rules, calc)
