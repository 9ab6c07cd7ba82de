"""Starting the server, or finding that it is already running."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import uvicorn

from wending.app.books import installed_books
from wending.app.files import InUse, sole_writer
from wending.engine.widgets.vocabulary import Option
from wending.journal.storage.disk import make_folder
from wending.server.access_keys import Door
from wending.server.addresses import local_addresses
from wending.server.guard import guarded
from wending.server.listening import LOOPBACK, Reach
from wending.server.live import LARGEST_MESSAGE
from wending.server.open_campaigns import Hall
from wending.server.shelf import shelf_folder
from wending.server.site import site

if sys.platform == "win32":
    _HANG_UP = signal.SIGBREAK
else:
    _HANG_UP = signal.SIGHUP

Announce = Callable[[Mapping[str, str], bool], None]
"""Takes the links, the first being the GM's own, and whether the server was already running."""


@dataclass(frozen=True)
class Options:
    """With no file, it serves the user's shelf of campaigns."""

    file: Path | None = None
    host: str | None = None
    port: int | None = None
    public_url: str | None = None
    addresses: Callable[[], list[Option]] = local_addresses


class Server(uvicorn.Server):
    def __init__(self, hall: Hall, options: Options, announce: Announce) -> None:
        self.hall, self.announce = hall, announce
        self.reach = Reach(hall.door, options.host, options.public_url, options.addresses)
        self.sockets = self.reach.bind(options.port)
        self.reach.config = uvicorn.Config(
            guarded(site(hall, self.reach), self.reach),
            lifespan="off",
            log_level="warning",
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=LARGEST_MESSAGE,
            timeout_graceful_shutdown=2,
        )
        self._changes = hall.changes
        super().__init__(self.reach.config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(self.sockets)
        if self.hall.door.invited:
            await self.reach.invite()
            self.reach.remember()
        self.announce(_links(self.hall.door, self.reach.here, self.reach.nearby), False)

    async def on_tick(self, counter: int) -> bool:
        """uvicorn calls this ten times a second, in the thread that plays."""
        self.hall.announce_trouble()
        if self._changes != self.hall.changes:
            self._changes = self.hall.changes
            self.reach.note_play()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await asyncio.gather(self.reach.withdraw(), super().shutdown(self.sockets))


def _links(door: Door, here: str, nearby: str) -> dict[str, str]:
    if not door.campaign:
        return {"campaigns": f"{here}/#{door.gm}"}
    return {
        "gm": f"{here}/gm#{door.gm}",
        "join": f"{nearby}/join#{door.join}",
        "screen": f"{nearby}/screen#{door.screen}",
    }


@contextmanager
def hall_at(file: Path | None) -> Iterator[Hall]:
    with ExitStack() as stack:
        if file is None:
            make_folder(shelf_folder())
            stack.enter_context(sole_writer(shelf_folder()))
        yield stack.enter_context(closing(Hall(installed_books(), file or shelf_folder(), shelf=file is None)))


def run_server(options: Options, announce: Announce) -> None:
    try:
        with hall_at(options.file) as hall, suppress(KeyboardInterrupt):
            server = Server(hall, options, announce)
            _stop_gently(server)
            server.run()
    except InUse:
        door = Door.to(options.file or shelf_folder())
        if door.port is None or not _answers(door.port):
            raise
        here = f"http://{LOOPBACK}:{door.port}"
        announce(_links(door, here, door.nearby or here), True)


def _stop_gently(server: Server) -> None:
    """Have a shutdown or a closed terminal stop the server as Ctrl+C does, so that the closing backup is taken."""
    for stop in (signal.SIGTERM, _HANG_UP):
        if signal.getsignal(stop) != signal.SIG_IGN:  # As under nohup.
            signal.signal(stop, server.handle_exit)


def _answers(port: int) -> bool:
    with suppress(OSError), socket.create_connection((LOOPBACK, port), timeout=1):
        return True
    return False
