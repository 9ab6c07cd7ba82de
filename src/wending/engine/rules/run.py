"""Running a command: a pure function of the books, the state, the command and its answers."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct

from wending.engine.knowledge.home import HOME_GROUP
from wending.engine.knowledge.state import Notice, State
from wending.engine.model.events import Event
from wending.engine.model.roll_result import Landed
from wending.engine.rules.action import Action, Bar, action_named, may_send, must_propose
from wending.engine.rules.answers import Answers, NoSurprises
from wending.engine.rules.arguments import read_arguments
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.happenings import Happening
from wending.engine.rules.perception import perceive
from wending.engine.rules.questions import Answer, Question, Request, Waived
from wending.engine.rules.rulebook import Books, unplayable
from wending.engine.rules.scene import ANY_PLAYER, Scene
from wending.engine.rules.table import Pause, Table, Tally
from wending.engine.widgets.vocabulary import Refusal
from wending.right_of_way import give_way

LONGEST_ACT = 2000
"""The most commands in one act, follow-ups included."""

NEEDS_A_GROUP = "That needs a group, and cannot be done from home."


class Done(Struct, frozen=True):
    """A command that has run to its end.

    `answers` are those that were used. It `guessed` if it ran on knowledge and met something unknown.

    The fields from `warnings` to `headline` are for a preview. `stops` are those warnings that would interrupt the act
    in play, and `unsure_lines` were told after a roll for an amount, on which they may rest.
    """

    state: State
    group: str | None
    events: tuple[Event, ...]
    notices: tuple[Notice, ...]
    answers: tuple[Answer, ...]
    follow_ups: tuple[Command, ...]
    happenings: tuple[Happening, ...]
    warnings: tuple[str, ...]
    stops: tuple[str, ...]
    provisos: tuple[str, ...]
    unsure_lines: tuple[str, ...]
    tallies: tuple[Tally, ...]
    headline: str
    interrupted: bool
    guessed: bool
    landed: tuple[Landed, ...]


class Waiting(Struct, frozen=True):
    """A command that cannot go on until these questions are answered, with the rolls that have `landed` so far."""

    questions: tuple[Question, ...]
    landed: tuple[Landed, ...]


Outcome = Done | Waiting | Refusal


def run(books: Books, state: State, command: Command, answers: Answers) -> Outcome:
    """Run one command. Nothing is changed: a `Done` holds the state that would follow.

    A player's command is first tried on what they know, and only a refusal from that trial is put into words. One that
    rests on the truth could name a secret.
    """
    if refusal := unplayable(books, state.world):
        return refusal
    if command.by is None or command.follows is not None or state.partial:
        return _attempt(Table(books, state, command, answers))
    trial = run(books, Scene(books, state, command.by).believed().state, command, NoSurprises(answers.given))
    if isinstance(trial, Refusal):
        return trial
    outcome = _attempt(Table(books, state, command, answers))
    if isinstance(outcome, Refusal) and outcome.reason != NEEDS_A_GROUP:
        return Refusal("That cannot be done just now. Ask the GM.")
    return outcome


def run_act(
    books: Books, state: State, queue: tuple[Command, ...], answers_for: Callable[[Command], Answers]
) -> Iterator[tuple[Command, Outcome, tuple[Command, ...]]]:
    """Run commands and their follow-ups until one is not done. Gives each, its outcome, and the queue behind it."""
    for _ in range(LONGEST_ACT):
        if not queue:
            return
        give_way()
        command, queue = queue[0], queue[1:]
        outcome = run(books, state, command, answers_for(command))
        if isinstance(outcome, Done):
            state = outcome.state
            queue = outcome.follow_ups if outcome.interrupted else outcome.follow_ups + queue
        yield command, outcome, queue
        if not isinstance(outcome, Done):
            return
    raise Denied(f"That would take more than {LONGEST_ACT:,} steps. Do it in parts.")


def waivers(answers: Answers) -> list[Answer]:
    """The answers that carry over to a follow-up."""
    return [answer for answer in answers.given if isinstance(answer, Waived)]


def _attempt(table: Table) -> Outcome:
    """Run the table's command as far as its answers allow."""
    try:
        with suppress(Pause):
            _perform(table)
            if not (table.rehearsing or table.sampling):
                perceive(table)
    except Denied as denied:
        if not table.unanswered:
            return denied.refusal
    if table.unanswered:
        return Waiting(tuple(table.unanswered), tuple(table.landed))
    return Done(
        table.state,
        table.group_id,
        tuple(table.events),
        tuple(table.notices),
        tuple(table.used),
        tuple(_follow_ups(table)),
        tuple(table.happenings),
        tuple(table.warnings),
        tuple(table.stops),
        tuple(table.provisos),
        tuple(table.unsure_lines),
        tuple(table.tallies),
        table.headline,
        table.interrupted,
        table.guessed,
        tuple(table.landed),
    )


def _follow_ups(table: Table) -> Iterator[Command]:
    """The commands that a rule has queued.

    Each is numbered only among those of the same name, so that its key says nothing of a secret one before it.
    """
    command, namesakes = table.command, Counter[str]()
    for name, args in table.follow_ups:
        namesakes[name] += 1
        key = table.new_id("then", name, str(namesakes[name]))
        yield Command(key, name, args, command.by, table.group_id, command.follows or command.key, command.gm)


def _perform(table: Table) -> None:
    """Check that the sender may send the command, and run its action's rule."""
    command = table.command
    action = action_named(table, command.action)
    by_a_person = command.follows is None
    if by_a_person and not may_send(table, action):
        raise Denied(f"Only the GM can {_verb(action)}." if action.access == "gm" else "That happens by itself.")
    if by_a_person:
        _require_the_right_company(table, action)
    args = read_arguments(action.args, command.args, gm=command.by is None or not by_a_person)
    if by_a_person:
        for book, bar in table.parts_by_book(Bar):
            if table.applies(book, bar):
                bar.rule(table, action)
    # A trial that players share takes the GM's consent for granted, as each one's own would.
    if by_a_person and command.by != ANY_PLAYER and must_propose(table, action):
        wish = action.summary(args) if action.summary else _verb(action)
        proposer = table.character(None)
        if table.decide(Request("request", f"{proposer.name} proposes to {wish}.")).choice != "apply":
            table.notify(Notice((proposer.id,), f"The GM turns down the proposal to {wish}."))
            return
    if action.drafted and not table.rehearsing:
        raise Denied(f"“{action.name}” must be sent by itself, so that its result can be drafted first.")
    action.rule(table, args)


def _require_the_right_company(table: Table, action: Action[Any]) -> None:
    """Refuse from home what needs a group, though a journey may be tried out there.

    A command that is run again is also refused if its sender has changed places, from home to a group or back.
    """
    if not table.is_from_home:
        if table.command.group == HOME_GROUP:
            raise Denied("That was done at home, by someone who is not there.")
        return
    if table.command.group not in (None, HOME_GROUP):
        raise Denied("That was done with a group, by someone who is at home.")
    is_a_trial = table.sampling or (table.state.partial and action.foresight is not None)
    if not (action.at_home or is_a_trial):
        raise Denied(NEEDS_A_GROUP)


def _verb(action: Action[Any]) -> str:
    return action.title[0].lower() + action.title[1:]
