"""A campaign's file: what is wrong with it, recovering it, and opening a copy of one."""

from asyncio import to_thread
from pathlib import Path
from tempfile import TemporaryDirectory
from time import time

from litestar.params import JSONBody, RawBody
from msgspec import Struct

from wending.app.safekeeping.soundness import copy_of
from wending.engine.rules.command import Denied
from wending.journal.storage.faults import Damaged, file_errors
from wending.server.campaign_folder import campaigns_folder, caption_of, stem_for
from wending.server.guard import ApiRequest, access_key_of, caller_of, route
from wending.server.messages import AccessKeyReply, Named
from wending.server.open_campaigns import OpenCampaigns
from wending.server.recovering import recover, trouble_at
from wending.views.trouble import FileTrouble

LARGEST_CAMPAIGN = 2000 * 2**20


class FileState(Struct, frozen=True):
    """How a campaign's file stands.

    `copied` is the time of the backup or copy that the campaign was made from, in seconds since 1970.

    `is_mine` is whether the caller owns the campaign, and so may recover it.
    """

    trouble: FileTrouble | None
    copied: float | None
    is_mine: bool


class Recovered(Struct, frozen=True):
    """A recovered campaign's key, and a report for the GM. `key` is the owner's."""

    key: str
    report: str


def _callers_file(request: ApiRequest) -> tuple[OpenCampaigns, Path]:
    campaigns: OpenCampaigns = request.app.state.campaigns
    path = campaigns.path_for(access_key_of(request))
    if path is None:
        raise Denied("That link has just been replaced.")
    return campaigns, path


@route("file", ("gm",), unopened=True)
async def file_state(request: ApiRequest) -> FileState:
    campaigns, path = _callers_file(request)
    return FileState(
        trouble_at(campaigns, path),
        campaigns.access_by_path[path].copied,
        "owner" in campaigns.roles(access_key_of(request)),
    )


@route("backups/recover", ("owner",), unopened=True)
async def recover_own(request: ApiRequest) -> Recovered:
    access, report = recover(*_callers_file(request))
    return Recovered(access.gm, report)


@route("backups/keep-file", ("owner",))
async def keep_file(request: ApiRequest) -> FileState:
    """Go on with a file that is behind its last backup."""
    served = caller_of(request).served
    await to_thread(served.backup_schedule.keep_file)
    return FileState(served.backup_schedule.trouble, served.access.copied, is_mine=True)


@route("campaigns/recover", ("host",))
async def recover_any(request: ApiRequest, data: JSONBody[Named]) -> Recovered:
    campaigns: OpenCampaigns = request.app.state.campaigns
    access, report = recover(campaigns, campaigns.path_of(data.id))
    return Recovered(access.gm, report)


@route("campaigns/add", ("host",), request_max_body_size=LARGEST_CAMPAIGN)
async def add_copy(request: ApiRequest, body: RawBody) -> AccessKeyReply:
    """Put a campaign's file in the user's folder, beside any other of its name, and open it."""
    campaigns: OpenCampaigns = request.app.state.campaigns
    with file_errors(Path("That file"), "opened"), TemporaryDirectory() as folder:
        sent = Path(folder, "That file")
        await to_thread(sent.write_bytes, body)
        found = await to_thread(caption_of, sent)
        stem = stem_for(found.name) if found else sent.name
        path = campaigns.free_path(campaigns_folder(), stem)
        try:
            await to_thread(copy_of, sent, path)
        except Damaged as error:
            raise Denied(f"{error.cause} Try another copy.") from None
    return AccessKeyReply(campaigns.open_chosen(path, None if path.stem == stem else time()).gm)


ROUTES = (file_state, recover_own, keep_file, recover_any, add_copy)
