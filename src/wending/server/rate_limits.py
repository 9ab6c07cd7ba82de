"""Each key's share of the server, so that one phone cannot hold up the table.

One thread serves everyone. A key that has used too much of its time waits, while the others are served. A key that
asks too often, or for too much at once, is refused, and told to try again.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Generator
from contextlib import asynccontextmanager
from time import perf_counter
from types import coroutine
from typing import Any, NamedTuple

from litestar.exceptions import HTTPException


class Rate(NamedTuple):
    """A limit on an amount: how much may be used at first, and how much more comes each second."""

    at_first: float
    each_second: float


USUAL_RATE = Rate(300, 10)
"""The limit on requests to one route, or on messages on one socket."""

PIECEMEAL_RATE = Rate(2000, 200)
_PIECEMEAL = ("/api/tile", "/api/forecast")
"""Routes that are asked for many small pieces, and do their work where it hardly slows the serving thread."""

WORKING_TIME = Rate(2, 0.2)
"""The limit on seconds of the serving thread's time."""

ROUTE_TIME = Rate(10, 0.25)
"""The limit on seconds at work on one route, in any thread.

So slow previews delay a phone's previews, and not its acts.
"""

MOST_IN_PROGRESS = 128
MOST_AT_WORK = 2
"""The most of a key's requests at work on one route, so that it cannot fill other threads' and processes' queues."""

BODY_SECONDS = 30


class TooFast(Exception):
    """A caller has asked too often, or for too much at once."""

    def __init__(self) -> None:
        super().__init__("This device is asking too much at once. Wait a moment, and try again.")


class Allowance:
    """A token bucket, which fills steadily up to what it held at first. It can be overdrawn by as much."""

    def __init__(self, most: float, each_second: float, now: Callable[[], float] = perf_counter) -> None:
        self._most, self._each_second, self._now = most, each_second, now
        self._left, self._since = most, now()

    @property
    def left(self) -> float:
        return min(self._most, self._left + (self._now() - self._since) * self._each_second)

    def spend(self, amount: float) -> None:
        self._left, self._since = max(-self._most, self.left - amount), self._now()

    def take(self) -> None:
        """Spend one, or raise `TooFast`."""
        if self.left < 1:
            raise TooFast
        self.spend(1)

    async def repaid(self) -> None:
        """Wait until the allowance is no longer overdrawn."""
        while (left := self.left) < 0:
            await asyncio.sleep(-left / self._each_second)


class _RouteLimits:
    """One key's use of one route."""

    def __init__(self, path: str, now: Callable[[], float]) -> None:
        piecemeal = path in _PIECEMEAL
        rate = PIECEMEAL_RATE if piecemeal else USUAL_RATE
        self.requests = Allowance(*rate, now)
        self._time = Allowance(ROUTE_TIME.at_first, MOST_AT_WORK if piecemeal else ROUTE_TIME.each_second, now)
        self._slots, self._now = asyncio.Semaphore(MOST_AT_WORK), now

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._slots:
            await self._time.repaid()
            began = self._now()
            try:
                yield
            finally:
                self._time.spend(self._now() - began)


class RateLimiter:
    """One key's limits: on its requests to each route, on how many are in progress, and on the time that they take."""

    def __init__(self, now: Callable[[], float] = perf_counter) -> None:
        self._now = now
        self._time = Allowance(*WORKING_TIME, now)
        self._routes: dict[str, _RouteLimits] = {}
        self._in_progress = 0

    async def serve(self, path: str, read: Callable[[], Awaitable[bytes]], job: Callable[[], Awaitable[None]]) -> None:
        """Do a request's job in its turn, or raise `TooFast`. It is `read` first, so a slow one blocks no other."""
        if self._in_progress >= MOST_IN_PROGRESS:
            raise TooFast
        limits = self._routes.setdefault(path, _RouteLimits(path, self._now))
        limits.requests.take()
        self._in_progress += 1
        try:
            try:
                await asyncio.wait_for(read(), BODY_SECONDS)
            except TimeoutError:
                raise HTTPException("That took too long to arrive.", status_code=408) from None
            async with limits.turn():
                await self.work(job)
        finally:
            self._in_progress -= 1

    async def work(self, job: Callable[[], Awaitable[None]]) -> None:
        """Do the job once this key has time to spend, and charge it for that."""
        await self._time.repaid()
        await self._timed(job().__await__())

    @coroutine
    def _timed(self, steps: Generator[Any, Any, None]) -> Generator[Any, Any, None]:
        """Run a job, and charge for the stretches between its waits. The rest of the time is other people's."""
        resume: Callable[[Any], Any] = steps.send
        given: BaseException | None = None
        while True:
            began = self._now()
            try:
                awaited = resume(given)
            except StopIteration:
                return
            finally:
                self._time.spend(self._now() - began)
            try:
                resume, given = steps.send, (yield awaited)
            except BaseException as error:
                resume, given = steps.throw, error
