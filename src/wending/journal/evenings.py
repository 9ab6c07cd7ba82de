"""History cut into evenings, so that one can be gone through without reading the rest."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from wending.engine.knowledge.state import State
from wending.journal.archive import EntryRef
from wending.journal.logs import Logs
from wending.journal.records import Entry
from wending.journal.timeline import Timeline, state_after


class Stretch(NamedTuple):
    """A run of consecutive entries, with the state before them.

    `evening` is the number of the evening in which they begin, as the character or group `whose` counts them.
    """

    entries: Sequence[Entry]
    before: State = State()
    evening: int = 1
    whose: str | None = None


class Evenings:
    """The evenings of play of one character or group, counted from 1.

    With no `whose`, an evening ends whenever any group's does. Give it copies of the `timeline` and the `logs`, and any
    thread may read it.
    """

    def __init__(self, timeline: Timeline, logs: Logs, whose: str | None = None) -> None:
        self.timeline, self._logs, self._whose = timeline, logs, whose
        acts = enumerate(self.timeline.acts)
        self._ends = [(at, index) for at, act in acts for index, ref in enumerate(act.refs) if self._is_end(ref)]
        self.now = len(self._ends) + 1

    def _is_end(self, ref: EntryRef) -> bool:
        return ref.ends_evening and self.timeline.archive.entry(ref).ends_evening(self._whose)

    def whole(self) -> Stretch:
        """All of history, from the first entry."""
        return Stretch(self.timeline.entries([*self.timeline.refs()]), whose=self._whose)

    def one(self, number: int) -> Stretch:
        """The evening with this number, up to and including the entry that ends it."""
        timeline = self.timeline
        act, index = self._ends[number - 2] if number > 1 else (0, -1)
        before = reduce(state_after, timeline.entries(timeline.acts[act].refs[: index + 1]), timeline.state_before(act))
        refs = [ref for each in timeline.acts[act:] for ref in each.refs][index + 1 :]
        length = next((count for count, ref in enumerate(refs, 1) if self._is_end(ref)), None)
        return Stretch(timeline.entries(refs[:length]), before, number, self._whose)

    def clocks_told(self, reader: str | None) -> dict[int, list[int]]:
        """The game times of the lines in a reader's log, by evening.

        Being told that an evening has ended does not count.
        """
        clocks, ends = defaultdict[int, list[int]](list), set(self._ends)
        for line in self._logs.lines_of(reader):
            entry = (line.act, line.entry)
            if entry not in ends:
                clocks[bisect_left(self._ends, entry) + 1].append(line.clock)
        return clocks
