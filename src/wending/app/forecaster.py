"""Forecasts, worked out in another process so that play does not wait on them.

Each request does one slice of the work. So a forecast is cancelled by no longer asking for it.
"""

import asyncio
import os
import signal
from collections.abc import Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import json

from wending.app.books import installed_books
from wending.engine.knowledge.state import State
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Refusal
from wending.maps.persistent import Map
from wending.views.previews.forecast import ComparisonRun, ForecastComparison

SLICE = 400
"""The work done for one request, in commands run and not in seconds, so that a question gets the same replies."""

MOST_KEPT = 8
MOST_ASKED = 64
"""A question is forgotten, and its work given up, after this many others."""

V = TypeVar("V")


class _Question(NamedTuple):
    by: str | None
    group: str
    action: str
    args: dict[str, Any]
    waive: tuple[str, ...]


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
        question = _Question(scene.by, scene.group.id, action, dict(args), waive)
        world, ticket = self._asked.get(key := json.encode(question), (None, 0))
        if world != scene.world:
            ticket = next(self._tickets)
        self._asked.pop(key, None)
        self._asked[key] = scene.world, ticket
        if len(self._asked) > MOST_ASKED:
            del self._asked[next(iter(self._asked))]
        found = await self._in_the_worker(ticket, question, None)
        if found is None:
            state = State(scene.world, Map({question.group: scene.state.knows(question.group)}), scene.state.partial)
            found = await self._in_the_worker(ticket, question, state)
        if not isinstance(found, ForecastComparison):
            raise Denied(found.reason if found else "The forecast was lost. Ask again.")
        return found

    async def _in_the_worker(
        self, ticket: int, question: _Question, state: State | None
    ) -> ForecastComparison | Refusal | None:
        self._pool = self._pool or ProcessPoolExecutor(1, get_context("spawn"), _serve_the_parent)
        try:
            return await asyncio.wrap_future(self._pool.submit(_advance, ticket, question, state))
        except BrokenExecutor:
            self.close()
            return None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool = None


class WorkCache(Generic[V]):
    """Work under way, by ticket. When it is full, what is settled or abandoned goes first, and then the newest.

    Were the oldest to go, too many questions asked in turn would each be dropped just before its next slice.
    """

    def __init__(self) -> None:
        self._work: dict[int, V] = {}
        self._wanted_until: dict[int, int] = {}
        self._slices = count()

    def __len__(self) -> int:
        return len(self._work)

    def get(self, ticket: int) -> V | None:
        return self._work.get(ticket)

    def keep(self, ticket: int, work: V, *, settled: bool) -> None:
        now = next(self._slices)
        if ticket not in self._work and len(self) == MOST_KEPT:
            spare = [each for each, until in self._wanted_until.items() if until < now]
            dropped = min(spare) if spare else max(self._work)
            del self._work[dropped], self._wanted_until[dropped]
        self._work[ticket], self._wanted_until[ticket] = work, now if settled else now + MOST_ASKED


# What follows runs in the worker.

_under_way = WorkCache[ComparisonRun]()


def _serve_the_parent() -> None:
    """Set the worker up to leave Ctrl-C to its parent, and to end if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


def _advance(ticket: int, question: _Question, state: State | None) -> ForecastComparison | Refusal | None:
    """Do a slice of the forecast with this ticket. Gives None if it is not under way and no `state` was sent."""
    comparison_run = _under_way.get(ticket)
    if comparison_run is None:
        if state is None:
            return None
        try:
            scene = Scene(installed_books(), state, question.by, question.group)
            comparison_run = ComparisonRun(scene, question.action, question.args, question.waive)
        except Denied as denied:
            return denied.refusal
    comparison = comparison_run.advance(SLICE)
    _under_way.keep(ticket, comparison_run, settled=comparison.settled)
    return comparison
