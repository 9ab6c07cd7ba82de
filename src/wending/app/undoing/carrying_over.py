"""Carrying what was done at home over an Undo or a Redo at the table.

An event holds resulting values, such as the coins left in a purse, so it is true only of the world that it was made in.
Each act that is lifted off is therefore run again. One that is refused is set aside, and tried at every Undo and Redo.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from wending.app.batch import Batch
from wending.app.dice_roller import DiceRoller, Die
from wending.app.undoing.own_undo import struck_out
from wending.app.undoing.set_aside import is_set_aside, set_aside, to_do_again
from wending.engine.rules.command import Denied
from wending.engine.rules.rulebook import Books
from wending.journal.archive import Act
from wending.journal.history import History
from wending.journal.records import AMEND, Entry, Pending, Record, Redone, Undone


class CarryingOver:
    """Adds an undo or a redo to a history, and after it the acts from home that it lifts off. Nothing is saved.

    `records` are all that were added, and `waiting` is what then waits.
    """

    def __init__(
        self, books: Books, history: History, record: Undone | Redone, waiting: Iterable[Pending], die: Die
    ) -> None:
        self._books, self._history, self._die = books, history, die
        self.records: list[Record] = []
        self.waiting = list(waiting)
        lifted = history.lifted_by(record)
        self._add(record)
        if lifted or any(each.command.from_home for each in self.waiting):
            self._carry_over(lifted)

    def _carry_over(self, lifted: list[Act]) -> None:
        notes = [act.entries[0] for act in lifted if act.entries[0].command.action == AMEND]
        # A redo puts back the acts that first followed it, and a player's own Undo still holds.
        struck = {note.command.args["act"] for note in notes}
        settled = self._standing() | struck
        earlier, refused = self._take_set_aside(), list[Pending]()
        for act in (each for each in lifted if each.id not in settled):
            if act.entries[0] in notes:
                self._strike_again(act.entries[0])
            else:
                refused += self._run_again(to_do_again(act.entries), act.entries)
        tried = self._standing() | struck | {each.command.key for each in refused}
        for each in (*earlier, *self._take_set_aside()):
            if each.command.key not in tried:
                tried.add(each.command.key)
                refused += self._run_again(each)
        standing = self._standing()
        # Word that an act did not happen is no longer true once it is back.
        self.waiting = [each for each in self.waiting if not (each.ended and each.command.key in standing)]
        self.waiting += set_aside(refused)

    def _standing(self) -> set[str]:
        """The ids of the acts from home that stand. An act's id is the key of its first command."""
        return {act.id for act in self._history.timeline.acts if act.from_home}

    def _take_set_aside(self) -> list[Pending]:
        questions = [each for each in self.waiting if is_set_aside(each)]
        self.waiting = [each for each in self.waiting if not is_set_aside(each)]
        return [act for question in questions for act in question.dropped]

    def _run_again(self, act: Pending, old: Iterable[Entry] = ()) -> list[Pending]:
        """Run an act from home, and give it back if it is refused. Its entries keep the numbers of the `old`."""
        batch = Batch(self._books, self._history, (), DiceRoller(self._die, unattended=True))
        try:
            batch.start(Pending(act.command, act.answers))
        except Denied:
            return [act]
        numbers = {entry.command.key: entry.number for entry in old}
        for entry in batch.entries:
            self._add(replace(entry, number=numbers.get(entry.command.key, entry.number)))
        return []

    def _strike_again(self, note: Entry) -> None:
        """Repeat a player's own Undo. If their act is not there its note is kept, in case a redo brings that back."""
        acts = self._history.timeline.acts
        index = next((at for at in reversed(range(len(acts))) if acts[at].id == note.command.args["act"]), None)
        if index is None:
            self._add(note)
            return
        record, _, questions = struck_out(self._books, self._history, index, self._die, note.act)
        self._add(record)
        self.waiting += questions

    def _add(self, record: Record) -> None:
        self._history.add(record)
        self.records.append(record)
