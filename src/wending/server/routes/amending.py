"""Amending the past: the form for an entry, a preview, and taking it one way or the other."""

from asyncio import to_thread
from contextlib import suppress
from typing import Literal

from litestar.params import JSONBody
from msgspec import Struct
from msgspec.structs import replace

from wending.app.amending.amendment import Amendment, amended_key, first_entry
from wending.app.amending.applying import adjustment, recalculate
from wending.app.amending.campaign_copy import Amendable, CampaignCopy
from wending.app.amending.preview import preview_amendment
from wending.app.amending.replay import Replay
from wending.app.dice_roller import seeded_die
from wending.app.viewpoints import said_to
from wending.engine.rules.command import Denied, derived_id
from wending.engine.rules.scene import Scene
from wending.journal.records import Entry
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.routes.play import reply
from wending.views.previews.amend_form import AmendForm, amend_form
from wending.views.previews.amendment_diff import AmendmentPreview
from wending.views.shapes import Reply


class LogEntry(Struct, frozen=True):
    """A request about the entry with this number in the GM's log."""

    entry: int


class Amend(Struct, frozen=True):
    """An amendment, and the way in which the GM has chosen to take it."""

    amendment: Amendment
    way: Literal["recalculate", "adjust"]


def _as_the_gms(amendment: Amendment) -> Amendment:
    return replace(amendment, key=derived_id("", amendment.key))


def _replay(campaign: Amendable, amendment: Amendment) -> Replay:
    """Replay an amendment. New dice follow from its key, so what is taken is what was previewed."""
    return Replay(campaign.books, campaign.history, amendment, seeded_die(amendment.key))


def _preview(campaign: Amendable, amendment: Amendment) -> AmendmentPreview:
    try:
        return preview_amendment(campaign, _replay(campaign, amendment), amendment.key)
    except Denied as denied:
        return AmendmentPreview(amended_key(campaign.history, amendment), denied.refusal)


@route("amend/form", ("gm",))
async def form(request: ApiRequest, data: JSONBody[LogEntry]) -> AmendForm:
    campaign = caller_of(request).served.campaign
    index, first = first_entry(campaign.history, data.entry)
    then = Scene(campaign.books, campaign.history.state_before(index), group=first.command.group)
    return amend_form(then, first.command, " ".join(said_to(None, campaign.history.acts[index].entries)))


@route("amend/preview", ("gm",))
async def preview(request: ApiRequest, data: JSONBody[Amendment]) -> AmendmentPreview:
    served = caller_of(request).served
    async with served.replaying:
        return await to_thread(_preview, CampaignCopy.of(served.campaign), _as_the_gms(data))


@route("amend", ("gm",))
async def amend(request: ApiRequest, data: JSONBody[Amend]) -> Reply:
    caller, amendment = caller_of(request), _as_the_gms(data.amendment)
    async with caller.served.replaying:
        copy, ready = CampaignCopy.of(caller.served.campaign), None
        with suppress(Denied):  # It is tried again below, where a refusal becomes the reply.
            ready = await to_thread(_replay, copy, amendment)
    campaign = caller.served.campaign

    def take() -> list[Entry]:
        if campaign.knows(amendment.key):
            return []
        # If play has gone on meanwhile, the table must now wait, or a busy one could never be amended.
        replay = ready if ready and copy.has_the_history_of(campaign) else _replay(campaign, amendment)
        if data.way == "adjust":
            return campaign.act(adjustment(campaign, replay, amendment.key, caller.gm))
        return [recalculate(campaign, replay, amendment.key, caller.gm)]

    return reply(None, take)


ROUTES = (form, preview, amend)
