"""Where the server listens, and by which names it may be called."""

import asyncio
import re
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address
from time import time
from urllib.parse import urlsplit

import uvicorn

from wending.engine.rules.command import Denied
from wending.engine.widgets.vocabulary import Option
from wending.server.access_keys import AccessKeys

LOOPBACK = "127.0.0.1"
USUAL_PORT = 7320
RESUMES_WITHIN = 3 * 3600
"""An invitation outlasts a restart only if it was in use within this many seconds, and on the same network."""

_NOTES_PLAY_EVERY = 300
_EVERY_ADDRESS = ("0.0.0.0", "::")
_NAME_AND_PORT = re.compile(r"([a-z0-9._-]+|\[[0-9a-f:.]+\])(:\d{1,5})?", re.ASCII | re.IGNORECASE)


def origin_of(url: str) -> str:
    """The origin, such as `https://games.example.org`, of an address as someone would paste it. Raises `Denied`."""
    with suppress(ValueError):
        parts = urlsplit(url.strip() if "://" in url else f"https://{url.strip()}")
        plain = _NAME_AND_PORT.fullmatch(parts.netloc) and not (parts.query or parts.path.strip("/"))
        if parts.scheme in ("http", "https") and parts.port != 0 and plain:
            usual_port = ":80" if parts.scheme == "http" else ":443"
            return f"{parts.scheme}://{parts.netloc.lower()}".removesuffix(usual_port)
    raise Denied(f"“{url[:80]}” is not an address like https://games.example.org, with nothing after the name.")


def bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Invitations show IPv4 addresses, so listening on every address must take those in.
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    # asyncio sets this only on sockets of its own making. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _LanServer(uvicorn.Server):
    """Serves the local network beside the main server, which alone handles Ctrl+C."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class Endpoint:
    """The addresses and port on which the server listens, and the names by which it may be called.

    It is on loopback alone until the GM invites, or names a `host`. `heard` is whether anything but this computer has
    called since the invitation was opened.
    """

    def __init__(
        self, access: AccessKeys, host: str | None, public_url: str | None, addresses: Callable[[], list[Option]]
    ) -> None:
        self.access, self.host, self.addresses = access, host, addresses
        self.public_url = origin_of(public_url) if public_url else ""
        self.config: uvicorn.Config | None = None
        self.port, self.heard = 0, False
        self.listening: list[Option] = []
        self._offered: list[Option] = []
        self._lan_server: tuple[_LanServer, asyncio.Task[None]] | None = None
        if access.invited and (
            abs(time() - access.invited_until) > RESUMES_WITHIN or access.invited_on != self.network
        ):
            access.invited, access.tunnel = False, ""

    @property
    def network(self) -> list[str]:
        """This computer's local addresses, by which one network is told from another."""
        return sorted(each.value for each in self.addresses())

    def note_play(self) -> None:
        """Keep an open invitation fresh, as a game is under way."""
        if self.access.invited and abs(time() - self.access.invited_until) > _NOTES_PLAY_EVERY:
            self.access.invited_until = time()
            self.remember()

    def bind(self, port: int | None) -> list[socket.socket]:
        """Open the listening sockets. With no port named it takes the last one used, or any if that is taken."""
        wanted = port
        if wanted is None:
            wanted = self.access.port or USUAL_PORT
        try:
            try:
                sockets = self._bind(wanted)
            except OSError:
                if port is not None:
                    raise
                sockets = self._bind(0)
        except (OSError, TypeError, ValueError) as error:
            cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
            where = self.host or LOOPBACK
            if port:
                where += f", port {port}"
            raise Denied(f"Could not listen on {where}: {cause}.") from None
        if self.host in _EVERY_ADDRESS:
            self.listening = self.addresses()
        elif self.host and not _is_loopback(self.host):
            self.listening = [Option(self.host, self.host)]
        self.remember()
        return sockets

    def _bind(self, port: int) -> list[socket.socket]:
        first = bind(self.host or LOOPBACK, port)
        self.port = first.getsockname()[1]
        if first.getsockname()[0] in (LOOPBACK, *_EVERY_ADDRESS):
            return [first]
        try:
            return [first, bind(LOOPBACK, self.port)]
        except OSError:
            first.close()
            raise

    @property
    def is_open(self) -> bool:
        return bool(self.listening or self.public_url or self.access.tunnel)

    async def invite(self) -> None:
        """Listen on the local network too, unless the command line has said how players arrive."""
        if self.host or self.public_url or self.config is None:
            return
        offered = self.addresses()
        if self._lan_server and offered == self._offered:
            return
        await self.withdraw()
        sockets, self._offered = [], offered
        for address in offered:
            with suppress(OSError):
                sockets.append(bind(address.value, self.port))
                self.listening.append(address)
        if sockets:
            lan_server = _LanServer(self.config)
            self._lan_server = lan_server, asyncio.create_task(lan_server.serve(sockets))

    async def withdraw(self) -> None:
        """Stop listening on the local network, if `invite` had begun to."""
        self.heard = False
        if self._lan_server:
            (lan_server, task), self._lan_server, self.listening = self._lan_server, None, []
            while not (lan_server.started or task.done()):
                await asyncio.sleep(0)
            lan_server.should_exit = True
            await task

    @property
    def here(self) -> str:
        """The server's address for a browser on this computer."""
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def address(self) -> str:
        """The local address that invitations show."""
        values = [each.value for each in self.listening]
        return self.access.address if self.access.address in values else next(iter(values), self.host or LOOPBACK)

    @property
    def nearby(self) -> str:
        """The server's address for those at the table."""
        if self.public_url:
            return self.public_url
        address = LOOPBACK if self.address in _EVERY_ADDRESS else self.address
        if ":" in address:
            address = f"[{address}]"
        return f"http://{address}:{self.port}"

    def remember(self) -> None:
        """Save the port and address for the next start. A full disk does not stop this one."""
        self.access.port, self.access.nearby = self.port, self.nearby
        with suppress(OSError):
            self.access.save()

    def admits(self, host: str, origin: str | None) -> bool:
        """Whether a request's Host is one of ours, and its Origin, if it has one, is one of our own pages."""
        public = [url for url in (self.public_url, self.access.tunnel) if url]
        try:
            name = urlsplit(f"//{host}").hostname if _NAME_AND_PORT.fullmatch(host) else None
        except ValueError:
            return False
        ours = ["localhost", LOOPBACK, "::1", *(each.value for each in self.listening)]
        if self.host:
            ours.append(self.host.lower())
        if not name or not (name in ours or name in (urlsplit(url).hostname for url in public)):
            return False
        return origin is None or origin.lower() in (f"http://{host.lower()}", *public)

    def note_caller(self, host: str) -> None:
        """Note whether a request's Host shows that it came from another device."""
        self.heard = self.heard or urlsplit(f"//{host}").hostname not in ("localhost", LOOPBACK, "::1")


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host) in (ip_address(LOOPBACK), ip_address("::1"))
    return host == "localhost"
