"""Reading entries from the file on demand. Memory holds a small reference to each, and a cache of recent ones."""

from collections import OrderedDict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct, msgpack
from msgspec.structs import replace

from wending.engine.model.events import GroupSet, Moved, TimeSet
from wending.journal.records import Amended, Entry, Pending, Record
from wending.journal.storage.faults import Damaged
from wending.journal.storage.store import Store
from wending.right_of_way import give_way

CACHED_RECORDS = 1000

Whereabouts = GroupSet | Moved | TimeSet
"""An event that places a group in space or time."""
_WHEREABOUTS = msgpack.Decoder(list[Whereabouts])


class EntryRef(Struct, frozen=True, array_like=True, gc=False):
    """Where an entry is in the file, with the few facts about it that are needed without reading it.

    `position` is its record's, and `slot` is its place within that record if that is an amendment. `home_sender` is
    None for an entry at the table. For one from home it is the character who sent it, or blank if none did.
    """

    position: int
    slot: int
    number: int
    action: str
    ends_evening: bool
    packed_whereabouts: bytes
    home_sender: str | None

    @classmethod
    def of(cls, entry: Entry, position: int, slot: int, groups: Container[str]) -> "EntryRef":
        packed = msgpack.encode([*_whereabouts(entry, groups)])
        home_sender = (entry.command.by or "") if entry.command.from_home else None
        return cls(position, slot, entry.number, entry.command.action, entry.ends_evening(), packed, home_sender)

    @property
    def whereabouts(self) -> list[Whereabouts]:
        """The entry's events that place groups in space and time, with characters left out."""
        return _WHEREABOUTS.decode(self.packed_whereabouts)


def _whereabouts(entry: Entry, groups: Container[str]) -> Iterator[Whereabouts]:
    for event in entry.events:
        # Comparing types is several times as quick as `isinstance` on a struct, and opening asks of every event.
        if type(event) is GroupSet:
            yield event
        elif type(event) is Moved or type(event) is TimeSet:
            who = tuple([id for id in event.who if id in groups])
            if who:
                yield replace(event, who=who)


class IndexedAct(Struct, frozen=True, array_like=True, gc=False):
    """An act as memory holds it: a reference to each of its entries, and what undo and redo need.

    An amendment holds the `other` branch of history, from the act at index `branches_at` on. So does an act that has
    been undone, whose branch has itself in it. `onto` is the id of the act that its undoing left newest, and
    `undone_by` is the GM who undid it, named as in a `Command`, or None if no GM did.

    An act at the table that waited while something came from home is held in parts, which have the same `id`.
    """

    id: str
    refs: tuple[EntryRef, ...]
    waiting: tuple[Pending, ...] = ()
    branches_at: int | None = None
    other: tuple["IndexedAct", ...] = ()
    undone_by: str | None = None
    onto: str = ""

    @property
    def from_home(self) -> bool:
        return self.refs[0].home_sender is not None


class Archive:
    """Reads entries from a store, through a cache of the records that were last made or read.

    Any thread may read. A read raises `BadFile` if the file is closed, or that part of it is damaged.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._cache: OrderedDict[int, Record] = OrderedDict()

    def remember(self, position: int, record: Record) -> Record:
        """Put a record in the cache, and give it back. One that the store has yet to save is not dropped."""
        self._cache[position] = record
        if len(self._cache) > CACHED_RECORDS:
            oldest, dropped = self._cache.popitem(last=False)
            if oldest > self._store.length:
                self._cache[oldest] = dropped
        return record

    def entry(self, ref: EntryRef) -> Entry:
        give_way()
        record = self._cache.get(ref.position) or self.remember(ref.position, self._store.record(ref.position))
        entry = (*record.entries, record.note)[ref.slot] if isinstance(record, Amended) else record
        if not isinstance(entry, Entry) or entry.number != ref.number:
            raise Damaged(self._store.path, "another program has changed its history")
        return entry


@dataclass(frozen=True)
class Act:
    """One command with its follow-ups, which are undone together. Its `entries` are read when first asked for."""

    indexed: IndexedAct
    archive: Archive

    @property
    def id(self) -> str:
        return self.indexed.id

    @property
    def from_home(self) -> bool:
        return self.indexed.from_home

    @property
    def waiting(self) -> tuple[Pending, ...]:
        """The commands that the act had still to run when it was last undone."""
        return self.indexed.waiting

    @cached_property
    def entries(self) -> list[Entry]:
        return [*map(self.archive.entry, self.indexed.refs)]
