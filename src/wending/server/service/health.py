"""The health check, for whatever watches over a server that is always on."""

from litestar import Response, get
from litestar.datastructures import State
from msgspec import Struct

from wending.server.guard import ANYONE
from wending.server.open_campaigns import OpenCampaigns


class Health(Struct, frozen=True):
    """Whether every open campaign's file is sound and backed up. Anyone may ask, so `troubles` has only their kinds."""

    ok: bool
    troubles: list[str]


@get("/health", opt={"roles": ANYONE})
async def health(state: State) -> Response[Health]:
    """Say how the server is. The thread that plays answers, so a server that is stuck does not."""
    campaigns: OpenCampaigns = state.campaigns
    troubles = sorted({trouble.kind for each in campaigns.served if (trouble := each.backup_schedule.trouble)})
    return Response(Health(not troubles, [*troubles]), status_code=503 if troubles else 200)
