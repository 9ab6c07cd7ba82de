"""A history that starts from a snapshot is the one that its records fold to."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from wending.conformance.spec import expect, expect_same
from wending.journal.history import History
from wending.journal.records import Redone, Undone
from wending.journal.snapshot import Snapshot, decode, encode
from wending.journal.storage.store import Store


def resumes_alike(path: Path, snapshot: Snapshot) -> None:
    """Check a history from this snapshot against one folded afresh, and again as all is undone and redone."""
    with closing(Store(path)) as one, closing(Store(path)) as other:
        folded, resumed = History(one), History(other, decode(encode(snapshot)))
        expect(resumed.resumed == snapshot.index.length, "A snapshot was not used.")
        expect_same(_contents(resumed), _contents(folded), "A snapshot gave another history")
        for record in _there_and_back(folded):
            folded.add(record)
            resumed.add(record)
            expect_same(resumed.state, folded.state, "After a snapshot, an undo or redo gave another state")
        expect_same(_contents(resumed), _contents(folded), "After a snapshot, undo and redo gave another history")


def _contents(history: History) -> list[object]:
    acts = [[(act.id, act.entries, act.waiting) for act in each] for each in (history.acts, history.undone)]
    logs = {reader: [*history.log(reader)] for reader in (None, *history.logs.lines)}
    return [history.state, acts, logs, history.entries, history.command_keys]


def _there_and_back(history: History) -> Iterator[Undone | Redone]:
    while history.last_at_table() > 0:
        yield Undone(history.acts[history.last_at_table()].id)
    while history.undone:
        yield Redone(history.undone[-1].id)
