"""History run again from an amended act, in memory."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from wending.analysis.rehearsal import rehearse
from wending.app.amending.amendment import Amendment, amended_key, first_entry, root_of
from wending.app.amending.command_chain import CommandChain
from wending.app.amending.recorded_answers import RecordedAnswers, ReplayAnswers
from wending.app.batch import entry_for
from wending.app.dice_roller import Die
from wending.app.drafting import drafted
from wending.dice.notation import BadDice
from wending.engine.knowledge.state import State
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.rulebook import Books
from wending.engine.rules.run import Done, run_act
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Refusal
from wending.journal.archive import Act
from wending.journal.gc_pause import gc_paused
from wending.journal.history import History
from wending.journal.records import AMEND, Entry

ADJUST = "adjust"

FURTHEST_BACK = 2000
"""The most entries that an amendment runs again."""


class Replay:
    """History run again in memory, with an amendment in it.

    Raises `Denied` if the amended act itself, or what is slipped in before it, is refused.

    `entries` take the place of all but the first `kept` acts, and leave `state`. `chains` has each command that was run
    again, by its key. If the later acts cannot be run again, `barred` says why, and only the `amended` chain has been.
    `compared` holds the old and the new state at the last moment until which everything else still works, which is
    before the act at index `until`. It `keeps_a_stop` if a journey or a stay is still played in two acts, though what
    interrupted it is gone.

    An amendment takes the place of earlier adjustments for the same act, which are struck. Those that came after the
    moment compared are `outstanding`, each with the index of its act.
    """

    def __init__(
        self, books: Books, history: History, amendment: Amendment, die: Die, typed: Sequence[int] = ()
    ) -> None:
        self._books, self._history, self._amendment, self._die = books, history, amendment, die
        self.key = amended_key(history, amendment)
        index, self.first = first_entry(history, amendment.entry)
        self.kept = index if _too_many(history.acts[index:]) else _clean_cut(history.acts, index)
        acts = history.acts[self.kept :]
        self.barred = _why_not_again(books, acts)
        if self.barred:
            self.kept, acts = index, [history.acts[index]]
        self.state, self.number = history.state_before(self.kept), history.entries
        self.entries: list[Entry] = []
        self.keeps_a_stop = False
        self._numbers = {entry.command.key: entry.number for act in acts for entry in act.entries}
        self._resumed = {act.entries[0].command.key for act in acts}
        self._superseded = _adjustments(history, index, self.key)
        self.chains = self._chains(acts, typed)
        self.amended = self.chains[self.key]
        self.changes = bool(typed) or amendment != Amendment(amendment.key, amendment.entry)
        self.until, replayed = self._run(acts, index)
        self.compared = history.state_before(self.until), replayed
        self.outstanding = [(at, command) for at, command in self._superseded if at >= self.until]

    def _chains(self, acts: Sequence[Act], typed: Sequence[int]) -> dict[str, CommandChain]:
        """A chain for each command that someone sent in these acts, by its key, with the amendment applied."""
        amendment, sent = self._amendment, self.first.command
        old: dict[str, list[Entry]] = defaultdict(list)
        for entry in (entry for act in acts for entry in act.entries):
            old[root_of(entry.command)].append(entry)
        queues: dict[str, tuple[Command, ...]] = {root: (entries[0].command,) for root, entries in old.items()}
        queues |= {command.key: () for _, command in self._superseded if command.key in queues}
        queues[sent.key] = () if amendment.strike else (replace(sent, args=sent.args | amendment.args),)
        if fact := amendment.before:
            then = self._history.state_before(first_entry(self._history, amendment.entry)[0])
            group = None if sent.from_home else sent.group
            forgotten = drafted(self._books, then, Command(self.key, fact.action, fact.args, None, group))
            queues = {self.key: (forgotten,)} | queues
        chains = {}
        for root, queue in queues.items():
            faces = typed if root == self.key else ()
            recorded = RecordedAnswers(
                root, old[root], self._die, amendment.answers, amendment.waive.get(root, ()), faces
            )
            chains[root] = CommandChain(old[root], recorded, queue)
        return chains

    @gc_paused()
    def _run(self, acts: Sequence[Act], amended: int) -> tuple[int, State]:
        """Run the acts again.

        Gives the index of the first that no longer works, or the end, and the state before it.
        """
        last = self.chains[self.first.command.key].old[-1].act
        first_broken = None
        for index, act in enumerate(acts, self.kept):
            before = self.state
            if index == amended and self._amendment.before:
                self._play(self.key, self.amended)
            for root in dict.fromkeys(root_of(entry.command) for entry in act.entries):
                chain = self.chains[root]
                self._play(act.id, chain)
                if chain.refusal and index > amended and first_broken is None:
                    first_broken = index, before
            if act.id == last and not self.changes:
                break
        return first_broken or (index + 1, self.state)

    def _play(self, act: str, chain: CommandChain) -> None:
        """Run as much of a chain as belongs in this act."""
        if chain.old and chain.old[0].command.action == AMEND:
            self._enter(chain, chain.old[0])
            return
        queue, chain.queue = chain.queue, ()
        try:
            for command, outcome, left in run_act(
                self._books, self.state, queue, lambda _: ReplayAnswers(chain.recorded)
            ):
                if isinstance(outcome, Refusal):
                    if chain is self.amended and not chain.new:
                        raise Denied.of(outcome)
                    if chain.inherited and not chain.new:
                        # It settled an interruption that is gone, such as an encounter, and now only goes on.
                        chain.queue, chain.inherited = chain.inherited, ()
                        self._play(act, chain)
                    else:
                        chain.refusal = outcome
                elif isinstance(outcome, Done):
                    number, before, self.state = self._number_for(command), self.state, outcome.state
                    self._enter(chain, entry_for(self._books, before, number, act, command, outcome, more=bool(left)))
                    if left and (left[0].key in self._resumed or chain.stopped_after(command)):
                        chain.queue = left
                        return
                    if left and not outcome.interrupted and self._handed_on(chain, command, left):
                        return
        except BadDice as error:
            raise Denied(str(error)) from None

    def _handed_on(self, chain: CommandChain, command: Command, rest: tuple[Command, ...]) -> bool:
        """Whether a chain stops where it was once interrupted, because a later one took it up from there."""
        later = (each for each in self.chains.values() if each.queue and not each.new)
        stop = chain.interruption_at(command)
        if stop is None or self._is_still_to_come(stop, chain.new[-1].clock, rest[0]):
            return False
        handed_on = chain.hand_on(rest, later)
        self.keeps_a_stop |= handed_on
        return handed_on

    def _is_still_to_come(self, stop: Entry, now: int, going_on: Command) -> bool:
        """Whether a chain that is earlier in time than it was will run into an old stop on its date, as for a reminder.

        A stop that had a follow-up, such as an encounter, came of the dice and not of the date.
        """
        if stop.more or now >= stop.clock:
            return False
        rehearsal = rehearse(self._books, self.state, going_on)
        if isinstance(rehearsal, Refusal):
            return False
        for step in rehearsal.steps:
            if Scene(self._books, step.state, group=step.group).clock >= stop.clock:
                return bool(step.stops)
        return False

    def _enter(self, chain: CommandChain, entry: Entry) -> None:
        chain.new.append(entry)
        self.entries.append(entry)

    def _number_for(self, command: Command) -> int:
        if command.key in self._numbers:
            return self._numbers[command.key]
        self.number += 1
        return self.number


def _adjustments(history: History, since: int, key: str) -> list[tuple[int, Command]]:
    """The adjustments made for the command with this key, or for one of those, each after the index of its act."""
    timeline, keys, found = history.timeline, {key}, []
    for at, act in enumerate(timeline.acts[since:], since):
        for command in (timeline.archive.entry(ref).command for ref in act.refs if ref.action == ADJUST):
            if command.args.get("amends") in keys:
                keys.add(command.key)
                found.append((at, command))
    return found


def _clean_cut(acts: Sequence[Act], index: int) -> int:
    """The latest act, no later than this one, after which nothing goes on that began before it."""
    unbegun: set[str] = set()
    for at in range(len(acts) - 1, 0, -1):
        commands = [entry.command for entry in acts[at].entries]
        unbegun = (unbegun | set(map(root_of, commands))) - {command.key for command in commands}
        if at <= index and not unbegun:
            return at
    return 1


def _too_many(acts: Sequence[Act]) -> bool:
    return sum(len(act.indexed.refs) for act in acts) > FURTHEST_BACK


def _why_not_again(books: Books, acts: Sequence[Act]) -> str:
    """The reason that these acts cannot be run again, or blank if they can."""
    if _too_many(acts):
        return f"It is more than {FURTHEST_BACK:,} entries back."
    entries = (entry for act in acts for entry in act.entries)
    for id, version in dict.fromkeys(pair for entry in entries for pair in entry.books.items()):
        if id not in books:
            return f"It was played with the rulebook “{id}”, which is not installed."
        if books[id].text.version != version:
            return f"It was played under another version of {books[id].text.title}."
    return ""
