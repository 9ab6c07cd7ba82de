"""What holds at one step or one roll, and what that does to the procedure's numbers."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from wending.content.procedure.changes import Change, Changed, Way
from wending.content.procedure.values import exact
from wending.engine.model.character import Character
from wending.engine.model.citation import Sum, Why
from wending.engine.rules.remembering import remembered
from wending.engine.rules.rulebook import BasePart
from wending.engine.rules.scene import Scene
from wending.game.kept import Rules
from wending.maps.terrain import TERRAINS, Terrain


class Cause(Struct, frozen=True):
    """A change that is in force. `label` names what brings it, such as "Fast pace", and `path` cites that.

    The players are never told of one that is `secret`. With `words`, those are its whole line in a sum.
    """

    label: str
    change: Change
    path: tuple[str, ...]
    secret: bool = False
    words: str = ""


class Situation(Struct, frozen=True):
    """The ground underfoot, and every change that is in force there."""

    rules: Rules
    terrain: Terrain = TERRAINS["plains"]
    way: Way = "none"
    causes: tuple[Cause, ...] = ()

    def with_causes(self, causes: Iterable[Cause]) -> "Situation":
        return Situation(self.rules, self.terrain, self.way, (*self.causes, *causes))

    def as_known(self) -> "Situation":
        """The situation as the players know it, without its secret causes."""
        return replace(self, causes=tuple(cause for cause in self.causes if not cause.secret))

    def bearing_on(self, what: Changed, names: Collection[str] = ()) -> list[Cause]:
        """The causes that alter one kind of number here, for a thing that goes by any of these names."""
        wanted = {name.casefold() for name in names}
        return [cause for cause in self.causes if cause.change.what == what and self._applies(cause.change, wanted)]

    def _applies(self, change: Change, names: set[str]) -> bool:
        if change.of and names.isdisjoint(name.casefold() for name in change.of):
            return False
        if change.ways and self.way not in change.ways:
            return False
        return not change.terrain or self.rules.key_for(dict.fromkeys(change.terrain), self.terrain) is not None

    def cite(self, cause: Cause, text: str) -> Why:
        """A line for what a cause does, such as "Road: −1"."""
        return self.rules.why(cause.words or f"{cause.label}: {text}", *cause.path)

    def altered(self, base: Sum[Fraction], what: Changed, names: Collection[str] = ()) -> Sum[Fraction]:
        """A number with every change to it applied, and a line for each."""
        causes, result = self.bearing_on(what, names), base
        if not causes:
            return base
        fixed = [(cause, exact(cause.change.to)) for cause in causes if cause.change.to is not None]
        if fixed:
            cause, to = fixed[-1]
            result = Sum(to, (*result.why, self.cite(cause, f"{in_figures(to)} instead")))
        for cause in causes:
            if add := exact(cause.change.add):
                result = result.plus(add, self.cite(cause, signed(add)))
        for cause in causes:
            if (times := exact(cause.change.times)) != 1:
                result = result.times(times, self.cite(cause, f"× {in_figures(times)}"))
        for cause in causes:
            if cause.change.least is not None and result.total < (least := exact(cause.change.least)):
                result = Sum(least, (*result.why, self.cite(cause, f"no less than {in_figures(least)}")))
        return result

    def altered_as_told(self, base: Sum[Fraction], what: Changed, names: Collection[str] = ()) -> Sum[Fraction]:
        """The same number, with only the lines that the players may read."""
        return Sum(self.altered(base, what, names).total, self.as_known().altered(base, what, names).why)


@dataclass(frozen=True)
class Burden(BasePart):
    """A part that gives the changes that one character is under, such as those of a condition or a heavy load."""

    causes: Callable[[Scene, Character], Iterable[Cause]]


@remembered
def burdens_of(scene: Scene, member: Character) -> tuple[Cause, ...]:
    """Every change that is this character's own."""
    return tuple(cause for burden in scene.parts(Burden) for cause in burden.causes(scene, member))


def in_figures(number: Fraction) -> str:
    """A number as a GM would write it: "3", "1.5" or "2/3"."""
    if 100 % number.denominator == 0:
        return f"{float(number):,.2f}".rstrip("0").rstrip(".").replace("-", "−")
    return str(number).replace("-", "−")


def signed(number: Fraction) -> str:
    """A number with its sign, such as "+2" or "−1"."""
    return f"+{in_figures(number)}" if number >= 0 else in_figures(number)
