"""A journal's records, folded: the present state, the acts that led to it, and each reader's log."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from itertools import groupby

from msgspec.structs import replace

from wending.engine.knowledge.state import State
from wending.engine.model.events import GroupSet
from wending.journal.archive import Act, Archive, EntryRef, IndexedAct
from wending.journal.gc_pause import gc_paused
from wending.journal.lazy import Lazy
from wending.journal.logs import Logs, ToldEntry
from wending.journal.records import Amended, Entry, Record, Redone, Undone
from wending.journal.snapshot import Index, Snapshot
from wending.journal.storage.store import Store
from wending.journal.timeline import Timeline, state_after
from wending.journal.unwinding import Unwinding

_STATES_IN_A_SNAPSHOT = (100, 2000)
"""How many acts back a snapshot has states, besides the present: one for undo, and one for amendments.

Going further back folds from the beginning.
"""


class History:
    """A campaign's past and present, folded from its store's records without running any rulebook code.

    `acts` are as amended. `undone` holds what can be redone, the next one last. `entries` is the highest entry number
    so far, and `command_keys` has the key of every command that was ever recorded. `first_members` has the first
    members of every group that there has been, oldest first, even if it was taken back.

    It starts from the snapshot if that is of this store's records, and `resumed` counts the records that this saved it.
    Entries are read from the store when they are asked for, so the store must stay open.
    """

    @gc_paused()
    def __init__(self, store: Store, snapshot: Snapshot | None = None) -> None:
        if not (snapshot and store.skip(snapshot.index.length, snapshot.index.digest)):
            snapshot = Snapshot(Index(), {0: State()})
        start = snapshot.index
        self._store, self._archive = store, Archive(store)
        self.length = self.resumed = start.length
        self.state = snapshot.states[len(start.acts)]
        self.entries, self.command_keys = start.entries, start.command_keys
        self.timeline = Timeline(self._archive, start.acts, snapshot.states)
        self._undone, self.first_members = start.undone, start.first_members
        self.logs = Logs(self.timeline, start.lines, start.names)
        self.acts, self.undone = self._as_acts(self.timeline.acts), self._as_acts(self._undone)
        for record in store.records():
            self.add(record)

    @property
    def in_step(self) -> bool:
        """Whether every record that the store has read or written has been added."""
        return self.length == self._store.length

    def snapshot(self) -> Snapshot:
        """Take a snapshot, which is quick and shares nothing that changes. The history must be `in_step`."""
        timeline, logs = self.timeline.copy(), self.logs.copy()
        kept = dict(
            timeline.nearest(len(timeline.acts) - back) for back in (*_STATES_IN_A_SNAPSHOT, len(timeline.acts))
        )
        index = Index(
            self.length,
            self._store.digest,
            timeline.acts,
            self._undone.copy(),
            self.entries,
            self.command_keys.copy(),
            self.first_members.copy(),
            logs.lines,
            logs.names,
        )
        return Snapshot(index, kept | {len(timeline.acts): self.state})

    def copy(self) -> "History":
        """A copy for another thread to read, which stays as it is while this one is added to."""
        other = copy(self)
        other.timeline, other.logs, other._undone = self.timeline.copy(), self.logs.copy(), self._undone.copy()
        other.command_keys, other.first_members = self.command_keys.copy(), self.first_members.copy()
        other.acts, other.undone = other._as_acts(other.timeline.acts), other._as_acts(other._undone)
        return other

    def log(self, reader: str | None) -> Sequence[ToldEntry]:
        """A character's or a group's log, or with None the GM's."""
        return self.logs.of(reader)

    def state_before(self, index: int) -> State:
        """The state before the act at this index, or the present if there is no such act yet."""
        return self.state if index == len(self.timeline.acts) else self.timeline.state_before(index)

    def last_at_table(self) -> int:
        """The index of the newest act that is not from home, which is the one that the GM's Undo takes back."""
        acts = self.timeline.acts
        return next((index for index in reversed(range(len(acts))) if not acts[index].from_home), -1)

    def whole(self, index: int) -> tuple[int, Act]:
        """The act at this index with any earlier parts of it, after the index at which it begins."""
        acts = self.timeline.acts
        act = acts[index]
        earlier = range(0 if act.from_home else index)
        for at in (at for at in reversed(earlier) if not acts[at].from_home):
            if acts[at].id != act.id:
                break
            index, act = at, replace(act, refs=(*acts[at].refs, *act.refs))
        return index, Act(act, self._archive)

    def lifted_by(self, record: Undone | Redone) -> list[Act]:
        """The acts from home that adding this record would lift off, oldest first."""
        return [Act(act, self._archive) for act in self._unwound(record).taken if act.from_home]

    def amendment(self, kept: int, entries: Sequence[Entry], note: Entry) -> Amended:
        """The record that puts `entries` in place of all but the first `kept` acts. It repeats no old one."""
        old = {entry.number: entry for act in self.acts[kept:] for entry in act.entries}
        return Amended(kept, tuple(each.number if each == old.get(each.number) else each for each in entries), note)

    def add(self, record: Record) -> None:
        """Fold in the next record.

        If an old entry that it needs cannot be read, this raises `BadFile` and the acts stay as they were.
        """
        undone = self._undone
        match record:
            case Entry():
                self._append(record, self._index(record))
                if not record.command.from_home:
                    undone.clear()
            case Undone():
                left = self._unwound(record)
                retracted = self._retracted(record, left)
                self._continue_from(left.kept, left.later)
                undone.append(retracted)
            case Redone():
                left = self._unwound(record)
                self._continue_from(left.kept, left.later)
                undone.pop()
            case Amended():
                self._continue_from(record.kept, self._amended(record))
                if not record.note.command.from_home:
                    undone.clear()
        self.length += 1

    @contextmanager
    def tentatively(self) -> Iterator[None]:
        """Forget the records that a block adds if it raises, as when they cannot be saved."""
        acts, undone, length, entries = self.timeline.acts.copy(), self._undone.copy(), self.length, self.entries
        try:
            yield
        except BaseException:
            pairs = enumerate(zip(acts, self.timeline.acts, strict=False))
            same = next((at for at, (old, new) in pairs if old is not new), min(len(acts), len(self.timeline.acts)))
            self._continue_from(same, acts[same:])
            self._undone[:], self.length, self.entries = undone, length, entries
            raise

    def _unwound(self, record: Undone | Redone) -> Unwinding:
        acts = Unwinding(self.timeline.acts)
        return acts.undo() if isinstance(record, Undone) else acts.redo(self._undone[-1])

    def _retracted(self, record: Undone, left: Unwinding) -> IndexedAct:
        """The act that an undo takes back, holding all that a redo will put back."""
        return replace(
            self.whole(self.last_at_table())[1].indexed,
            waiting=record.waiting,
            branches_at=left.kept,
            other=tuple(self.timeline.acts[left.kept :]),
            undone_by=record.gm,
            onto=next(left.newest_first()).id,
        )

    def _amended(self, record: Amended) -> list[IndexedAct]:
        """The acts that an amendment puts after those it keeps. The last is its note, which holds the old branch."""
        self._archive.remember(self.length + 1, record)
        other = tuple(self.timeline.acts[record.kept :])
        old = {ref.number: (act.id, ref) for act in other for ref in act.refs}
        indexed = [
            old[each] if isinstance(each, int) else (each.act, self._ref_to(each, slot))
            for slot, each in enumerate(record.entries)
        ]
        by_act = groupby(indexed, lambda each: each[0])
        acts = (IndexedAct(id, tuple(ref for _, ref in pairs)) for id, pairs in by_act)
        return [
            *acts,
            IndexedAct(record.note.act, (self._ref_to(record.note, -1),), branches_at=record.kept, other=other),
        ]

    def _index(self, entry: Entry) -> EntryRef:
        self._archive.remember(self.length + 1, entry)
        return self._ref_to(entry, 0)

    def _ref_to(self, entry: Entry, slot: int) -> EntryRef:
        self.command_keys.add(entry.command.key)
        self.entries = max(self.entries, entry.number)
        for event in entry.events:
            if type(event) is GroupSet:
                self.first_members.setdefault(event.group.id, event.group.members)
        return EntryRef.of(entry, self.length + 1, slot, self.first_members)

    def _continue_from(self, kept: int, later: Sequence[IndexedAct]) -> None:
        """Keep so many acts, and fold these after them. All is read before anything is changed."""
        entries = [[*map(self._archive.entry, act.refs)] for act in later]
        self.state = self.state_before(kept)
        self.timeline.cut(kept)
        self.logs.cut(kept)
        for act, its in zip(later, entries, strict=True):
            self.timeline.begin(act, self.state)
            for index, entry in enumerate(its):
                self._fold(entry, index)

    def _append(self, entry: Entry, ref: EntryRef) -> None:
        acts = self.timeline.acts
        if acts and acts[-1].id == entry.act:
            acts[-1] = replace(acts[-1], refs=(*acts[-1].refs, ref))
        else:
            self.timeline.begin(IndexedAct(entry.act, (ref,)), self.state)
        self._fold(entry, len(acts[-1].refs) - 1)

    def _fold(self, entry: Entry, index: int) -> None:
        self.state = state_after(self.state, entry)
        self.logs.write(entry, len(self.timeline.acts) - 1, index, self.state)

    def _as_acts(self, indexed: list[IndexedAct]) -> Sequence[Act]:
        return Lazy(indexed.__len__, lambda index: Act(indexed[index], self._archive))
