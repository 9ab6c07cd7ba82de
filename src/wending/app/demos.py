"""Putting the books' demos together, and setting one up without filling the log."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wending.app.batch import Batch
from wending.app.dice_roller import DiceRoller, fair_die
from wending.engine.knowledge.state import Notice
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.rulebook import Books, Demo, Preset, Rulebook, Script, presets_of
from wending.engine.rules.scene import Scene
from wending.journal.history import History
from wending.journal.records import Entry, Pending


class DemoPlan(NamedTuple):
    """The demo that was asked for, with the `books` that have a part in it and the `script` of them all."""

    demo: Demo
    books: Sequence[str]
    script: Script


def demos_of(books: Books) -> dict[str, Demo]:
    """The demos of all these books and of their presets, by the book's or the preset's id."""
    owners: dict[str, Rulebook | Preset] = {**books, **presets_of(books)}
    return {id: each.demo for id, each in owners.items() if each.demo}


def demo_among(books: Books, rules: Sequence[str]) -> DemoPlan | None:
    """Plan the demo of the first of these books to have one. By default, of one that stands in and adds to no other."""
    demos = demos_of(books)
    usual = (id for id, demo in demos.items() if id in books and books[id].stands_in and not demo.adds_to)
    chosen = next((id for id in rules or usual if id in demos), None)
    if chosen is None:
        return None
    ids = played_with(demos, chosen)
    if ids[0] not in demos:
        raise Denied(f"The demo of {chosen} needs the rulebook “{ids[0]}”, which is not installed.")
    return DemoPlan(demos[chosen], ids, [*(step for id in ids for step in demos[id].script()), *demos[chosen].start])


def set_up(books: Books, empty: History, demo: Demo, commands: Sequence[Command]) -> list[Entry]:
    """The entries of a demo's first act.

    Everyone learns what they would have, but the only words are its opening and any rumours.
    """
    batch = Batch(books, empty, (), DiceRoller(fair_die, unattended=True))
    for command in commands:
        batch.start(Pending(command, act=commands[0].key))
    *earlier, last = map(_wordless, batch.entries)
    rumours = (notice for entry in batch.entries for notice in entry.notices if notice.topic == "rumour")
    opening = Notice(Scene(books, batch.state).minds, demo.scene), Notice((), demo.brief)
    return [*earlier, replace(last, notices=(*last.notices, *opening, *rumours))]


def _wordless(entry: Entry) -> Entry:
    taught = (notice for notice in entry.notices if notice.events or notice.copies)
    return replace(entry, notices=tuple(replace(notice, text="", why=()) for notice in taught))


def played_with(demos: Mapping[str, Demo], id: str) -> list[str]:
    """The books whose demos make one campaign with this book's, in the order of their prep."""
    first = demos[id].adds_to or id
    return [first, *(other for other, demo in demos.items() if demo.adds_to == first)]
