"""An open campaign. Every change goes the same way: authorise, run, commit, publish."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from wending.app.batch import Batch
from wending.app.club.board import Board
from wending.app.club.standings import Standings
from wending.app.dice_roller import DiceRoller, Die, fair_die
from wending.app.rulings import decided, filled_in, with_faces
from wending.app.undoing import dropped_acts, set_aside
from wending.app.undoing.carrying_over import CarryingOver
from wending.app.undoing.own_undo import Strike, struck_out
from wending.app.undoing.target import index_to_undo
from wending.engine.knowledge.state import State
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.questions import Blanks, Choice, Request, Roll, Waived, addressee
from wending.engine.rules.rulebook import Books, unplayable
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Value
from wending.journal.archive import Act
from wending.journal.history import History
from wending.journal.records import Amended, Entry, Pending, Record, Redone, Undone
from wending.journal.snapshot import Snapshot
from wending.journal.storage.store import BadFile, Pictures, Store
from wending.maps.identity_cache import Same
from wending.views.bulletins.alerts import SET_ASIDE, answer_to
from wending.views.bulletins.outbox import Outbox
from wending.views.panel import FROZEN
from wending.views.shapes import GmSwitches, ShownHandout
from wending.views.waits import is_theirs, question_id, request_in


class Campaign:
    """An open campaign: its file, its history, the commands that wait, and every way of changing them.

    Methods that change it raise `Denied` or `BadFile`, and have then changed nothing. `by` is a character's id, or None
    for the GM. `listeners` are called once a change is on disk.
    """

    def __init__(self, store: Store, books: Books, die: Die = fair_die, snapshot: Snapshot | None = None) -> None:
        self.store, self.books, self.die = store, books, die
        self.waiting: list[Pending] = store.beside("waiting", list[Pending], [])
        self.switches = store.beside("desk", GmSwitches, GmSwitches())
        # The saved names are those of the file format. Older campaigns kept a single handout, as "showing".
        only: ShownHandout | None = store.beside("showing", ShownHandout | None, None)
        self.shown_handouts: list[ShownHandout] = store.beside("showings", list[ShownHandout], [only] if only else [])
        self.history = History(store, snapshot)
        self.outbox = Outbox()
        self.board = Board(store, self.publish)
        self.standings = Standings(self.history, self.board, self.outbox)
        self.listeners: set[Callable[[], None]] = set()

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def last_at_table(self) -> Act:
        """The newest act that is not from home, in all its parts. It is the one that the GM's Undo takes back."""
        return self.history.whole(self.history.last_at_table())[1]

    @property
    def basis(self) -> object:
        """All that a batch or a strike rests on, in a form that is quick to compare with a later one."""
        return Same(self.state), self.store.length, tuple(self.waiting), self.switches

    def begin(self, *commands: Command) -> None:
        """Set up a new campaign in one act, which cannot be undone."""
        batch = self.batch(DiceRoller(self.die, unattended=True))
        for command in commands:
            batch.start(Pending(command, act=commands[0].key))
        self.settle(batch)

    def act(
        self, *commands: Command, waive: Sequence[str] = (), roller: DiceRoller | None = None, pictures: Pictures = ()
    ) -> list[Entry]:
        """Do all of the commands or none, and give the entries that they made. One already done is not done again.

        `pictures` are stored in the same commit.
        """
        batch = self.batch(roller)
        for command in commands:
            if not self.knows(command.key):
                batch.start(self.admitted(command, batch.state, waive))
        return self.settle(batch, pictures)

    def admitted(self, command: Command, state: State, waive: Sequence[str] = ()) -> Pending:
        """A command as a batch starts it on this state. Raises `Denied` if its sender may not send it now."""
        group = Scene(self.books, state, command.by, command.group).group_id
        sent = replace(command, group=group or command.group)
        if command.by and self.switches.frozen and not sent.from_home:
            raise Denied(FROZEN.reason)
        if command.by and waive:
            raise Denied("Only the GM can overrule.")
        return Pending(sent, tuple(map(Waived, waive)), secret=not command.by)

    def answer(
        self,
        id: str,
        by: str | None,
        faces: Sequence[int] = (),
        choice: str | None = None,
        amount: int | None = None,
        values: Mapping[str, Value] = {},
    ) -> list[Entry]:
        """Answer a question. With no faces, the app rolls. One that is gone, or someone else's, changes nothing."""
        asked = ((pending, question) for pending in self.waiting for question in pending.questions)
        found = next((pair for pair in asked if question_id(*pair) == id), None)
        if found is None or by not in (None, addressee(found[1])):
            return []
        pending, question = found
        if pending.dropped and isinstance(question, Choice):
            return self._bring_back(pending, decided(question, choice, None).choice)
        if isinstance(question, Roll):
            pending = with_faces(pending, question, faces, self.die)
        elif isinstance(question, Blanks):
            pending = replace(pending, answers=(*pending.answers, filled_in(question, values)))
        else:
            pending = replace(pending, answers=(*pending.answers, decided(question, choice, amount)))
        batch = self.batch()
        if isinstance(question, Request) and choice == "apply":
            batch.grant(pending)
        else:
            batch.resume(pending)
        return self.settle(batch, answered=None if by else pending.command.by)

    def _bring_back(self, question: Pending, choice: str) -> list[Entry]:
        """Follow the GM's ruling on acts that were dropped, or set aside at home.

        If nothing has happened at the table since a player's Undo dropped them, to restore them is to undo that Undo.
        """
        restore = choice == dropped_acts.RESTORE.value
        if restore and question.act == self.last_at_table.id:
            others = [each for each in self.waiting if each != question]
            self._undo_or_redo(Undone(self.last_at_table.id, (question,)), others)
            return []
        batch = self.batch()
        if not set_aside.is_set_aside(question):
            dropped_acts.do_again(batch, question, restore=restore)
        elif choice == set_aside.AGAIN.value:
            set_aside.do_again(batch, question)
        else:
            set_aside.let_go(batch, question)
        return self.settle(batch)

    def cancel(self, id: str, by: str | None) -> None:
        """Drop a waiting command. A player can only withdraw their own request, or clear their own that has ended."""
        mine = [each for each in self.waiting if by is None or is_theirs(each, by)]
        dropped = [each for each in mine if each.command.key == id]
        self._commit([], [each for each in self.waiting if each not in dropped])
        for request in dropped:
            if by is None and request.command.by and request_in(request):
                self.outbox.post(request.command.by, [SET_ASIDE])

    def undo(self, act: str, by: str | None, gm: str = "", strike: Strike | None = None) -> None:
        """Take back the newest act that the sender knows of, which they name so as not to take back another.

        What others have done from home does not count, and stands. `gm` is the sender's name, if they are a second GM.
        An act that has been taken back already changes nothing. `strike` is the result of `striking`, if that was run.
        """
        if (index := index_to_undo(self.books, self.history, act, by, frozen=self.switches.frozen)) is None:
            return
        unfinished = tuple(each for each in self.waiting if each.act == act)
        waiting = [each for each in self.waiting if each not in unfinished]
        if index == self.history.last_at_table():
            self._undo_or_redo(Undone(act, unfinished, None if by else gm), waiting)
        else:
            record, state, questions = strike or struck_out(self.books, self.history, index, self.die)
            self.amend(record, state, [*waiting, *questions])

    def striking(self, act: str, by: str) -> Callable[[], Strike] | None:
        """The slow part of a player's Undo, if later acts must be run again. Any thread may do it."""
        index = index_to_undo(self.books, self.history, act, by, frozen=self.switches.frozen)
        if index is None or index == self.history.last_at_table():
            return None
        return partial(struck_out, self.books, self.history.copy(), index, self.die)

    def redo(self, act: str) -> None:
        """Bring back the act that was last undone, which the sender names so as not to bring back another."""
        if self.last_at_table.id == act:
            return
        if not self.history.undone or self.history.undone[-1].id != act:
            raise Denied("That can no longer be redone.")
        self._undo_or_redo(Redone(act), [*self.waiting, *self.history.undone[-1].waiting])

    def _undo_or_redo(self, record: Undone | Redone, waiting: list[Pending]) -> None:
        """Undo or redo, in one commit with what then waits, so that no question on disk is about another world."""
        self._require_in_step()
        with self.history.tentatively():
            carried = CarryingOver(self.books, self.history, record, waiting, self.die)
            batch = Batch(self.books, self.history, carried.waiting, self._roller())
            batch.resume_all()
            self.store.commit([*carried.records, *batch.entries], {"waiting": batch.waiting})
        self._apply_committed(batch.entries, batch.waiting)

    def amend(self, record: Amended, state: State, waiting: list[Pending]) -> None:
        """Put in an amendment, which leaves this `state`, in one commit with what then becomes of the `waiting`."""
        batch = self.batch()
        batch.waiting = list(waiting)
        batch.follow(record.note, state)
        batch.resume_all()
        self._commit([record, *batch.entries[1:]], batch.waiting)

    def knows(self, key: str) -> bool:
        """Whether the command with this key has been done, or waits."""
        return key in self.history.command_keys or any(key == each.command.key for each in self.waiting)

    def set_switches(self, switches: GmSwitches) -> None:
        """Save the GM's switches, and run again whatever waits, since it may no longer need to."""
        self.store.commit([], {"desk": switches})
        self.switches = switches
        if not unplayable(self.books, self.state.world):
            self.settle(self.batch(), always=True)
        self.publish()

    def set_shown_handouts(self, shown_handouts: list[ShownHandout], picture: tuple[str, bytes] | None = None) -> None:
        self.store.commit([], {"showings": shown_handouts}, [picture] if picture else [])
        self.shown_handouts = shown_handouts
        self.publish()

    def publish(self) -> None:
        """Tell every listener that something has changed."""
        self.standings.follow()
        for listener in list(self.listeners):
            listener()

    def _require_in_step(self) -> None:
        """Raise `BadFile` if the history has fallen behind the file.

        That happens when an amendment is saved, and the old entries that it keeps then fail to be read.
        """
        if not self.history.in_step:
            raise BadFile(f"{self.store.path.name} could not be read after the last change. Start Wending again.")

    def batch(self, roller: DiceRoller | None = None) -> Batch:
        """An empty batch on the present. It may be run in any thread, and settled while the `basis` is the same."""
        self._require_in_step()
        return Batch(self.books, self.history, self.waiting, roller or self._roller())

    def _roller(self) -> DiceRoller:
        return DiceRoller(self.die, real=self.switches.real_dice)

    def settle(
        self, batch: Batch, pictures: Pictures = (), *, always: bool = False, answered: str | None = None
    ) -> list[Entry]:
        """Commit a batch, post its bulletins, and give the entries that it had made.

        If the world has changed, what waits is run again first, so that its questions are about the present.
        `answered` is the player on whose act the GM has just ruled.
        """
        entries, before = list(batch.entries), self.state
        if entries or always:
            # Never unattended: these commands are other people's.
            batch.roller = self._roller()
            batch.resume_all()
        self._commit(batch.entries, batch.waiting, pictures)
        self.outbox.post_rolls(batch.rolls)
        if answered:
            self.outbox.post(answered, answer_to(answered, entries))
        self.outbox.post_alerts(before, batch.state, batch.entries)
        return entries

    def _commit(self, records: Sequence[Record], waiting: list[Pending], pictures: Pictures = ()) -> None:
        if not records and waiting == self.waiting:
            return
        self.store.commit(records, {} if waiting == self.waiting else {"waiting": waiting}, pictures)
        self._apply_committed(records, waiting)

    def _apply_committed(self, records: Sequence[Record], waiting: list[Pending]) -> None:
        self.waiting = waiting
        for record in records:
            self.history.add(record)
        self.publish()
