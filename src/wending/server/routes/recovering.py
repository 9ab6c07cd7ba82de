"""A campaign's file: what is wrong with it, recovering it, and opening a copy of one."""

from asyncio import to_thread
from pathlib import Path
from tempfile import TemporaryDirectory
from time import time

from litestar.params import JSONBody, RawBody
from msgspec import Struct

from wending.app.safekeeping.soundness import copy_of
from wending.engine.rules.command import Denied
from wending.journal.storage.faults import Damaged, plainly
from wending.server.guard import Call, guest_of, key_of, route
from wending.server.messages import Key, Named
from wending.server.open_campaigns import Hall
from wending.server.recovering import recover, trouble_at
from wending.server.shelf import caption_of, shelf_folder, stem_for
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


def _callers_file(request: Call) -> tuple[Hall, Path]:
    hall: Hall = request.app.state.hall
    path = hall.path_for(key_of(request))
    if path is None:
        raise Denied("That link has just been replaced.")
    return hall, path


@route("file", ("gm",), unopened=True)
async def file_state(request: Call) -> FileState:
    hall, path = _callers_file(request)
    return FileState(trouble_at(hall, path), hall.doors[path].copied, "owner" in hall.roles(key_of(request)))


@route("backups/recover", ("owner",), unopened=True)
async def recover_own(request: Call) -> Recovered:
    door, report = recover(*_callers_file(request))
    return Recovered(door.gm, report)


@route("backups/keep-file", ("owner",))
async def keep_file(request: Call) -> FileState:
    """Go on with a file that is behind its last backup."""
    room = guest_of(request).room
    await to_thread(room.keeper.keep_file)
    return FileState(room.keeper.trouble, room.door.copied, is_mine=True)


@route("campaigns/recover", ("host",))
async def recover_any(request: Call, data: JSONBody[Named]) -> Recovered:
    hall: Hall = request.app.state.hall
    door, report = recover(hall, hall.path_of(data.id))
    return Recovered(door.gm, report)


@route("campaigns/add", ("host",), request_max_body_size=LARGEST_CAMPAIGN)
async def add_copy(request: Call, body: RawBody) -> Key:
    """Put a campaign's file on the shelf, beside any other of its name, and open it."""
    hall: Hall = request.app.state.hall
    with plainly(Path("That file"), "opened"), TemporaryDirectory() as folder:
        await to_thread((sent := Path(folder, "That file")).write_bytes, body)
        found = await to_thread(caption_of, sent)
        stem = stem_for(found.name) if found else sent.name
        try:
            await to_thread(copy_of, sent, path := hall.free_path(shelf_folder(), stem))
        except Damaged as error:
            raise Denied(f"{error.cause} Try another copy.") from None
    return Key(hall.open_chosen(path, None if path.stem == stem else time()).gm)


ROUTES = (file_state, recover_own, keep_file, recover_any, add_copy)
