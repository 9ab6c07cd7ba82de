"""History cut into evenings, so that one can be gone through without reading the rest."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from wending.engine.state import State
from wending.journal.course import after
from wending.journal.history import History
from wending.journal.records import Entry


class Stretch(NamedTuple):
    """Entries, with the state before them and the evening in which they begin."""

    entries: Sequence[Entry]
    before: State = State()
    evening: int = 1


class Evenings:
    """They are counted from 1, and alike for everyone. It keeps history as it stood, for any thread to read."""

    def __init__(self, history: History) -> None:
        self.course, self._logs = history.course.copy(), history.logs.copy()
        acts = enumerate(self.course.acts)
        self._ends = [(at, index) for at, act in acts for index, slip in enumerate(act.slips) if slip.ends_evening]
        self.now = len(self._ends) + 1

    def whole(self) -> Stretch:
        return Stretch(self.course.entries([*self.course.slips()]))

    def one(self, number: int) -> Stretch:
        """Up to and with the entry that ends it."""
        course = self.course
        act, index = self._ends[number - 2] if number > 1 else (0, -1)
        before = reduce(after, course.entries(course.acts[act].slips[: index + 1]), course.state_before(act))
        slips = [slip for each in course.acts[act:] for slip in each.slips][index + 1 :]
        length = next((count for count, slip in enumerate(slips, 1) if slip.ends_evening), None)
        return Stretch(course.entries(slips[:length]), before, number)

    def clocks_told(self, reader: str | None) -> dict[int, list[int]]:
        """Those of a reader's lines, by evening. Being told that an evening has ended does not count."""
        clocks, ends = defaultdict[int, list[int]](list), set(self._ends)
        for line in self._logs.lines_of(reader):
            if (entry := (line.act, line.entry)) not in ends:
                clocks[bisect_left(self._ends, entry) + 1].append(line.clock)
        return clocks
