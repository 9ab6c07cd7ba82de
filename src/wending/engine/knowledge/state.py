"""The truth beside what each mind knows of it, and the notices by which minds learn."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from wending.engine.knowledge.incident import Incident
from wending.engine.model.citation import Why
from wending.engine.model.events import Event, fold
from wending.engine.model.feature import Place
from wending.engine.model.world import Knowledge, World
from wending.maps.identity_cache import Same
from wending.maps.persistent import Map

_NOTHING = Knowledge(World())

Topic = Literal["", "find", "encounter", "rumour", "cost", "earning", "lost", "evening"]
"""What a recap files a notice under. A notice under `evening` says that the evening's play has ended."""


class Stray(Struct, frozen=True):
    """One step of a lost group: the hex that it believed it had come to, and the true one."""

    believed: Place
    true: Place


class Notice(Struct, frozen=True, omit_defaults=True):
    """Something that characters and groups are told. It is the only way in which their knowledge changes.

    - `audience`: the ids of the characters and groups that are told.
    - `text`, `why`: a line for their logs, and the sum behind it.
    - `events`: the changes to what they know, which need not be true.
    - `copies`: the id of another mind, all of whose knowledge the audience takes on first.
    - `cover`: whether this is told to some in place of what others are told. The GM reads every notice but these.
    - `topic`: what a recap files it under.
    - `except_for`: in a notice that ends the evening, the minds whose evening does not end.
    - `strays`: in a notice that tells a group that it has been lost, the steps that it took while lost, in order.
    - `weight`: a phone shows an "urgent" line on any tab, and leaves a "minor" one, which is bookkeeping, to its log.
    - `incident`: what happened, for the audience's story. It must hold nothing that they may not know.
    """

    audience: tuple[str, ...] = ()
    text: str = ""
    why: tuple[Why, ...] = ()
    events: tuple[Event, ...] = ()
    copies: str | None = None
    cover: bool = False
    topic: Topic = ""
    except_for: tuple[str, ...] = ()
    strays: tuple[Stray, ...] = ()
    weight: Literal["ordinary", "urgent", "minor"] = "ordinary"
    incident: Incident | None = None

    def is_read_by(self, reader: str | None) -> bool:
        """Whether this is in the log of a character or group, or with None, in the GM's."""
        return reader in self.audience if reader else not self.cover


class State(Struct, frozen=True):
    """The world, and what each mind knows of it. A mind is a player's character or a group.

    A state is `partial` if its world is only what somebody knows, as in a player's preview. It is `common` if
    another player knows the very same, so that work on it is worth sharing.
    """

    world: World = World()
    minds: Map[str, Knowledge] = Map()
    partial: bool = False
    common: bool = False

    @classmethod
    def believed(cls, knowledge: Knowledge, *, common: bool = False) -> "State":
        """A partial state, in which this knowledge stands for the world."""
        return cls(knowledge, partial=True, common=common)

    def knows(self, mind: str) -> Knowledge:
        """What a mind knows. In a partial state, that is all there is."""
        return Knowledge(self.world) if self.partial else self.minds.get(mind, _NOTHING)

    def knows_the_same(self, mind: str, others: Iterable[str]) -> bool:
        """Whether any other of these minds holds the very knowledge that this one does."""
        known = self.minds.get(mind)
        return known is not None and any(self.minds.get(other) is known for other in others if other != mind)

    def after(self, *events: Event) -> "State":
        """The state with these events applied to its world. No mind learns of them."""
        return State(fold(self.world, events), self.minds, self.partial)

    def told(self, notice: Notice) -> "State":
        """The state once a notice's audience has learnt its events."""
        if self.partial or not (notice.events or notice.copies):
            return self
        learnt: dict[str, Knowledge] = {}
        before = after = None
        for mind in notice.audience:
            # Those who are told together mostly know the same.
            if (known := self.knows(notice.copies or mind)) is not before or after is None:
                before, after = known, _learnt(_Lesson(Same(self.world), Same(known), notice.events))
            learnt[mind] = after
        return State(self.world, self.minds.update(learnt))


@dataclass(frozen=True)
class _Lesson:
    """Some knowledge, and the events that it is to learn. Events cannot be hashed, and are only compared.

    `when` is the true world at the time, so that an act that is undone and done again is worked out afresh.
    """

    when: Same[World]
    known: Same[Knowledge]
    events: tuple[Event, ...] = field(hash=False)


@lru_cache(maxsize=64)
def _learnt(lesson: _Lesson) -> Knowledge:
    """The knowledge after a lesson. Minds that have been told the same hold one object, and share all work on it."""
    return Knowledge(fold(lesson.known.value, lesson.events))
