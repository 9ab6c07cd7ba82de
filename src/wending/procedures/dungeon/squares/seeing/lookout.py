"""What members see while they walk."""

from collections import defaultdict
from collections.abc import Iterable

from wending.engine.knowledge.state import Notice
from wending.engine.model.feature import Feature
from wending.engine.rules.questions import NOTHING_IN_SIGHT
from wending.engine.rules.table import Table
from wending.mapping.square.sight import stands_in
from wending.maps.hex.grid import Cell
from wending.procedures.dungeon.squares.seeing.light import Lighting
from wending.procedures.dungeon.squares.seeing.perception import creatures_in, minds_behind, remember
from wending.procedures.dungeon.squares.tokens import floor_of
from wending.procedures.dungeon.squares.walking import walking


class Lookout:
    """What some members see at each step of a walk, gathered so as to be told to them at its end.

    `sighted` has, for each of them, the creatures and traps that none of them could see at the start, or
    remembers where they stand.
    """

    def __init__(self, table: Table, members: Iterable[str]) -> None:
        self._table, self._floor = table, floor_of(table)
        self._members = list(members)
        if table.rehearsing:
            if self._members and self._has_unknown_dangers():
                table.assume(NOTHING_IN_SIGHT)
            self._members = []
        self._seen: dict[str, set[Cell]] = defaultdict(set)
        self._met = {id for view in self._views().values() for id in self._dangers_in(view)}
        self._last_seen = walking(table).sight.last_seen
        self.sighted: dict[str, dict[str, Feature]] = {}

    def _has_unknown_dangers(self) -> bool:
        dangers = (*self._floor.each("creature"), *self._floor.each("trap"))
        return any(each.visibility == "obvious" and each.id not in self._table.known.features for each in dangers)

    def _is_remembered(self, danger: Feature) -> bool:
        """Whether one of them last saw a creature where it now stands, under a book that keeps track of that."""
        squares = self._table.mark(self._last_seen, danger) if self._last_seen else {}
        return any(squares.get(who) == danger.place.label for who in self._members)

    def _note_creatures(self) -> None:
        """Keep where the creatures that they have seen on this walk stand, under a book that keeps track of that."""
        if self._last_seen is None:
            return
        seen = self._met.union(*self.sighted.values())
        for each in (each for each in self._floor.each("creature") if each.id in seen):
            squares = self._table.mark(self._last_seen, each) | dict.fromkeys(self._members, each.place.label)
            self._table.set_mark(self._last_seen, each, squares)

    def _views(self) -> dict[str, frozenset[Cell]]:
        if not self._members:
            return {}
        lighting, characters = Lighting(self._table, self._floor), self._table.world.characters
        return {who: lighting.seen_by(characters[who]).squares for who in self._members}

    def _dangers_in(self, view: frozenset[Cell]) -> dict[str, Feature]:
        """The creatures, and the unhidden traps that the group does not yet know of, in these squares, by id."""
        new_traps = (each for each in self._floor.each("trap") if each.id not in self._table.known.features)
        in_plain_sight = (
            each for each in new_traps if each.visibility == "obvious" and stands_in(self._floor, each, view)
        )
        return {each.id: each for each in (*creatures_in(self._floor, view), *in_plain_sight)}

    def look(self) -> None:
        """Note what each member sees from where they now stand."""
        for who, view in self._views().items():
            for mind in minds_behind(self._table, who):
                self._seen[mind] |= view
            for id, danger in self._dangers_in(view).items():
                if id not in self._met and not self._is_remembered(danger):
                    self.sighted.setdefault(who, {})[id] = danger

    def report(self) -> None:
        """Put what was seen on their maps, and tell in words of any creature that is out of sight again."""
        table = self._table
        for mind, cells in self._seen.items():
            remember(table, self._floor, mind, frozenset(cells))
        self._note_creatures()
        if not self.sighted:
            return
        in_view = {id for view in self._views().values() for id in self._dangers_in(view)}
        for who, dangers in self.sighted.items():
            for each in dangers.values():
                if each.kind == "creature" and each.id not in in_view:
                    text = f"{table.world.characters[who].name} glimpses {each.name} at {each.place.label}."
                    table.notify(Notice(tuple(minds_behind(table, who)), text))
