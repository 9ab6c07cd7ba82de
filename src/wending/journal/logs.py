"""Each reader's log. A line is kept as a few numbers, and worded from its entry when it is read."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec import Struct

from wending.engine.knowledge.echoes import without_echoes
from wending.engine.knowledge.state import Notice, State
from wending.engine.model.calendar import FIRST_MORNING
from wending.journal.archive import Archive, EntryRef
from wending.journal.lazy import Lazy
from wending.journal.records import AMEND, Entry
from wending.journal.timeline import Timeline

_CACHED_LINES = 2000
_GM = ""
_HOME = "From home"
_LINE = struct.Struct("<IIqII")


class ToldEntry(Struct, frozen=True):
    """What one reader was told of an entry.

    `number` and `clock` are the reader's own.

    `edition` names the last amendment that this reader was told of, and so changes when their earlier lines do. The GM
    is told the name of the `group` that acted, while there are several, or that it came from home.
    """

    number: int
    act: str
    clock: int
    notices: tuple[Notice, ...]
    edition: str = ""
    group: str = ""


class Line(NamedTuple):
    """A line of a log as it is kept in memory.

    `act` is the index of its act, and `entry` that of its entry within the act. `edition` and `group` are indexes into
    `Logs.names`.
    """

    act: int
    entry: int
    clock: int
    edition: int
    group: int


_EDITION = Line._fields.index("edition")


class Logs:
    """The log of every reader: the GM, each character and each group.

    `lines` has each reader's `Line`s, packed. `names` has the editions and group names that they refer to.
    """

    def __init__(self, timeline: Timeline, lines: dict[str, bytearray], names: list[str]) -> None:
        self._timeline, self.lines, self.names = timeline, lines, names
        self._worded = lru_cache(_CACHED_LINES)(partial(_worded, timeline.archive, names))

    def copy(self) -> "Logs":
        """A copy for another thread to read."""
        lines = {reader: each.copy() for reader, each in self.lines.items()}
        return Logs(self._timeline.copy(), lines, self.names.copy())

    def lines_of(self, reader: str | None) -> Iterator[Line]:
        return map(Line._make, _LINE.iter_unpack(self.lines.get(reader or _GM, b"")))

    def newest_first(self, reader: str) -> Iterator[Line]:
        return (self._line(reader, index) for index in reversed(range(self._length(reader))))

    def of(self, reader: str | None) -> Sequence[ToldEntry]:
        """The log of a character or a group, or with None the GM's. It grows and shrinks with history."""
        return Lazy(partial(self._length, reader or _GM), partial(self._told, reader or _GM))

    def write(self, entry: Entry, act: int, index: int, state: State) -> None:
        """Add a line to the log of each reader whom an entry told anything. `state` is the one that the entry left."""
        if not (worded := [notice for notice in entry.notices if notice.text]):
            return
        # An Undo from home only takes a line out, which a screen can tell without loading everything again.
        is_amendment = entry.command.action == AMEND and not entry.command.from_home
        edition = self._index_of_name(entry.act) if is_amendment else None
        groups = state.world.groups
        acting = groups.get(entry.group or "") if len(groups) > 1 else None
        whose = acting.name if acting else ""
        self._append(
            _GM, act, index, entry.clock, edition, self._index_of_name(_HOME if entry.command.from_home else whose)
        )
        for mind, clock in _clocks({mind for notice in worded for mind in notice.audience}, state).items():
            self._append(mind, act, index, clock, edition, 0)

    def _append(self, reader: str, act: int, entry: int, clock: int, edition: int | None, group: int) -> None:
        """Add a line to one reader's log. With no `edition`, it has that of the line before."""
        if (lines := self.lines.get(reader)) is None:
            lines = self.lines[reader] = bytearray()
        if edition is None:
            edition = _LINE.unpack_from(lines, -_LINE.size)[_EDITION] if lines else 0
        lines += _LINE.pack(act, entry, clock, edition, group)

    def cut(self, act: int) -> None:
        """Drop the lines of this act and of all later ones."""
        for reader, lines in self.lines.items():
            while lines and self._line(reader, -1).act >= act:
                del lines[-_LINE.size :]

    def _index_of_name(self, name: str) -> int:
        if name not in self.names:
            self.names.append(name)
        return self.names.index(name)

    def _length(self, reader: str) -> int:
        return len(self.lines.get(reader, b"")) // _LINE.size

    def _line(self, reader: str, index: int) -> Line:
        return Line._make(_LINE.unpack_from(self.lines[reader], index * _LINE.size))

    def _told(self, reader: str, index: int) -> ToldEntry:
        line = self._line(reader, index)
        return self._worded(reader, index, line, self._timeline.acts[line.act].refs[line.entry])


def _worded(archive: Archive, names: list[str], reader: str, index: int, line: Line, ref: EntryRef) -> ToldEntry:
    entry = archive.entry(ref)
    read = without_echoes(notice for notice in entry.notices if notice.is_read_by(reader or None))
    worded = (notice for notice in read if notice.text or notice.why)
    if reader == _GM:
        number, notices = entry.number, tuple(worded)
    else:
        # Stripped of its audience and events: a reader is not told who else heard.
        heard = (Notice((reader,), each.text, each.why, weight=each.weight) for each in worded)
        number, notices = index + 1, tuple(heard)
    return ToldEntry(number, entry.act, line.clock, notices, names[line.edition], names[line.group])


def _clocks(minds: Iterable[str], state: State) -> dict[str, int]:
    """The time as each mind knows it. It is worked out once for those of a group who know the same."""
    clocks: dict[str, int] = {}
    last_known, last_group, clock = None, None, FIRST_MORNING
    for mind in minds:
        known = state.knows(mind)
        if (group := known.group_of(mind)) is None:
            clocks[mind] = known.characters[mind].clock if mind in known.characters else FIRST_MORNING
            continue
        if known is not last_known or group is not last_group:
            last_known, last_group, clock = known, group, known.clock(group)
        clocks[mind] = clock
    return clocks
