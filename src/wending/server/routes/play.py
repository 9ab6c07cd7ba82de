"""Playing: looking, previewing, acting, answering and undoing."""

from asyncio import to_thread
from collections.abc import Callable, Sequence

from litestar.params import JSONBody
from msgspec.structs import replace

from wending.app.viewpoints import LONGEST_SAID, said_to
from wending.engine.rules.command import Command, Denied, derived_id
from wending.journal.records import Entry
from wending.server.guard import Call, guest_of, route
from wending.server.messages import Act, Answer, Look, Named, Page, Try
from wending.server.open_campaigns import Hall
from wending.views.log import log_page
from wending.views.overwriting import require_unchanged
from wending.views.panel import look
from wending.views.parts import Desk, LogPage, Panel, Reply
from wending.views.previews.forecast import Outlook
from wending.views.previews.preview import Preview, preview


def reply(by: str | None, change: Callable[[], Sequence[Entry] | None]) -> Reply:
    try:
        said = " ".join(said_to(by, change() or ()))
    except Denied as denied:
        return Reply(denied.refusal)
    end = said[-LONGEST_SAID:]
    return Reply(said=said if said == end else f"… {end.partition('. ')[2] or end}")


@route("look", ("gm", "seat"))
async def look_at(request: Call, data: JSONBody[Look]) -> Panel:
    return look(guest_of(request).viewpoint(data), data.slot, data.target)


@route("preview", ("gm", "seat"))
async def try_out(request: Call, data: JSONBody[Try]) -> Preview:
    scene = guest_of(request).viewpoint(data).scene
    # A far journey can take a second to rehearse. A scene never changes, so play can go on meanwhile.
    return await to_thread(preview, scene, data.action, data.args, () if scene.by else data.waive)


@route("forecast", ("gm", "seat"))
async def forecast(request: Call, data: JSONBody[Try]) -> Outlook:
    scene = guest_of(request).viewpoint(data).scene
    hall: Hall = request.app.state.hall
    return await hall.forecaster.outlook(scene, data.action, data.args, () if scene.by else data.waive)


@route("log", ("gm", "seat"))
async def read_log(request: Call, data: JSONBody[Page]) -> LogPage:
    return log_page(guest_of(request).viewpoint(data).log, data.page)


@route("act", ("gm", "seat"))
async def act(request: Call, data: JSONBody[Act]) -> Reply:
    guest = guest_of(request)
    by = guest.character(data)
    # Under the sender's own name, so that nobody can take, or try for, another's key.
    command = Command(
        derived_id(by or "", data.key), data.action, data.args, by, None if by else data.group, gm=guest.gm
    )
    campaign, groups = guest.room.campaign, guest.room.campaign.state.world.groups

    def do() -> list[Entry]:
        if data.typed_over and not campaign.knows(command.key):
            require_unchanged(guest.viewpoint(data), data.action, data.args, data.typed_over)
        return campaign.act(command, waive=data.waive)

    done = reply(by, do)
    newest = campaign.history.acts[-1].entries[-1]
    if by is None and newest.command.key == command.key and newest.group not in groups:
        return replace(done, formed=newest.group)
    return done


@route("answer", ("gm", "seat"))
async def answer(request: Call, data: JSONBody[Answer]) -> Reply:
    guest = guest_of(request)
    by = guest.character(data)
    return reply(
        by, lambda: guest.room.campaign.answer(data.question, by, data.faces, data.choice, data.amount, data.values)
    )


@route("cancel", ("gm", "seat"))
async def cancel(request: Call, data: JSONBody[Named]) -> Reply:
    guest = guest_of(request)
    return reply(None, lambda: guest.room.campaign.cancel(data.id, guest.character(data)))


@route("undo", ("gm", "seat"))
async def undo(request: Call, data: JSONBody[Named]) -> Reply:
    guest = guest_of(request)
    return reply(None, lambda: guest.room.campaign.undo(data.id, guest.character(data), guest.gm))


@route("redo", ("gm",))
async def redo(request: Call, data: JSONBody[Named]) -> Reply:
    return reply(None, lambda: guest_of(request).room.campaign.redo(data.id))


@route("desk", ("gm",))
async def set_desk(request: Call, data: JSONBody[Desk]) -> Reply:
    return reply(None, lambda: guest_of(request).room.campaign.set_desk(data))


ROUTES = (look_at, try_out, forecast, read_log, act, answer, cancel, undo, redo, set_desk)
