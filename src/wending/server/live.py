"""The WebSocket on which a screen is kept up to date."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

from litestar import WebSocket, websocket
from litestar.datastructures import State
from litestar.exceptions import WebSocketDisconnect
from litestar.status_codes import WS_1000_NORMAL_CLOSURE
from msgspec import DecodeError, json

from wending.engine.rules.command import Denied
from wending.journal.storage.store import BadFile
from wending.server.caller import Caller
from wending.server.guard import ANYONE
from wending.server.messages import Hello
from wending.server.rate_limits import USUAL_RATE, Allowance, RateLimiter, TooFast
from wending.server.service.log import log_refusal
from wending.server.table_first import after_the_table
from wending.views.feed import Feed
from wending.views.maps.pings import Pointing

BAD_KEY = 4401
UNREADABLE = 4409
TOO_FAST = 4429
HELLO_SECONDS = 10
LARGEST_MESSAGE = 4096
MOST_SOCKETS = 64
"""The most sockets for one key.

A phone has one for each character that it has played, and a whole club may watch by the TV's link.
"""

STALLED_SECONDS = 60

Socket = WebSocket[Any, Any, Any]


@websocket("/api/live", opt={"roles": ANYONE})
async def live(socket: Socket, state: State) -> None:
    """Keep a screen up to date.

    Browsers cannot give a socket a header, so its first message is the key, and nothing is sent before that.
    """
    await socket.accept()
    try:
        hello = json.decode(await asyncio.wait_for(socket.receive_text(), HELLO_SECONDS), type=Hello)
        caller = state.campaigns.caller(hello.key)
        if caller is None or caller.role == "join":
            raise Denied("The key is no good.")
        if caller.served.present[caller.key] >= MOST_SOCKETS:
            raise TooFast
        await _Connection(socket, caller, hello, None if caller.role == "gm" else state.limiter_for(caller.key)).run()
    except (Denied, DecodeError, RecursionError):
        log_refusal(socket.scope, 401)
        await _close(socket, BAD_KEY)
    except TooFast:
        log_refusal(socket.scope, 429)
        await _close(socket, TOO_FAST)
    except BadFile:
        await _close(socket, UNREADABLE)
    except (TimeoutError, _CampaignShut):
        await _close(socket, WS_1000_NORMAL_CLOSURE)
    except WebSocketDisconnect:
        pass


async def _close(socket: Socket, code: int) -> None:
    """Close a socket with a code. One that has stopped reading cannot be told, and is simply dropped."""
    with suppress(TimeoutError):
        await asyncio.wait_for(socket.close(code), HELLO_SECONDS)


class _CampaignShut(Exception):
    """The campaign has been closed, and a new connection will open it again."""


class _Connection:
    """One screen's open socket.

    A change only wakes it. It then sends the difference, so a slow phone holds up nobody and misses nothing.
    """

    def __init__(self, socket: Socket, caller: Caller, hello: Hello, limiter: RateLimiter | None) -> None:
        self.socket, self.caller, self.hello, self.limiter = socket, caller, hello, limiter
        self.woken = asyncio.Event()
        self.pings: deque[Pointing] = deque(maxlen=20)
        self.is_at_home = False

    async def run(self) -> None:
        served, key = self.caller.served, self.caller.key
        served.campaign.listeners.add(self.woken.set)
        served.watchers.add(self._pinged)
        served.present[key] += 1
        tasks = [asyncio.create_task(self._send()), asyncio.create_task(self._listen())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
        finally:
            for task in tasks:
                task.cancel()
            served.campaign.listeners.discard(self.woken.set)
            served.watchers.discard(self._pinged)
            served.present[key] -= 1

    def _pinged(self, pointed: Pointing) -> None:
        self.pings.append(pointed)
        self.woken.set()

    async def _send(self) -> None:
        feed = Feed(in_parts=True)
        while True:
            if self.limiter:
                await self.limiter.work(lambda: self._update(feed))
            else:
                await self._update(feed)
            await self.woken.wait()
            if self.is_at_home:
                await asyncio.sleep(0)  # The screens at the table go first.
            self.woken.clear()

    async def _update(self, feed: Feed) -> None:
        if self.caller.served.is_shut:
            raise _CampaignShut
        if not self.caller.has_valid_key:
            raise Denied("The key has been taken back.")
        viewpoint = self.caller.viewpoint(self.hello)
        self.is_at_home = viewpoint.scene.is_from_home
        pings = [ping for pointed in self.pings if (ping := pointed.shown_from(viewpoint))]
        self.pings.clear()
        update = feed.update(viewpoint, pings)
        while update:
            async with asyncio.timeout(STALLED_SECONDS):
                await self.socket.send_text(json.encode(update).decode())
            if update.more:
                await after_the_table()
            update = feed.rest_of(update)

    async def _listen(self) -> None:
        messages = Allowance(*USUAL_RATE)
        with suppress(WebSocketDisconnect):
            while True:
                await self.socket.receive_text()
                messages.take()
                await self.socket.send_text("pong")
