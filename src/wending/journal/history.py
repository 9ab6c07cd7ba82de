"""A journal's records, folded: the present state, the acts that led to it, and each reader's log."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import groupby

from msgspec import Struct

from wending.engine.calendar import FIRST_MORNING
from wending.engine.state import Notice, State
from wending.journal.loading import uncollected
from wending.journal.records import AMEND, Amended, Entry, Pending, Record, Redone, Undone

KEPT_STATES = 100
"""The state is kept from before this many of the newest acts, and from before one in this many of the rest."""


class Told(Struct, frozen=True):
    """One reader's share of an entry. `number` and `clock` are the reader's own.

    `edition` names the last amendment that this reader was told of, and so changes when their earlier lines do.
    The GM is told the name of the `group` that acted, while there are several.
    """

    number: int
    act: str
    clock: int
    notices: tuple[Notice, ...]
    edition: str = ""
    group: str = ""


@dataclass
class Act:
    """An amendment holds the `other` course of history, from the act at `parting` on, for undo and redo to swap in."""

    id: str
    entries: list[Entry] = field(default_factory=list)
    before: State | None = None
    waiting: tuple[Pending, ...] = ()
    parting: int | None = None
    other: list["Act"] = field(default_factory=list)


class History:
    """It runs no rulebook code. `acts` are as amended. `undone` holds what can be redone, the next one last."""

    @uncollected()
    def __init__(self, records: Iterable[Record] = ()) -> None:
        self.acts: list[Act] = []
        self.undone: list[Act] = []
        self.keys: set[str] = set()
        self.entries = 0
        self.state = State()
        self._logs: dict[str | None, list[Told]] = defaultdict(list)
        for record in records:
            self._note(record)
        self._fold(0)

    def log(self, reader: str | None) -> Sequence[Told]:
        """A character's or a group's log, or with None the GM's."""
        return self._logs.get(reader, ())

    def state_before(self, index: int) -> State:
        """Before the act at this index, or the present if there is none yet."""
        if index == len(self.acts):
            return self.state
        start, state = next((at, kept) for at in range(index, -1, -1) if (kept := self.acts[at].before))
        return reduce(_after, (entry for act in self.acts[start:index] for entry in act.entries), state)

    def add(self, record: Record) -> None:
        if isinstance(record, Entry):
            self._note(record)
            self._take_in(len(self.acts) - 1, record)
            return
        kept = self._kept_by(record)
        self.state = self.state_before(kept)
        gone = {act.id for act in self.acts[kept:]}
        for act in self.acts[kept:]:
            act.before = None
        for log in self._logs.values():
            while log and log[-1].act in gone:
                log.pop()
        self._note(record)
        self._fold(kept)

    def _kept_by(self, record: Undone | Redone | Amended) -> int:
        """How many acts stay as they are."""
        if isinstance(record, Amended):
            return record.kept
        undoing = isinstance(record, Undone)
        parting = (self.acts if undoing else self.undone)[-1].parting
        return len(self.acts) - undoing if parting is None else parting

    def _note(self, record: Record) -> None:
        match record:
            case Undone():
                self.undone.append(act := self.acts.pop())
                act.waiting = record.waiting
                self._swap(act)
            case Redone():
                self._swap(act := self.undone.pop())
                self.acts.append(act)
            case Entry():
                if not self.acts or self.acts[-1].id != record.act:
                    self.acts.append(Act(record.act))
                self.acts[-1].entries.append(record)
                self._count(record)
            case Amended():
                old = {entry.number: entry for act in self.acts[record.kept :] for entry in act.entries}
                entries = [old[each] if isinstance(each, int) else each for each in record.entries]
                course = [Act(id, list(its)) for id, its in groupby(entries, lambda entry: entry.act)]
                self._swap(act := Act(record.note.act, [record.note], parting=record.kept, other=course))
                self.acts.append(act)
                for entry in (*entries, record.note):
                    self._count(entry)

    def _swap(self, act: Act) -> None:
        if act.parting is not None:
            self.acts[act.parting :], act.other = act.other, self.acts[act.parting :]

    def _count(self, entry: Entry) -> None:
        self.undone.clear()
        self.keys.add(entry.command.key)
        self.entries = max(self.entries, entry.number)

    def _fold(self, start: int) -> None:
        for index in range(start, len(self.acts)):
            for entry in self.acts[index].entries:
                self._take_in(index, entry)

    def _take_in(self, index: int, entry: Entry) -> None:
        act, older = self.acts[index], index - KEPT_STATES
        if entry is act.entries[0]:
            act.before = self.state
        if older > 0 and older % KEPT_STATES:
            self.acts[older].before = None
        self.state = _after(self.state, entry)
        worded = [notice for notice in entry.notices if notice.text or notice.why]
        if any(notice.text for notice in worded):
            self._log(None, entry, entry.number, entry.clock, tuple(each for each in worded if not each.cover))
        for mind in {mind for notice in worded if notice.text for mind in notice.audience}:
            # Stripped of its audience and events: a reader is not told who else heard.
            heard = tuple(Notice((mind,), notice.text, notice.why) for notice in worded if mind in notice.audience)
            self._log(mind, entry, len(self._logs[mind]) + 1, self._clock_of(mind), heard)

    def _log(self, reader: str | None, entry: Entry, number: int, clock: int, notices: tuple[Notice, ...]) -> None:
        log = self._logs[reader]
        edition = entry.act if entry.command.action == AMEND else log[-1].edition if log else ""
        groups = self.state.world.groups
        acting = groups.get(entry.group or "") if reader is None and len(groups) > 1 else None
        log.append(Told(number, entry.act, clock, notices, edition, acting.name if acting else ""))

    def _clock_of(self, mind: str) -> int:
        known = self.state.knows(mind)
        if group := known.group_of(mind):
            return known.clock(group)
        return known.characters[mind].clock if mind in known.characters else FIRST_MORNING


def _after(state: State, entry: Entry) -> State:
    return reduce(State.told, entry.notices, state.after(*entry.events))
