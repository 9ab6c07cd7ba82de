"""History gone through again as one reader met it, and cut into evenings."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wending.engine.knowledge.state import Notice, State
from wending.engine.model.events import fold
from wending.engine.model.world import World
from wending.journal.evenings import Stretch
from wending.journal.records import Entry


class WitnessedEntry(NamedTuple):
    """One entry as a reader met it: their world before and after, and what they were told.

    `acting` is the group whose command it was, which only the GM is given.
    """

    evening: int
    before: World
    after: World
    notices: tuple[Notice, ...]
    acting: str | None = None


def _by_evening(stretch: Stretch) -> Iterator[tuple[int, Entry]]:
    evening = stretch.evening
    for entry in stretch.entries:
        yield evening, entry
        if entry.ends_evening(stretch.whose):
            evening += 1


def as_it_was(stretch: Stretch) -> Iterator[WitnessedEntry]:
    """Each entry as it truly happened, for the GM."""
    world = stretch.before.world
    for evening, entry in _by_evening(stretch):
        before, world = world, fold(world, entry.events)
        yield WitnessedEntry(
            evening, before, world, tuple(each for each in entry.notices if not each.cover), entry.group
        )


def as_told_to(mind: str, stretch: Stretch) -> Iterator[WitnessedEntry]:
    """Each entry as a character or a group was told it.

    Their knowledge is built up from notices alone. No entry's own events are read.
    """
    sources, state = _sources(mind, stretch.entries), State(minds=stretch.before.minds)
    for evening, entry in _by_evening(stretch):
        before = state.knows(mind)
        for notice in entry.notices:
            if audience := tuple(each for each in notice.audience if each in sources):
                state = state.told(replace(notice, audience=audience))
        if heard := tuple(replace(each, audience=(mind,)) for each in entry.notices if mind in each.audience):
            yield WitnessedEntry(evening, before, state.knows(mind), heard)


def _sources(mind: str, entries: Sequence[Entry]) -> set[str]:
    """A mind, and those from which it took what it knew at the start."""
    minds = {mind}
    for notice in (each for entry in reversed(entries) for each in reversed(entry.notices)):
        if notice.copies and not minds.isdisjoint(notice.audience):
            minds.add(notice.copies)
    return minds
