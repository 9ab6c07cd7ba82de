"""Starting the server, or finding that it is already running."""

import asyncio
import socket
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import uvicorn

from wending.app.books import installed_books
from wending.app.files import InUse, sole_writer
from wending.app.home import home
from wending.engine.widgets import Option
from wending.server.addresses import local_addresses
from wending.server.door import Door
from wending.server.guard import guarded
from wending.server.hall import Hall
from wending.server.live import LARGEST_MESSAGE
from wending.server.reach import LOOPBACK, Reach
from wending.server.site import site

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
        super().__init__(self.reach.config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(self.sockets)
        if self.hall.door.invited:
            await self.reach.invite()
            self.reach.remember()
        self.announce(_links(self.hall.door, self.reach.here, self.reach.nearby), False)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await asyncio.gather(self.reach.withdraw(), super().shutdown(self.sockets))
        self.hall.forecaster.close()  # On a signal, uvicorn ends the process before the hall is closed.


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
            _shelf().mkdir(parents=True, exist_ok=True)
            stack.enter_context(sole_writer(_shelf()))
        yield stack.enter_context(closing(Hall(installed_books(), file or _shelf(), shelf=file is None)))


def _shelf() -> Path:
    return home() / "campaigns"


def run_server(options: Options, announce: Announce) -> None:
    try:
        with hall_at(options.file) as hall, suppress(KeyboardInterrupt):
            Server(hall, options, announce).run()
    except InUse:
        door = Door.to(options.file or _shelf())
        if door.port is None or not _answers(door.port):
            raise
        here = f"http://{LOOPBACK}:{door.port}"
        announce(_links(door, here, door.nearby or here), True)


def _answers(port: int) -> bool:
    with suppress(OSError), socket.create_connection((LOOPBACK, port), timeout=1):
        return True
    return False
