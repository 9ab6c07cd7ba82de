"""Commands run in memory, up to the point at which all that they did is committed at once."""

from collections.abc import Iterable

from msgspec.structs import replace

from wending.app.dice_roller import DiceRoller, PlayAnswers
from wending.app.drafting import drafted
from wending.dice.notation import BadDice
from wending.engine.knowledge.state import State
from wending.engine.model.roll_result import Landed
from wending.engine.rules.action import action_named
from wending.engine.rules.answers import Answers
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.questions import Question, Request, addressee
from wending.engine.rules.rulebook import Books, unplayable
from wending.engine.rules.run import Done, Waiting, run_act, waivers
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Refusal
from wending.journal.history import History
from wending.journal.records import Entry, Pending

_MUST_WAIT = "That must wait: a roll or a ruling is still open."
_GM_MUST_WAIT = f"{_MUST_WAIT} Answer or cancel it first."


class Batch:
    """Runs commands on top of a history without saving anything.

    `entries` are to be appended, and `waiting` is all that will then wait. `rolls` are those that players
    have yet to see land.
    """

    def __init__(self, books: Books, history: History, waiting: Iterable[Pending], roller: DiceRoller) -> None:
        if refusal := unplayable(books, history.state.world):
            raise Denied(refusal.reason)  # Running what waits would end it, and lose the dice that it holds.
        self.books, self.roller, self.state = books, roller, history.state
        self.entries: list[Entry] = []
        self.waiting = list(waiting)
        self.rolls: list[Landed] = []
        self._number = history.entries
        self._table_act = history.acts[history.last_at_table()].id if history.acts else None

    def start(self, pending: Pending) -> None:
        """Run a new command. Raises `Denied` if it is refused, or concerns anyone whom another command holds."""
        command = drafted(self.books, self.state, pending.command)
        pending = replace(pending, command=command)
        # A player's new request takes the place of their last.
        self.waiting = [
            old for old in self.waiting if not (_is_request(old.questions) and self._replaces_request(old, command))
        ]
        held, before, made = self._held(command, command.by), self.state, len(self.entries)
        try:
            if refusal := self._advance(pending):
                raise Denied.of(refusal)
        except BadDice as error:
            raise Denied(str(error)) from None
        waits = [new for new in self.waiting if new.command.key == command.key]
        disbanded = before.world.groups.keys() - self.state.world.groups
        drawn_in = {entry.group for entry in self.entries[made:]} | disbanded
        questions = waits[0].questions if waits else ()
        if command.by:
            # Whom else it would ask may rest on a secret, such as a trap.
            questions = tuple(each for each in questions if addressee(each) in (None, command.by))
        holds = self._holds(command, questions, before)
        if held.intersection((*holds, *drawn_in - {command.group})):
            raise Denied(_MUST_WAIT if command.by else _GM_MUST_WAIT)

    def grant(self, request: Pending) -> None:
        """Go on with a request that the GM has applied. It held nobody while it waited, so it may now have to wait."""
        if self._held(request.command, None).intersection(self._holds(request.command, ())):
            raise Denied(_GM_MUST_WAIT)
        self.resume(request)

    def _held(self, command: Command, by: str | None) -> set[str]:
        """The characters and groups that cannot start this command for this sender.

        To hold up a player for a secret would betray it. The table and those at home never hold each other up.
        """
        alongside = (each for each in self.waiting if each.command.from_home == command.from_home)
        return {who for pending in alongside if not (by and pending.secret) for who in pending.holds}

    def _replaces_request(self, old: Pending, command: Command) -> bool:
        """Whether a command is the same player's next try at leading the group, in place of an `old` request."""
        return (
            old.command.by == command.by
            and action_named(Scene(self.books, self.state, command.by), command.action).access == "leader"
        )

    def resume(self, pending: Pending) -> None:
        """Run a waiting command again, on the present world. If it is now refused, it ends and says why."""
        index = [old.command.key for old in self.waiting].index(pending.command.key)
        self.waiting, behind = self.waiting[:index], self.waiting[index + 1 :]
        if refusal := self._advance(pending):
            self.waiting.append(Pending(pending.command, act=pending.act, ended=refusal.reason))
        self.waiting += behind

    def resume_all(self) -> None:
        """Run every waiting command again. One that finishes changes the world, so they run until none does."""
        entries = None
        while entries != len(self.entries):
            entries = len(self.entries)
            for pending in [each for each in self.waiting if not (each.ended or each.dropped)]:
                self.resume(pending)

    def _advance(self, pending: Pending) -> Refusal | None:
        """Run a command and its follow-ups until they finish or wait, and give the command's refusal, if any.

        That of a follow-up is left among the waiting.
        """
        answers = PlayAnswers(pending.command.key, pending.answers, self.roller)

        def answers_for(command: Command) -> Answers:
            nonlocal answers
            if command is not pending.command:
                answers = PlayAnswers(command.key, waivers(answers), self.roller)
            return answers

        # Undo takes back the table's newest act, so what resumes after another is an act of its own.
        act = pending.act if pending.act == self._table_act else None
        unheard = pending.secret
        for command, outcome, queue in run_act(self.books, self.state, (pending.command, *pending.queue), answers_for):
            first = command is pending.command
            seen = pending.shown if first else {}
            if isinstance(outcome, Done):
                self.rolls += [each for each in outcome.landed if each.key not in seen]
                act = act or command.key
                entry = entry_for(self.books, self.state, self._number + 1, act, command, outcome, more=bool(queue))
                self.follow(entry, outcome.state)
                unheard = unheard and not any(notice.audience and notice.text for notice in entry.notices)
            elif isinstance(outcome, Waiting):
                holds = self._holds(command, outcome.questions)
                answered = pending.answered if first else ()
                # Players have not heard of a follow-up that is the GM's own, such as drawing an encounter.
                secret = unheard or (not first and self._is_the_gms(command))
                secret = secret and not any(map(addressee, outcome.questions))
                given = tuple(answers.given)
                # A player sees their own die land at once. The GM's are kept back, as the command may yet be cancelled.
                shown = seen | {each.key: each.player for each in outcome.landed if each.player}
                self.rolls += [each for each in outcome.landed if each.player and each.key not in seen]
                self.waiting.append(
                    Pending(
                        command,
                        given,
                        outcome.questions,
                        queue,
                        holds,
                        act or pending.act,
                        answered,
                        secret=secret,
                        shown=shown,
                    )
                )
            elif first:
                return outcome
            else:
                self.waiting.append(Pending(command, act=act, ended=outcome.reason))
        return None

    def _is_the_gms(self, command: Command) -> bool:
        return action_named(Scene(self.books, self.state, group=command.group), command.action).access == "gm"

    def follow(self, entry: Entry, state: State) -> None:
        """Go on from an entry, and the state that it leaves."""
        self.entries.append(entry)
        self.state, self._number = state, entry.number
        if not entry.command.from_home:
            self._table_act = entry.act

    def _holds(self, command: Command, questions: tuple[Question, ...], state: State | None = None) -> tuple[str, ...]:
        """The characters and groups that can start nothing while this command waits on these questions.

        A request holds nobody, so that the GM can do something else instead.
        """
        scene = Scene(self.books, state or self.state, command.by, command.group)
        if _is_request(questions):
            return ()
        holds = action_named(scene, command.action).holds
        held: tuple[str, ...] = (scene.group.id, *scene.group.members) if holds == "group" else ()
        if holds == "everyone":
            held = (*scene.world.groups, *scene.world.characters)
        if holds == "character":
            name = str(command.args.get("who") or command.by).casefold()
            held = tuple(each.id for each in scene.members if name in (each.id, each.name.casefold()))
        asked = [who for question in questions if (who := addressee(question))]
        return tuple(dict.fromkeys((*held, *asked)))


def entry_for(books: Books, before: State, number: int, act: str, command: Command, done: Done, *, more: bool) -> Entry:
    """The entry for a command that ran on `before`. If it disbanded its group, it has that group's last clock."""
    disbanded = command.group is not None and done.group is None
    scene = Scene(books, before, group=command.group) if disbanded else Scene(books, done.state, group=done.group)
    return Entry(
        number,
        act,
        replace(command, group=command.group or done.group),
        done.answers,
        done.events,
        done.notices,
        done.group or command.group,
        scene.group.place,
        scene.clock,
        {book.id: book.text.version for book in scene.listed},
        more,
        done.interrupted,
    )


def _is_request(questions: Iterable[Question]) -> bool:
    return any(isinstance(question, Request) for question in questions)
