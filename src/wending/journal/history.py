"""A journal's records, folded: the present state, the acts that led to it, and each reader's log."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from msgspec import Struct

from wending.engine.calendar import FIRST_MORNING
from wending.engine.state import Notice, State
from wending.journal.loading import uncollected
from wending.journal.records import Entry, Pending, Record, Redone, Undone

KEPT_STATES = 100
"""Undoing this many acts in a row is instant. One more folds the journal again."""


class Told(Struct, frozen=True):
    """One reader's share of an entry. `number` and `clock` are the reader's own."""

    number: int
    act: str
    clock: int
    notices: tuple[Notice, ...]


@dataclass
class Act:
    id: str
    entries: list[Entry] = field(default_factory=list)
    before: State | None = None
    waiting: tuple[Pending, ...] = ()


class History:
    """It runs no rulebook code. `undone` holds what can be redone, the next one last."""

    @uncollected()
    def __init__(self, records: Iterable[Record] = ()) -> None:
        self.acts: list[Act] = []
        self.undone: list[Act] = []
        self.keys: set[str] = set()
        self.entries = 0
        for record in records:
            self._note(record)
        self._fold()

    def log(self, reader: str | None) -> Sequence[Told]:
        """A character's or a group's log, or with None the GM's."""
        return self._logs.get(reader, ())

    def add(self, record: Record) -> None:
        act = self._note(record)
        if isinstance(record, Undone):
            self._take_back(act)
            return
        for entry in [record] if isinstance(record, Entry) else act.entries:
            self._take_in(act, entry)
        if len(self.acts) > KEPT_STATES:
            self.acts[-KEPT_STATES - 1].before = None

    def _note(self, record: Record) -> Act:
        match record:
            case Undone():
                self.undone.append(self.acts.pop())
                self.undone[-1].waiting = record.waiting
                return self.undone[-1]
            case Redone():
                self.acts.append(self.undone.pop())
            case Entry():
                if not self.acts or self.acts[-1].id != record.act:
                    self.acts.append(Act(record.act))
                self.acts[-1].entries.append(record)
                self.undone.clear()
                self.keys.add(record.command.key)
                self.entries = record.number
        return self.acts[-1]

    def _fold(self) -> None:
        self.state = State()
        self._logs: dict[str | None, list[Told]] = defaultdict(list)
        for index, act in enumerate(self.acts):
            for entry in act.entries:
                self._take_in(act, entry)
            if index < len(self.acts) - KEPT_STATES:
                act.before = None

    def _take_in(self, act: Act, entry: Entry) -> None:
        if entry is act.entries[0]:
            act.before = self.state
        self.state = self.state.after(*entry.events)
        for notice in entry.notices:
            self.state = self.state.told(notice)
        worded = [notice for notice in entry.notices if notice.text or notice.why]
        if any(notice.text for notice in worded):
            self._logs[None].append(
                Told(entry.number, act.id, entry.clock, tuple(each for each in worded if not each.cover))
            )
        for mind in {mind for notice in worded if notice.text for mind in notice.audience}:
            # Stripped of its audience and events: a reader is not told who else heard.
            heard = tuple(Notice((mind,), notice.text, notice.why) for notice in worded if mind in notice.audience)
            self._logs[mind].append(Told(len(self._logs[mind]) + 1, act.id, self._clock_of(mind), heard))

    def _take_back(self, act: Act) -> None:
        if act.before is None:
            self._fold()
            return
        self.state, act.before = act.before, None
        for log in self._logs.values():
            while log and log[-1].act == act.id:
                log.pop()

    def _clock_of(self, mind: str) -> int:
        known = self.state.knows(mind)
        if group := known.group_of(mind):
            return known.clock(group)
        return known.characters[mind].clock if mind in known.characters else FIRST_MORNING
