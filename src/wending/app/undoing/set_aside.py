"""Acts from home that no longer stand, as the past has changed. They wait until they can, or until the GM has ruled."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from wending.app.amending.command_chain import CommandChain
from wending.app.batch import Batch
from wending.engine.knowledge.echoes import sentences_of
from wending.engine.rules.command import Denied
from wending.engine.rules.questions import Choice
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Option
from wending.journal.records import Entry, Pending
from wending.views.notes.parsing import plain

AGAIN = Option("again", "Do it again now")
LET_GO = Option("let-go", "Let it go")


def to_do_again(entries: Sequence[Entry]) -> Pending:
    """The command that made these entries, with what its sender was told of them as its `answered`."""
    first = entries[0]
    told = (notice for entry in entries for notice in entry.notices if notice.is_read_by(first.command.by))
    return Pending(first.command, first.answers, answered=tuple(map(plain, sentences_of(told))))


def is_set_aside(pending: Pending) -> bool:
    """Whether this is the GM's question about acts from home."""
    return pending.command.from_home and bool(pending.dropped)


def set_aside(acts: Iterable[Pending]) -> list[Pending]:
    """The GM's questions about these acts, one for each character, who is shown it too. They hold up nobody.

    An act's `act` is the amendment that it went with, if any. The Undo of that takes its question away.
    """
    alike: dict[tuple[str | None, str | None], list[Pending]] = defaultdict(list)
    for each in acts:
        alike[each.command.by, each.act].append(each)
    return [_question(tuple(its)) for its in alike.values()]


def broken_at_home(chains: Iterable[CommandChain], amendment: str) -> list[Pending]:
    """The GM's questions about the acts from home that are refused in the replay of the amendment with this id."""
    broken = (chain.old for chain in chains if chain.refusal and not chain.new)
    return set_aside(replace(to_do_again(old), act=amendment) for old in broken if old and old[0].command.from_home)


def _question(acts: tuple[Pending, ...]) -> Pending:
    words = " ".join(sentence for each in acts for sentence in each.answered)
    prompt = f"“{words}” This rested on what was changed, so it is set aside. It comes back if you reverse that change."
    question = Choice("dropped", prompt, (AGAIN, LET_GO), AGAIN.value)
    return Pending(acts[0].command, questions=(question,), act=acts[0].act, answered=(words,), dropped=acts)


def let_go(batch: Batch, question: Pending) -> None:
    """End a question, and leave word for its player until they have read it."""
    batch.waiting.remove(question)
    if question.command.by:
        ended = f"The GM has changed what came before, so this did not happen: “{question.answered[0]}”"
        batch.waiting.append(Pending(question.command, ended=ended))


def do_again(batch: Batch, question: Pending) -> None:
    """Do as many of a question's acts as can now be done. Raises `Denied` if none can.

    If their character has since set out with a group, they are done there.
    """
    batch.waiting.remove(question)
    refused: list[tuple[Pending, Denied]] = []
    for each in question.dropped:
        command = each.command
        group = Scene(batch.books, batch.state, command.by, command.group).group_id
        try:
            batch.start(Pending(replace(command, group=group or command.group), each.answers))
        except Denied as denied:
            refused.append((each, denied))
    if len(refused) == len(question.dropped):
        raise refused[0][1]
    batch.waiting += set_aside(each for each, _ in refused)
