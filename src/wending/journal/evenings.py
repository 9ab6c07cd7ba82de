"""History cut into evenings, so that one can be gone through without reading the rest."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from wending.engine.knowledge.state import State
from wending.journal.archive import Slip
from wending.journal.course import Course, after
from wending.journal.logs import Logs
from wending.journal.records import Entry


class Stretch(NamedTuple):
    """Entries, with the state before them and the evening in which they begin, as the mind `whose` counts them."""

    entries: Sequence[Entry]
    before: State = State()
    evening: int = 1
    whose: str | None = None


class Evenings:
    """The evenings of a character or a group, counted from 1. With nobody `whose` they are, any table's close ends one.

    It is given copies of the `course` and the `logs`, so that any thread may read it.
    """

    def __init__(self, course: Course, logs: Logs, whose: str | None = None) -> None:
        self.course, self._logs, self._whose = course, logs, whose
        acts = enumerate(self.course.acts)
        self._ends = [(at, index) for at, act in acts for index, slip in enumerate(act.slips) if self._is_end(slip)]
        self.now = len(self._ends) + 1

    def _is_end(self, slip: Slip) -> bool:
        return slip.ends_evening and self.course.archive.entry(slip).ends_evening(self._whose)

    def whole(self) -> Stretch:
        return Stretch(self.course.entries([*self.course.slips()]), whose=self._whose)

    def one(self, number: int) -> Stretch:
        """Up to and with the entry that ends it."""
        course = self.course
        act, index = self._ends[number - 2] if number > 1 else (0, -1)
        before = reduce(after, course.entries(course.acts[act].slips[: index + 1]), course.state_before(act))
        slips = [slip for each in course.acts[act:] for slip in each.slips][index + 1 :]
        length = next((count for count, slip in enumerate(slips, 1) if self._is_end(slip)), None)
        return Stretch(course.entries(slips[:length]), before, number, self._whose)

    def clocks_told(self, reader: str | None) -> dict[int, list[int]]:
        """Those of a reader's lines, by evening. Being told that an evening has ended does not count."""
        clocks, ends = defaultdict[int, list[int]](list), set(self._ends)
        for line in self._logs.lines_of(reader):
            if (entry := (line.act, line.entry)) not in ends:
                clocks[bisect_left(self._ends, entry) + 1].append(line.clock)
        return clocks
