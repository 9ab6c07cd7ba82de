"""Progress into a hex that is not crossed in one go. It is kept overnight, and lost on turning aside."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Self, TypeVar

from msgspec import Struct

from wending.engine.model.calendar import half_up
from wending.engine.model.character import Group
from wending.engine.rules.happenings import Entered
from wending.engine.rules.mark import Mark
from wending.engine.rules.rulebook import Part
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import CHOSEN
from wending.engine.rules.table import Reaction, Table


class Partway(Struct, frozen=True):
    """How far a group has got towards its `aim`, which is a hex's label as the group believes it.

    A book adds the field that stores the amount, in its own unit, with a default of nothing done.
    """

    aim: str

    @property
    def done(self) -> Fraction:
        raise NotImplementedError

    def having_done(self, done: Fraction) -> Self:
        raise NotImplementedError

    def needs(self, whole: Fraction | int, rate: Fraction | int = 1) -> int:
        """What it takes to do the rest of the `whole`, where each unit of progress takes `rate`."""
        return half_up(max(Fraction(0), whole - self.done) * rate)


P = TypeVar("P", bound=Partway)


@dataclass(frozen=True)
class Stint(Generic[P]):
    """One spell of work: what is `spent` of the `needed`, the progress `gained`, and the total `after` it."""

    spent: int
    needed: int
    gained: Fraction
    after: P

    @property
    def finishes(self) -> bool:
        return self.spent == self.needed


def stint_of(partway: P, whole: Fraction | int, most: int | None, rate: Fraction | int = 1) -> Stint[P]:
    """Work on the rest of the `whole`, spending at `most` so much.

    Where progress is in miles and time is what is spent, `rate` is the seconds that a mile takes.
    """
    needed, done = partway.needs(whole, rate), min(partway.done, Fraction(whole))
    spent = needed if most is None else min(needed, most)
    gained = whole - done if spent == needed else Fraction(spent) / rate
    return Stint(spent, needed, gained, partway.having_done(done + gained))


class Progress(Generic[P]):
    """Where a book keeps each group's progress: a mark with this `name`, which is cleared on entering any place.

    The book lists its `parts`.
    """

    parts: tuple[Part, ...]

    def __init__(self, name: str, kind: type[P]) -> None:
        self._kind = kind
        self._mark = Mark(name, kind, kind(""), on=Group, seen_by="group", shared=CHOSEN)
        self.parts = self._mark, Reaction(Entered, lambda table, _: self.clear(table))

    def kept(self, scene: Scene) -> P:
        """The group's progress, whatever its aim. With none, the aim is blank."""
        return scene.mark(self._mark, scene.group)

    def towards(self, scene: Scene, aim: str) -> P:
        """The group's progress towards this aim. What it put towards another does not count."""
        kept = self.kept(scene)
        return kept if kept.aim == aim else self._kind(aim)

    def keep(self, table: Table, partway: P) -> None:
        table.set_mark(self._mark, table.group, partway)

    def clear(self, table: Table) -> None:
        self.keep(table, self._mark.default)
