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
    """How far a group has got into a hex. A book's subclass adds a field for the amount, which defaults to none.

    - `aim`: the label of the hex, as the group believes it.
    """

    aim: str

    @property
    def done(self) -> Fraction:
        raise NotImplementedError

    def having_done(self, done: Fraction) -> Self:
        raise NotImplementedError

    def needs(self, whole: Fraction | int, rate: Fraction | int = 1) -> int:
        """What must be spent to finish. `whole` is the progress needed in all, and `rate` the cost of each unit."""
        return half_up(max(Fraction(0), whole - self.done) * rate)


P = TypeVar("P", bound=Partway)


@dataclass(frozen=True)
class Stint(Generic[P]):
    """One stretch of work towards crossing a hex.

    - `spent`: the time, or whatever else the book spends, that this stretch takes.
    - `needed`: what finishing would have taken.
    - `gained`: the progress that this stretch makes.
    - `after`: the group's progress afterwards.
    """

    spent: int
    needed: int
    gained: Fraction
    after: P

    @property
    def finishes(self) -> bool:
        return self.spent == self.needed


def stint_of(partway: P, whole: Fraction | int, most: int | None, rate: Fraction | int = 1) -> Stint[P]:
    """Work out the next stretch of progress, without recording it.

    - `partway`: the progress so far.
    - `whole`: the progress that is needed in all.
    - `most`: the most that may be spent, or None for no limit.
    - `rate`: what one unit of progress costs. With progress in miles and time spent, it is the seconds that a mile
      takes.
    """
    needed, done = partway.needs(whole, rate), min(partway.done, Fraction(whole))
    spent = needed if most is None else min(needed, most)
    gained = whole - done if spent == needed else Fraction(spent) / rate
    return Stint(spent, needed, gained, partway.having_done(done + gained))


class Progress(Generic[P]):
    """Keeps each group's `Partway` in a mark, and clears it when the group enters any place.

    A book makes one with the mark's name, and lists its `parts`.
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
        """The group's progress towards this aim. Progress towards any other does not count."""
        kept = self.kept(scene)
        return kept if kept.aim == aim else self._kind(aim)

    def keep(self, table: Table, partway: P) -> None:
        table.set_mark(self._mark, table.group, partway)

    def clear(self, table: Table) -> None:
        self.keep(table, self._mark.default)
