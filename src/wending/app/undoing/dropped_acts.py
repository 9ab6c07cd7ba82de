"""Acts that stopped working when a player undid an earlier one. They wait until the GM says what becomes of them."""

from collections.abc import Iterable

from msgspec.structs import replace

from wending.app.amending.command_chain import CommandChain
from wending.app.batch import Batch
from wending.engine.rules.questions import Choice
from wending.engine.widgets.vocabulary import Option
from wending.journal.records import Entry, Pending

RESTORE = Option("restore", "Put it all back")
AGAIN = Option("again", "Do only the later part again")


def lost_entries(chain: CommandChain) -> list[Entry]:
    """The entries that a command and its follow-ups made before, and no longer make because of a refusal."""
    if not chain.refusal:
        return []
    kept = {entry.command.key for entry in chain.new}
    return [entry for entry in chain.old if entry.command.key not in kept]


def words_of(entries: Iterable[Entry]) -> str:
    """The sentences of these entries in the GM's log."""
    return " ".join(notice.text for entry in entries for notice in entry.notices if notice.text and not notice.cover)


def question_for_gm(note: Entry, player: str, undone: Entry, lost: list[list[Entry]]) -> Pending:
    """The GM's question about the acts that were `lost` with the `undone` one. It holds up nobody.

    It belongs to the act of the amendment's `note`, so the GM's Undo takes it away and Redo brings it back.
    """
    later = " ".join(map(words_of, lost))
    prompt = f"{player} took back “{words_of([undone])}” This came later, rested on it, and went with it: “{later}”"
    question = Choice("dropped", prompt, (RESTORE, AGAIN), RESTORE.value)
    return Pending(
        replace(note.command, by=None),
        questions=(question,),
        act=note.act,
        dropped=tuple(Pending(entry.command, entry.answers) for entry in (undone, *(each[0] for each in lost))),
    )


def do_again(batch: Batch, question: Pending, *, restore: bool) -> None:
    """Do the dropped acts now, as one act. To `restore` them, the player's own is done first. Raises `Denied`.

    They keep their keys, and so make things with the same ids as before, by which the later ones name them.
    """
    commands = question.dropped if restore else question.dropped[1:]
    batch.waiting.remove(question)
    for each in commands:
        batch.start(replace(each, act=commands[0].command.key, secret=not each.command.by))
