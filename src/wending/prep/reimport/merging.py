"""Laying a file's changes over a map that has had changes of its own since it was imported."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.engine.model.feature import Place
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.naming import first_few

T = TypeVar("T")

MOST_NAMED = 12
OVERRULED = "Changed both here and in the file, which is followed"


@dataclass
class Revision:
    """One map three times over: as the `old` file makes it, as the `new` one does, and as the `table` has it."""

    table: Table
    map: str
    old: Scene
    new: Scene
    lasting_ids: bool
    differences: dict[str, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))

    def note(self, difference: str, where: str) -> None:
        self.differences[difference][where] = None

    def lines(self) -> list[str]:
        """A sentence for each kind of difference."""
        return [f"{kind}: {first_few(places, MOST_NAMED, '; ')}." for kind, places in self.differences.items()]

    def merged(self, old: T, new: T, mine: T, where: str) -> T:
        """`mine`, but for what changed from `old` to `new`. A struct is merged a field at a time."""
        if new in (old, mine):
            return mine
        if mine == old:
            return new
        if isinstance(old, Struct) and isinstance(new, Struct) and isinstance(mine, Struct):
            was, now = asdict(old), asdict(new)
            fields = {name: self.merged(was[name], now[name], value, where) for name, value in asdict(mine).items()}
            return replace(mine, **fields)
        self.note(OVERRULED, where)
        return new

    def in_use(self) -> set[str]:
        """The labels of the places that something is keyed to, leads to or is attached to, or where someone is."""
        world = self.table.world
        places = [
            *(place for each in world.features.values() for place in (each.place, each.leads_to)),
            *(place for each in world.groups.values() for place in (each.place, each.outside)),
            *(each.place for each in world.characters.values()),
            *(Place.of(scope.name) for each in world.tables.values() for scope in each.scopes if scope.kind == "place"),
        ]
        return {place.label for place in places if place and place.map == self.map}


def merged_set(old: tuple[T, ...], new: tuple[T, ...], mine: tuple[T, ...]) -> tuple[T, ...]:
    """`mine`, less what the file has dropped and with what it has gained."""
    dropped, had = set(old) - set(new), {*old, *mine}
    return (*(each for each in mine if each not in dropped), *(each for each in new if each not in had))
