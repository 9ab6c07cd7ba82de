"""The acts that lead to the present, and the state at any point among them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from wending.engine.knowledge.state import State
from wending.journal.archive import Archive, EntryRef, IndexedAct, Whereabouts
from wending.journal.lazy import Lazy
from wending.journal.records import Entry

KEPT_STATES = 100
"""The state is kept from before the newest 100 acts, one in 100 of the newest 100², and one in 100² of the rest."""


@dataclass
class Timeline:
    """The acts that stand, in order, with enough saved states to reach any point among them quickly.

    `kept` has the state from before some of the acts, by their index. Any other is folded from the nearest.
    """

    archive: Archive
    acts: list[IndexedAct]
    kept: dict[int, State]

    def copy(self) -> "Timeline":
        """A copy for another thread to read. The two share their saved states until one is `cut`."""
        return Timeline(self.archive, self.acts.copy(), self.kept)

    def begin(self, act: IndexedAct, before: State) -> None:
        """Append an act, given the state `before` it, and thin out the older saved states."""
        index = len(self.acts)
        self.acts.append(act)
        self.kept[index] = before
        for age in (KEPT_STATES, KEPT_STATES**2):
            if index % age:
                self.kept.pop(index - age, None)

    def cut(self, index: int) -> None:
        """Drop the act at this index and all later ones."""
        del self.acts[index:]
        self.kept = {at: state for at, state in self.kept.copy().items() if at <= index}

    def nearest(self, index: int) -> tuple[int, State]:
        """The latest saved state from no later than this act, after the index of the act that it precedes."""
        kept = self.kept.copy()
        start = max((at for at in kept if at <= index), default=0)
        return start, kept[start]

    def state_before(self, index: int) -> State:
        start, state = self.nearest(index)
        for at in range(start, index):
            state = reduce(state_after, map(self.archive.entry, self.acts[at].refs), state)
            if (at + 1) % KEPT_STATES == 0:
                self.kept[at + 1] = state
        return state

    def refs(self) -> Iterator[EntryRef]:
        return (ref for act in self.acts for ref in act.refs)

    def whereabouts(self) -> Iterator[Whereabouts]:
        """Every event that places a group in space or time. No entry is read."""
        return (event for ref in self.refs() for event in ref.whereabouts)

    def entries(self, refs: Sequence[EntryRef]) -> Sequence[Entry]:
        """The entries that these refer to, each read only when it is asked for."""
        return Lazy(refs.__len__, lambda index: self.archive.entry(refs[index]))


def state_after(state: State, entry: Entry) -> State:
    """The state once an entry's events have happened and its notices have been told."""
    return reduce(State.told, entry.notices, state.after(*entry.events))
