"""Playing: looking, previewing, acting, answering and undoing."""

from asyncio import to_thread
from collections.abc import Callable, Sequence

from litestar.params import JSONBody
from msgspec.structs import replace

from wending.app.viewpoints import LONGEST_SAID, said_to
from wending.engine.rules.command import Command, Denied, derived_id
from wending.journal.records import Entry
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import Act, Answer, Look, Named, Page, Try
from wending.server.open_campaigns import OpenCampaigns
from wending.server.table_first import right_of_way, unless_overtaken, worked_out
from wending.views.log import log_page
from wending.views.notes.parsing import plain
from wending.views.overwriting import require_unchanged
from wending.views.panel import look
from wending.views.previews.forecast import ForecastComparison
from wending.views.previews.preview import Preview, preview
from wending.views.shapes import GmSwitches, LogPage, Panel, Reply


def reply(by: str | None, change: Callable[[], Sequence[Entry] | None]) -> Reply:
    """Make a change, and give what it told the sender, cut to its last sentences, or its refusal."""
    try:
        with right_of_way():
            said = " ".join(map(plain, said_to(by, change() or ())))
    except Denied as denied:
        return Reply(denied.refusal)
    if len(said) <= LONGEST_SAID:
        return Reply(said=said)
    end = said[-LONGEST_SAID:]
    whole_sentences = end.partition(". ")[2]
    return Reply(said=f"… {whole_sentences or end}")


@route("look", ("gm", "seat"))
async def look_at(request: ApiRequest, data: JSONBody[Look]) -> Panel:
    return look(caller_of(request).viewpoint(data), data.slot, data.target)


@route("preview", ("gm", "seat"))
async def try_out(request: ApiRequest, data: JSONBody[Try]) -> Preview:
    scene = caller_of(request).viewpoint(data).scene
    # A far journey can take a second to rehearse. A scene never changes, so play can go on meanwhile.
    return await to_thread(preview, scene, data.action, data.args, () if scene.by else data.waive)


@route("forecast", ("gm", "seat"))
async def forecast(request: ApiRequest, data: JSONBody[Try]) -> ForecastComparison:
    scene = caller_of(request).viewpoint(data).scene
    campaigns: OpenCampaigns = request.app.state.campaigns
    return await campaigns.forecaster.comparison(scene, data.action, data.args, () if scene.by else data.waive)


@route("log", ("gm", "seat"))
async def read_log(request: ApiRequest, data: JSONBody[Page]) -> LogPage:
    return log_page(caller_of(request).viewpoint(data).log, data.page)


@route("act", ("gm", "seat"))
async def act(request: ApiRequest, data: JSONBody[Act]) -> Reply:
    caller = caller_of(request)
    by = caller.character(data)
    # Under the sender's own name, so that nobody can take, or try for, another's key.
    command = Command(
        derived_id(by or "", data.key), data.action, data.args, by, None if by else data.group, gm=caller.gm
    )
    campaign = caller.served.campaign
    try:
        command = await caller.served.drafted(command)
        batch = await worked_out(campaign, command, data.waive)
    except Denied as denied:
        return Reply(denied.refusal)

    def do() -> list[Entry]:
        if data.typed_over and not campaign.knows(command.key):
            require_unchanged(caller.viewpoint(data), data.action, data.args, data.typed_over)
        return campaign.settle(batch) if batch else campaign.act(command, waive=data.waive)

    groups = campaign.state.world.groups
    done = reply(by, do)
    newest = campaign.history.acts[-1].entries[-1]
    if by is None and newest.command.key == command.key and newest.group not in groups:
        return replace(done, formed=newest.group)
    return done


@route("answer", ("gm", "seat"))
async def answer(request: ApiRequest, data: JSONBody[Answer]) -> Reply:
    caller = caller_of(request)
    by = caller.character(data)
    return reply(
        by, lambda: caller.served.campaign.answer(data.question, by, data.faces, data.choice, data.amount, data.values)
    )


@route("cancel", ("gm", "seat"))
async def cancel(request: ApiRequest, data: JSONBody[Named]) -> Reply:
    caller = caller_of(request)
    return reply(None, lambda: caller.served.campaign.cancel(data.id, caller.character(data)))


@route("undo", ("gm", "seat"))
async def undo(request: ApiRequest, data: JSONBody[Named]) -> Reply:
    caller = caller_of(request)
    campaign, by = caller.served.campaign, caller.character(data)
    try:
        strike = await unless_overtaken(campaign, lambda: campaign.striking(data.id, by)) if by else None
    except Denied as denied:
        return Reply(denied.refusal)
    return reply(None, lambda: campaign.undo(data.id, by, caller.gm, strike))


@route("redo", ("gm",))
async def redo(request: ApiRequest, data: JSONBody[Named]) -> Reply:
    return reply(None, lambda: caller_of(request).served.campaign.redo(data.id))


@route("desk", ("gm",))
async def set_switches(request: ApiRequest, data: JSONBody[GmSwitches]) -> Reply:
    return reply(None, lambda: caller_of(request).served.campaign.set_switches(data))


ROUTES = (look_at, try_out, forecast, read_log, act, answer, cancel, undo, redo, set_switches)
