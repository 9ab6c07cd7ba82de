"""The WebSocket on which a screen is kept up to date."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

from litestar import WebSocket, websocket
from litestar.datastructures import State
from litestar.exceptions import WebSocketDisconnect
from msgspec import DecodeError, json

from wending.engine.command import Denied
from wending.journal.store import BadFile
from wending.server.guard import ANYONE
from wending.server.messages import Hello
from wending.server.room import Guest
from wending.views.feed import Feed
from wending.views.pings import Pointing

BAD_KEY = 4401
HELLO_SECONDS = 10

Socket = WebSocket[Any, Any, Any]


@websocket("/api/live", opt={"keys": ANYONE})
async def live(socket: Socket, state: State) -> None:
    """Browsers cannot give a socket a header, so the key is its first message, and nothing is sent before that."""
    await socket.accept()
    try:
        hello = json.decode(await asyncio.wait_for(socket.receive_text(), HELLO_SECONDS), type=Hello)
        guest = state.hall.guest(hello.key)
        if guest is None or guest.role == "join":
            raise Denied("The key is no good.")
        await _Line(socket, guest, hello).run()
    except (Denied, DecodeError, RecursionError):
        await socket.close(BAD_KEY)
    except (TimeoutError, BadFile):
        await socket.close()
    except WebSocketDisconnect:
        pass


class _Line:
    """A change only wakes it. It then sends the difference, so a slow phone holds up nobody and misses nothing."""

    def __init__(self, socket: Socket, guest: Guest, hello: Hello) -> None:
        self.socket, self.guest, self.hello = socket, guest, hello
        self.woken = asyncio.Event()
        self.pings: deque[Pointing] = deque(maxlen=20)

    async def run(self) -> None:
        room, name = self.guest.room, self.guest.seat.id if self.guest.seat else self.guest.role
        room.campaign.listeners.add(self.woken.set)
        room.watchers.add(self._pinged)
        room.present[name] += 1
        tasks = [asyncio.create_task(self._send()), asyncio.create_task(self._listen())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
        finally:
            for task in tasks:
                task.cancel()
            room.campaign.listeners.discard(self.woken.set)
            room.watchers.discard(self._pinged)
            room.present[name] -= 1

    def _pinged(self, pointed: Pointing) -> None:
        self.pings.append(pointed)
        self.woken.set()

    async def _send(self) -> None:
        feed = Feed()
        while True:
            if self.guest.seat and self.guest.seat not in self.guest.room.door.seats:
                raise Denied("The seat has been freed.")
            vantage = self.guest.vantage(self.hello)
            pings = [ping for pointed in self.pings if (ping := pointed.shown_from(vantage))]
            self.pings.clear()
            if update := feed.update(vantage, pings):
                await self.socket.send_text(json.encode(update).decode())
            del update  # A first update holds the whole map, and the wait may be long.
            await self.woken.wait()
            self.woken.clear()

    async def _listen(self) -> None:
        with suppress(WebSocketDisconnect):
            while True:
                await self.socket.receive_text()
                await self.socket.send_text("pong")
