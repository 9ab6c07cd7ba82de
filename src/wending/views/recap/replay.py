"""History gone through again as one reader met it, and cut into evenings."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wending.engine.events import fold
from wending.engine.state import Notice, State
from wending.engine.world import World
from wending.journal.records import Entry


class Passage(NamedTuple):
    """One entry as a reader met it: their world before and after, and what they were told.

    `acting` is the group whose command it was, which only the GM is given.
    """

    evening: int
    before: World
    after: World
    notices: tuple[Notice, ...]
    acting: str | None = None


def evening_now(entries: Sequence[Entry]) -> int:
    """Evenings are counted from 1, and alike for everyone."""
    return 1 + sum(map(_ends_an_evening, entries))


def _ends_an_evening(entry: Entry) -> bool:
    return any(notice.topic == "evening" for notice in entry.notices)


def _by_evening(entries: Sequence[Entry]) -> Iterator[tuple[int, Entry]]:
    evening = 1
    for entry in entries:
        yield evening, entry
        evening += _ends_an_evening(entry)


def as_it_was(entries: Sequence[Entry]) -> Iterator[Passage]:
    """The truth, for the GM."""
    world = World()
    for evening, entry in _by_evening(entries):
        before, world = world, fold(world, entry.events)
        yield Passage(evening, before, world, tuple(each for each in entry.notices if not each.cover), entry.group)


def as_told_to(mind: str, entries: Sequence[Entry]) -> Iterator[Passage]:
    """A character's or a group's knowledge, built up from notices alone. No entry's own events are read."""
    sources, state = _sources(mind, entries), State()
    for evening, entry in _by_evening(entries):
        before = state.knows(mind)
        for notice in entry.notices:
            if audience := tuple(each for each in notice.audience if each in sources):
                state = state.told(replace(notice, audience=audience))
        if heard := tuple(replace(each, audience=(mind,)) for each in entry.notices if mind in each.audience):
            yield Passage(evening, before, state.knows(mind), heard)


def _sources(mind: str, entries: Sequence[Entry]) -> set[str]:
    """A mind, and those from which it took what it knew at the start."""
    minds = {mind}
    for notice in (each for entry in reversed(entries) for each in reversed(entry.notices)):
        if notice.copies and not minds.isdisjoint(notice.audience):
            minds.add(notice.copies)
    return minds
