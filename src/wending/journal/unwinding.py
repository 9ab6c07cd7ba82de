"""Working out what an undo or a redo makes of the acts that stand.

Acts from home lie among the table's, in the order in which they came. An undo or a redo first lifts off those that are
in its way. It is for the records that follow to do them again, on the world as it then is.
"""

from collections.abc import Iterable, Iterator, Sequence

from wending.journal.archive import IndexedAct


class Unwinding:
    """A list of acts as it would be with its end changed: the first `kept` of them, and then the `later`.

    `taken` has the acts that were taken off its end, oldest first. The list itself is only read.
    """

    def __init__(self, acts: Sequence[IndexedAct]) -> None:
        self._acts, self.kept = acts, len(acts)
        self.later: list[IndexedAct] = []
        self.taken: list[IndexedAct] = []

    def newest_first(self) -> Iterator[IndexedAct]:
        yield from reversed(self.later)
        yield from (self._acts[index] for index in reversed(range(self.kept)))

    def undo(self) -> "Unwinding":
        """Take off the newest act at the table, in all its parts, with whatever came from home since it began."""
        act = _at_the_table(self.newest_first())
        while act and _at_the_table(self.newest_first()) == act:
            while self._take_last().from_home:
                pass
        return self

    def redo(self, undone: IndexedAct) -> "Unwinding":
        """Take off what has come from home since an act was undone, and put back just what stood before that."""
        while next(self.newest_first()).id != undone.onto:
            self._take_last()
        self._swap_in(undone)
        return self

    def _take_last(self) -> IndexedAct:
        """Take off the newest act. If that is an amendment's note, what it replaced comes back."""
        act = next(self.newest_first())
        self._cut(self.kept + len(self.later) - 1)
        self._swap_in(act)
        self.taken.insert(0, act)
        return act

    def _swap_in(self, act: IndexedAct) -> None:
        if act.branches_at is not None:
            self._cut(act.branches_at)
            self.later += act.other

    def _cut(self, length: int) -> None:
        del self.later[max(0, length - self.kept) :]
        self.kept = min(self.kept, length)


def _at_the_table(acts: Iterable[IndexedAct]) -> str | None:
    """The id of the first of these acts that is not from home."""
    return next((act.id for act in acts if not act.from_home), None)
