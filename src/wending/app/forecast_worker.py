"""The process in which forecasts are worked out, a slice at a time."""

import os
import signal
from itertools import count
from multiprocessing import parent_process
from threading import Thread
from typing import Any, Generic, NamedTuple, TypeVar

from wending.app.books import installed_books
from wending.engine.knowledge.state import State
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Refusal
from wending.views.previews.forecast import ComparisonRun, ForecastComparison

SLICE = 400
"""The work done for one request, in commands run and not in seconds, so that a question gets the same replies."""

MOST_KEPT = 8
"""The most forecasts that the worker keeps under way at once."""
MOST_ASKED = 64
"""A question is forgotten, and its work given up, after this many others."""

V = TypeVar("V")


class ForecastRequest(NamedTuple):
    """The journey that a forecast is asked for, and who asks."""

    by: str | None
    group: str
    action: str
    args: dict[str, Any]
    waive: tuple[str, ...]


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


_under_way = WorkCache[ComparisonRun]()


def start_worker() -> None:
    """Set the worker up to leave Ctrl-C to its parent, and to end if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


def advance(ticket: int, request: ForecastRequest, state: State | None) -> ForecastComparison | Refusal | None:
    """Do a slice of the forecast with this ticket. Gives None if it is not under way and no `state` was sent."""
    comparison_run = _under_way.get(ticket)
    if comparison_run is None:
        if state is None:
            return None
        try:
            scene = Scene(installed_books(), state, request.by, request.group)
            comparison_run = ComparisonRun(scene, request.action, request.args, request.waive)
        except Denied as denied:
            return denied.refusal
    comparison = comparison_run.advance(SLICE)
    _under_way.keep(ticket, comparison_run, settled=comparison.settled)
    return comparison
