"""Starting the server, or finding that it is already running."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import uvicorn

from wending.app.books import installed_books
from wending.app.files import InUse, sole_writer
from wending.app.home import home
from wending.engine.rules.command import Denied
from wending.engine.widgets.vocabulary import Option
from wending.journal.storage.disk import make_folder
from wending.journal.storage.faults import BadFile
from wending.server.access_keys import AccessKeys
from wending.server.addresses import local_addresses
from wending.server.campaign_folder import campaigns_folder
from wending.server.listening import LOOPBACK, Endpoint
from wending.server.live import LARGEST_MESSAGE
from wending.server.open_campaigns import OpenCampaigns
from wending.server.origins import checking_origin
from wending.server.service.log import LOG, logging_to
from wending.server.site import site

if sys.platform == "win32":
    _HANG_UP = signal.SIGBREAK
else:
    _HANG_UP = signal.SIGHUP

Announce = Callable[[Mapping[str, str], bool], None]
"""Tells the user the links, the first being the GM's own, and whether the server was already running."""


@dataclass(frozen=True)
class Options:
    """How to start the server. With no file, it serves the user's folder of campaigns.

    Posts go to `discord_api`, and with None nowhere. No option of the command line's changes it.
    """

    file: Path | None = None
    host: str | None = None
    port: int | None = None
    public_url: str | None = None
    addresses: Callable[[], list[Option]] = local_addresses
    discord_api: str | None = None


class Server(uvicorn.Server):
    """The uvicorn server, which also keeps the invitation fresh, tells GMs of trouble, and posts to Discord."""

    def __init__(self, campaigns: OpenCampaigns, options: Options, announce: Announce) -> None:
        self.campaigns, self.announce, self._discord_api = campaigns, announce, options.discord_api
        self.endpoint = Endpoint(campaigns.access, options.host, options.public_url, options.addresses)
        self.sockets = self.endpoint.bind(options.port)
        self.endpoint.config = uvicorn.Config(
            checking_origin(site(campaigns, self.endpoint), self.endpoint),
            lifespan="off",
            log_config=None,
            log_level="warning",
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=LARGEST_MESSAGE,
            timeout_graceful_shutdown=2,
        )
        self._changes = campaigns.changes
        super().__init__(self.endpoint.config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.campaigns.open_those_that_post()
        await super().startup(self.sockets)
        if self.campaigns.access.invited:
            await self.endpoint.invite()
            self.endpoint.remember()
        LOG.info("Wending %s started, and answers at %s", version("wending"), self.endpoint.nearby)
        self.announce(_links(self.campaigns.access, self.endpoint.here, self.endpoint.nearby), False)

    async def on_tick(self, counter: int) -> bool:
        """Do the periodic work. uvicorn calls this ten times a second, in the thread that plays."""
        self.campaigns.announce_trouble()
        for served in self.campaigns.served:
            if self._discord_api and served.access.webhook:
                served.poster.tick(self._discord_api, served.access.webhook)
        if self._changes != self.campaigns.changes:
            self._changes = self.campaigns.changes
            self.endpoint.note_play()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        LOG.info("Stopping")
        await asyncio.gather(self.endpoint.withdraw(), super().shutdown(self.sockets))


def _links(access: AccessKeys, here: str, nearby: str) -> dict[str, str]:
    if not access.campaign:
        return {"campaigns": f"{here}/#{access.gm}"}
    return {
        "gm": f"{here}/gm#{access.gm}",
        "join": f"{nearby}/join#{access.join}",
        "screen": f"{nearby}/screen#{access.screen}",
    }


@contextmanager
def campaigns_at(file: Path | None) -> Iterator[OpenCampaigns]:
    """Open one file for serving, or with None the user's folder of campaigns."""
    with ExitStack() as stack:
        if file is None:
            make_folder(campaigns_folder())
            stack.enter_context(sole_writer(campaigns_folder()))
        yield stack.enter_context(
            closing(OpenCampaigns(installed_books(), file or campaigns_folder(), is_folder=file is None))
        )


def run_server(options: Options, announce: Announce) -> None:
    """Serve until stopped. If another Wending is serving the same campaigns, announce its links instead."""
    try:
        _serve(options, announce)
    except InUse:
        access = AccessKeys.load(options.file or campaigns_folder())
        if access.port is None or not _answers(access.port):
            raise
        announce(saved_links(options.file), True)


def saved_links(file: Path | None) -> dict[str, str]:
    """The links of a campaign, or of the folder of them, as it was last served. Raises `Denied` if it never was."""
    access = AccessKeys.load(file or campaigns_folder())
    if access.port is None:
        raise Denied(f"{file or 'Your folder of campaigns'} has not been served from {home()}, so it has no links.")
    here = f"http://{LOOPBACK}:{access.port}"
    return _links(access, here, access.nearby or here)


def _serve(options: Options, announce: Announce) -> None:
    campaigns: OpenCampaigns | None = None
    with logging_to(sys.stderr, lambda: campaigns.secrets() if campaigns else ()):
        try:
            with campaigns_at(options.file) as campaigns, suppress(KeyboardInterrupt):
                server = Server(campaigns, options, announce)
                _stop_gently(server)
                server.run()
        except (Denied, BadFile, OSError):
            raise  # The command line puts these into words.
        except Exception:
            LOG.exception("The server failed")
            raise SystemExit(1) from None
        LOG.info("Stopped")


def _stop_gently(server: Server) -> None:
    """Have a shutdown or a closed terminal stop the server as Ctrl+C does, so that the closing backup is taken."""
    for stop in (signal.SIGTERM, _HANG_UP):
        if signal.getsignal(stop) != signal.SIG_IGN:  # As under nohup.
            signal.signal(stop, server.handle_exit)


def _answers(port: int) -> bool:
    with suppress(OSError), socket.create_connection((LOOPBACK, port), timeout=1):
        return True
    return False
