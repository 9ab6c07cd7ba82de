"""A journal's records, folded: the present state, the acts that led to it, and each reader's log."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from wending.engine.knowledge.state import State
from wending.engine.model.events import GroupSet
from wending.journal.archive import Act, Archive, Filed, Slip
from wending.journal.course import Course, after
from wending.journal.lazy import Lazy
from wending.journal.loading import uncollected
from wending.journal.logs import Logs, Told
from wending.journal.records import Amended, Entry, Record, Redone, Undone
from wending.journal.snapshot import Index, Snapshot
from wending.journal.storage.store import Store

_STATES_IN_A_SNAPSHOT = (100, 2000)
"""Besides the present, in acts back: for undo, and for amendments. Going further back folds from the beginning."""


class History:
    """It runs no rulebook code. `acts` are as amended. `undone` holds what can be redone, the next one last.

    It starts from the snapshot if that is of this store's records, and `resumed` counts the records that this saved it.
    Entries are read from the store when they are asked for, so the store must stay open.
    `founders` has the first members of every group that there has been, oldest first, even if it was taken back.
    """

    @uncollected()
    def __init__(self, store: Store, snapshot: Snapshot | None = None) -> None:
        if not (snapshot and store.skip(snapshot.index.length, snapshot.index.seal)):
            snapshot = Snapshot(Index(), {0: State()})
        start = snapshot.index
        self._store, self._archive = store, Archive(store)
        self.length = self.resumed = start.length
        self.state, self.entries, self.keys = snapshot.states[len(start.acts)], start.entries, start.keys
        self.course = Course(self._archive, start.acts, snapshot.states)
        self._undone, self.founders = start.undone, start.founders
        self.logs = Logs(self.course, start.lines, start.names)
        self.acts, self.undone = self._as_acts(self.course.acts), self._as_acts(self._undone)
        for record in store.records():
            self.add(record)

    @property
    def in_step(self) -> bool:
        """Whether it has taken in every record that its store has read or written."""
        return self.length == self._store.length

    def snapshot(self) -> Snapshot:
        """Of a history that is `in_step`. It is quick, and shares nothing that changes."""
        course, logs = self.course.copy(), self.logs.copy()
        kept = dict(course.nearest(len(course.acts) - back) for back in (*_STATES_IN_A_SNAPSHOT, len(course.acts)))
        index = Index(
            self.length,
            self._store.seal,
            course.acts,
            self._undone.copy(),
            self.entries,
            self.keys.copy(),
            self.founders.copy(),
            logs.lines,
            logs.names,
        )
        return Snapshot(index, kept | {len(course.acts): self.state})

    def log(self, reader: str | None) -> Sequence[Told]:
        """A character's or a group's log, or with None the GM's."""
        return self.logs.of(reader)

    def state_before(self, index: int) -> State:
        """Before the act at this index, or the present if there is none yet."""
        return self.state if index == len(self.course.acts) else self.course.state_before(index)

    def amendment(self, kept: int, entries: Sequence[Entry], note: Entry) -> Amended:
        """The record that puts `entries` in place of all but the first `kept` acts. It repeats no old one."""
        old = {entry.number: entry for act in self.acts[kept:] for entry in act.entries}
        return Amended(kept, tuple(each.number if each == old.get(each.number) else each for each in entries), note)

    def add(self, record: Record) -> None:
        """If an old entry that it needs cannot be read, it raises `BadFile` and the acts stay as they were."""
        acts, undone = self.course.acts, self._undone
        match record:
            case Entry():
                self._take_in(record, self._file(record))
                undone.clear()
            case Undone():
                retracted = replace(acts[-1], waiting=record.waiting, undone_by=record.gm)
                kept, later, act = self._swapped(retracted, len(acts) - 1)
                self._go_on(kept, later)
                undone.append(act)
            case Redone():
                kept, later, act = self._swapped(undone[-1], len(acts))
                self._go_on(kept, (*later, act))
                undone.pop()
            case Amended():
                self._go_on(record.kept, self._amended(record))
                undone.clear()
        self.length += 1

    def revert(self, opposite: Undone | Redone) -> None:
        """Forget the redo or undo that was just added, as it could not be saved."""
        self.add(opposite)
        self.length -= 2

    def _swapped(self, act: Filed, end: int) -> tuple[int, tuple[Filed, ...], Filed]:
        """Of the first `end` acts, how many stay as an act is undone or redone, and which follow. Then that act."""
        if act.parting is None:
            return end, (), act
        return act.parting, act.other, replace(act, other=tuple(self.course.acts[act.parting : end]))

    def _amended(self, record: Amended) -> list[Filed]:
        self._archive.hold(self.length + 1, record)
        other = tuple(self.course.acts[record.kept :])
        old = {slip.number: (act.id, slip) for act in other for slip in act.slips}
        filed = [
            old[each] if isinstance(each, int) else (each.act, self._slip(each, slot))
            for slot, each in enumerate(record.entries)
        ]
        acts = (Filed(id, tuple(slip for _, slip in its)) for id, its in groupby(filed, lambda each: each[0]))
        return [*acts, Filed(record.note.act, (self._slip(record.note, -1),), parting=record.kept, other=other)]

    def _file(self, entry: Entry) -> Slip:
        self._archive.hold(self.length + 1, entry)
        return self._slip(entry, 0)

    def _slip(self, entry: Entry, slot: int) -> Slip:
        self.keys.add(entry.command.key)
        self.entries = max(self.entries, entry.number)
        for event in entry.events:
            if isinstance(event, GroupSet):
                self.founders.setdefault(event.group.id, event.group.members)
        return Slip.of(entry, self.length + 1, slot, self.founders)

    def _go_on(self, kept: int, later: Sequence[Filed]) -> None:
        """Keep so many acts, and fold these after them. All is read before anything is changed."""
        entries = [[*map(self._archive.entry, act.slips)] for act in later]
        self.state = self.state_before(kept)
        self.course.cut(kept)
        self.logs.cut(kept)
        for act, its in zip(later, entries, strict=True):
            self.course.begin(act, self.state)
            for index, entry in enumerate(its):
                self._fold(entry, index)

    def _take_in(self, entry: Entry, slip: Slip) -> None:
        acts = self.course.acts
        if acts and acts[-1].id == entry.act:
            acts[-1] = replace(acts[-1], slips=(*acts[-1].slips, slip))
        else:
            self.course.begin(Filed(entry.act, (slip,)), self.state)
        self._fold(entry, len(acts[-1].slips) - 1)

    def _fold(self, entry: Entry, index: int) -> None:
        self.state = after(self.state, entry)
        self.logs.write(entry, len(self.course.acts) - 1, index, self.state)

    def _as_acts(self, filed: list[Filed]) -> Sequence[Act]:
        return Lazy(filed.__len__, lambda index: Act(filed[index], self._archive))
