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
from typing import Any, NamedTuple, TypeVar

from immutables import Map
from msgspec import json

from wending.app.books import installed_books
from wending.engine.command import Denied
from wending.engine.scene import Scene
from wending.engine.state import State
from wending.engine.widgets import Refusal
from wending.engine.world import World
from wending.views.outlook import Comparing, Outlook

SLICE = 400
"""In commands run, not in seconds, so that the same question gets the same replies."""

MOST_KEPT = 8

K = TypeVar("K")
V = TypeVar("V")


class _Question(NamedTuple):
    by: str | None
    group: str
    action: str
    args: dict[str, Any]
    waive: tuple[str, ...]


class Forecaster:
    """Its process starts with the first question."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._asked: dict[bytes, tuple[World, int]] = {}
        self._tickets = count()

    async def outlook(self, scene: Scene, action: str, args: Mapping[str, Any], waive: tuple[str, ...]) -> Outlook:
        question = _Question(scene.by, scene.group.id, action, dict(args), waive)
        world, ticket = self._asked.get(key := json.encode(question), (None, 0))
        if world != scene.world:
            ticket = next(self._tickets)
        _keep(self._asked, key, (scene.world, ticket))
        found = await self._in_the_worker(ticket, question, None)
        if found is None:
            state = State(scene.world, Map({question.group: scene.state.knows(question.group)}), scene.state.partial)
            found = await self._in_the_worker(ticket, question, state)
        if not isinstance(found, Outlook):
            raise Denied(found.reason if found else "The forecast was lost. Ask again.")
        return found

    async def _in_the_worker(self, ticket: int, question: _Question, state: State | None) -> Outlook | Refusal | None:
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


def _keep(kept: dict[K, V], key: K, value: V) -> None:
    kept.pop(key, None)
    kept[key] = value
    if len(kept) > MOST_KEPT:
        del kept[next(iter(kept))]


# What follows runs in the worker.

_under_way: dict[int, Comparing] = {}


def _serve_the_parent() -> None:
    """Ctrl-C is the parent's to handle, and the worker must not outlive one that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


def _advance(ticket: int, question: _Question, state: State | None) -> Outlook | Refusal | None:
    """None if it must be sent the state."""
    comparing = _under_way.get(ticket)
    if comparing is None:
        if state is None:
            return None
        try:
            scene = Scene(installed_books(), state, question.by, question.group)
            comparing = Comparing(scene, question.action, question.args, question.waive)
        except Denied as denied:
            return denied.refusal
    _keep(_under_way, ticket, comparing)
    return comparing.advance(SLICE)
