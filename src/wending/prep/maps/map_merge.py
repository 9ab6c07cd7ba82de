"""One merge of a newer file into a map: its three copies, and an account of what changes."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from msgspec import Struct

from wending.engine.model.feature import Place
from wending.engine.model.world import AnyMap
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.merging.three_way import MergeRule, merge, merge_struct
from wending.naming import first_few

T = TypeVar("T")
S = TypeVar("S", bound=Struct)
M = TypeVar("M", bound=AnyMap)

MOST_NAMED = 12
OVERRULED = "Changed both here and in the file, which is followed"
KEPT = "Gone from the file, and kept since something is there"


@dataclass
class MapMerge:
    """One merge of a newer file into a map. The file wins a conflict, and the GM is told where.

    - `table`: has the map as it now is in the campaign.
    - `map`: the map's id.
    - `last`: has the map as the last copy of the file makes it.
    - `new`: has the map as the newer copy makes it.
    - `lasting_ids`: give new features ids from `lasting_id`. It is false in older saves, where an id comes from the
      command.
    """

    table: Table
    map: str
    last: Scene
    new: Scene
    lasting_ids: bool
    _places: dict[str, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))

    def copies(self, kind: type[M]) -> tuple[M, M, M]:
        """The last, new and current maps. Raises `Denied` unless all are of this kind."""
        last, new, current = (each.world.map_as(kind, self.map) for each in (self.last, self.new, self.table))
        if last is None or new is None or current is None:
            land = self.table.world.maps[self.map]
            raise Denied(f"{land.name} is a {land.kind} map, and this file is not.")
        return last, new, current

    def value(self, last: T, new: T, current: T, where: str) -> T:
        """Merge one value. `where` names its place, for the account of any conflict."""
        return merge(last, new, current, self._file_wins(where))

    def struct(self, last: S, new: S, current: S, where: str, rules: Mapping[str, MergeRule]) -> S:
        """Merge a struct field by field. `rules` has a way of merging for any field that needs its own."""
        return merge_struct(last, new, current, self._file_wins(where), rules)

    def _file_wins(self, where: str) -> MergeRule:
        def follow_the_file(_last: T, new: T, _current: T) -> T:
            self.note(OVERRULED, where)
            return new

        return follow_the_file

    def note(self, change: str, where: str) -> None:
        """Add a place to the account of one kind of change."""
        self._places[change][where] = None

    def account(self) -> list[str]:
        """A sentence for each kind of change."""
        return [f"{change}: {first_few(places, MOST_NAMED, '; ')}." for change, places in self._places.items()]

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
