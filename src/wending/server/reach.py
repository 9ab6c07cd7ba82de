"""Where the server listens, and by which names it may be called."""

import asyncio
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import uvicorn

from wending.engine.command import Denied
from wending.engine.widgets import Option
from wending.server.door import Door

LOOPBACK = "127.0.0.1"
USUAL_PORT = 7320
_EVERY_ADDRESS = ("0.0.0.0", "::")


def origin_of(url: str) -> str:
    """Such as `https://games.example.org`, from an address as someone would paste it."""
    with suppress(ValueError):
        parts = urlsplit(url.strip() if "://" in url else f"https://{url.strip()}")
        plain = not (parts.username or parts.query or parts.path.strip("/") or " " in parts.netloc)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and plain:
            return f"{parts.scheme}://{parts.netloc.lower()}".removesuffix(
                {"http": ":80", "https": ":443"}[parts.scheme]
            )
    raise Denied(f"“{url[:80]}” is not an address like https://games.example.org, with nothing after the name.")


def bind(host: str, port: int) -> socket.socket:
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


class _Annex(uvicorn.Server):
    """Serves the local network beside the main server, which alone handles Ctrl+C."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class Reach:
    """It is on loopback alone until the GM invites, or names a `host`.

    `heard` is whether anything but this computer has called since the invitation was opened.
    """

    def __init__(
        self, door: Door, host: str | None, public_url: str | None, addresses: Callable[[], list[Option]]
    ) -> None:
        self.door, self.host, self.addresses = door, host, addresses
        self.public_url = origin_of(public_url) if public_url else ""
        self.config: uvicorn.Config | None = None
        self.port, self.heard = 0, False
        self.listening: list[Option] = []
        self._annex: tuple[_Annex, asyncio.Task[None]] | None = None

    def bind(self, port: int | None) -> list[socket.socket]:
        """With no port named, the last one used; and any free one if that is taken."""
        try:
            try:
                sockets = self._bind(self.door.port or USUAL_PORT if port is None else port)
            except OSError:
                if port is not None:
                    raise
                sockets = self._bind(0)
        except OSError as error:
            raise Denied(f"Could not listen on {self.host or LOOPBACK}, port {port or 0}: {error.strerror}.") from None
        self.door.port = self.port
        self.door.save()
        if self.host in _EVERY_ADDRESS:
            self.listening = self.addresses()
        elif self.host and not _is_loopback(self.host):
            self.listening = [Option(self.host, self.host)]
        return sockets

    def _bind(self, port: int) -> list[socket.socket]:
        first = bind(self.host or LOOPBACK, port)
        self.port = first.getsockname()[1]
        return [first] if first.getsockname()[0] in (LOOPBACK, "0.0.0.0") else [first, bind(LOOPBACK, self.port)]

    @property
    def is_open(self) -> bool:
        return bool(self.listening or self.public_url or self.door.tunnel)

    async def invite(self) -> None:
        """Listen on the local network too, unless the command line has said how players arrive."""
        if self.host or self.public_url or self.config is None:
            return
        offered = self.addresses()
        if offered == self.listening:
            return
        await self.withdraw()
        sockets = []
        for address in offered:
            with suppress(OSError):
                sockets.append(bind(address.value, self.port))
                self.listening.append(address)
        if sockets:
            annex = _Annex(self.config)
            self._annex = annex, asyncio.create_task(annex.serve(sockets))

    async def withdraw(self) -> None:
        if self._annex:
            (annex, task), self._annex, self.listening, self.heard = self._annex, None, [], False
            while not (annex.started or task.done()):
                await asyncio.sleep(0)
            annex.should_exit = True
            await task

    @property
    def here(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def address(self) -> str:
        """The local address that invitations show."""
        values = [each.value for each in self.listening]
        return self.door.address if self.door.address in values else next(iter(values), self.host or LOOPBACK)

    @property
    def nearby(self) -> str:
        """Where those at the table are sent."""
        address = LOOPBACK if self.address in _EVERY_ADDRESS else self.address
        return self.public_url or f"http://{f'[{address}]' if ':' in address else address}:{self.port}"

    def admits(self, host: str, origin: str | None) -> bool:
        """Whether a request's Host is one of ours, and its Origin, if it has one, is one of our own pages."""
        public = [url for url in (self.public_url, self.door.tunnel) if url]
        try:
            name = urlsplit(f"//{host}").hostname
        except ValueError:
            return False
        local = name in (
            "localhost",
            LOOPBACK,
            "::1",
            self.host and self.host.lower(),
            *(each.value for each in self.listening),
        )
        if not name or not (local or name in (urlsplit(url).hostname for url in public)):
            return False
        return origin is None or origin.lower() in (f"http://{host.lower()}", *public)

    def hear(self, host: str) -> None:
        self.heard = self.heard or urlsplit(f"//{host}").hostname not in ("localhost", LOOPBACK, "::1")


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host) in (ip_address(LOOPBACK), ip_address("::1"))
    return host == "localhost"
