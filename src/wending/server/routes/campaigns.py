"""The Campaigns screen: listing, making and opening the campaigns in the user's folder."""

from asyncio import to_thread

from litestar.datastructures import State
from litestar.params import JSONBody

from wending.server.campaign_folder import CampaignList, NewCampaign, campaigns_folder, entries
from wending.server.guard import route
from wending.server.messages import AccessKeyReply, Named
from wending.server.open_campaigns import OpenCampaigns
from wending.server.starters import starters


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


ROUTES = (list_campaigns, new_campaign, open_campaign)
