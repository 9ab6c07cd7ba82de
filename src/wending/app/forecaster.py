"""Forecasts, worked out in another process so that play does not wait on them.

Each request does one slice of the work. So a forecast is cancelled by no longer asking for it.
"""

import asyncio
from collections.abc import Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context
from typing import Any

from msgspec import json

from wending.app.forecast_worker import MOST_ASKED, ForecastRequest, advance, start_worker
from wending.engine.knowledge.state import State
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Refusal
from wending.maps.persistent import Map
from wending.views.previews.forecast import ForecastComparison


class Forecaster:
    """Hands forecasts to a worker process, which starts with the first question."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._asked: dict[bytes, tuple[World, int]] = {}
        self._tickets = count()

    async def comparison(
        self, scene: Scene, action: str, args: Mapping[str, Any], waive: tuple[str, ...]
    ) -> ForecastComparison:
        """Do one more slice of a forecast, and give its figures so far. It starts afresh if the world has changed."""
        request = ForecastRequest(scene.by, scene.group.id, action, dict(args), waive)
        key = json.encode(request)
        world, ticket = self._asked.get(key, (None, 0))
        if world != scene.world:
            ticket = next(self._tickets)
        self._asked.pop(key, None)
        self._asked[key] = scene.world, ticket
        if len(self._asked) > MOST_ASKED:
            del self._asked[next(iter(self._asked))]
        found = await self._in_the_worker(ticket, request, None)
        if found is None:
            state = State(scene.world, Map({request.group: scene.state.knows(request.group)}), scene.state.partial)
            found = await self._in_the_worker(ticket, request, state)
        if not isinstance(found, ForecastComparison):
            raise Denied(found.reason if found else "The forecast was lost. Ask again.")
        return found

    async def _in_the_worker(
        self, ticket: int, request: ForecastRequest, state: State | None
    ) -> ForecastComparison | Refusal | None:
        self._pool = self._pool or ProcessPoolExecutor(1, get_context("spawn"), start_worker)
        try:
            return await asyncio.wrap_future(self._pool.submit(advance, ticket, request, state))
        except BrokenExecutor:
            self.close()
            return None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool = None
