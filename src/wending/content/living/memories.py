"""What a hex remembers: who camped there, and what was met or found. The GM has all of it, and each mind its part."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from wending.engine.model.events import MarkSet
from wending.engine.model.feature import Place
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.mark import Mark

MOST_MEMORIES = 8
"""How many of its latest memories a hex keeps."""

MemoryKind = Literal["camped", "encounter", "signs", "met", "fought", "tracked"]
"""The kinds of `Incident` that a hex remembers."""


class Memory(Struct, frozen=True, omit_defaults=True):
    """One thing that happened in a hex. `who` is the group's name, or blank for a camp that was only found."""

    id: str
    kind: MemoryKind
    clock: int
    who: str = ""
    what: str = ""

    @property
    def subject(self) -> tuple[object, ...]:
        """What it is a memory of. A hex keeps one of each: a group's last camp, and an encounter as last drawn."""
        if self.kind == "camped":
            return self.kind, self.who
        if self.kind in ("encounter", "signs"):
            return "encounter", self.who, self.clock
        return self.kind, self.who, self.clock, self.what


MEMORIES = Mark("common.memories", tuple[Memory, ...], (), on=Place)
"""A hex's memories, oldest first. They are in the GM's records and in minds, and never in the world itself."""


def with_new(memories: Iterable[Memory], new: Memory) -> tuple[Memory, ...]:
    return merged([*(each for each in memories if each.subject != new.subject), new])


def merged(memories: Iterable[Memory]) -> tuple[Memory, ...]:
    """What a hex keeps of these memories, in whatever order they come. A camp is better known by its group's name."""
    by_id = {each.id: each for each in sorted(memories, key=lambda each: each.who)}
    latest = {each.subject: each for each in sorted(by_id.values(), key=_order)}
    return tuple(sorted(latest.values(), key=_order)[-MOST_MEMORIES:])


def _order(memory: Memory) -> tuple[int, str, str]:
    return memory.clock, memory.kind, memory.id


def memory_news(teller: World, known: Knowledge) -> Iterator[MarkSet]:
    """The events by which a listener learns what a teller remembers of hexes."""
    if teller.marks is known.marks:
        return
    places = sorted(Place.of(holder) for holder, marks in teller.marks.items() if MEMORIES.name in marks)
    for place in places:
        if MEMORIES.stored_in(teller, place) != MEMORIES.stored_in(known, place):
            both = (*MEMORIES.value_in(known, place), *MEMORIES.value_in(teller, place))
            yield from MEMORIES.changes(known, place, merged(both))
