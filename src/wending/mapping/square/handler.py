"""A square map in play."""

from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from msgspec.structs import replace

from wending.content.maps.draft import SquareMapDraft
from wending.engine.model.events import Event, SquaresSet
from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import GroundChanged
from wending.engine.rules.table import Table
from wending.mapping.handler import Brushful, MapHandler, is_news
from wending.mapping.square.floor import Floor, square_cell
from wending.mapping.square.sight import forget_squares, reveal_squares, stands_in
from wending.maps.hex.map import Fog
from wending.maps.square.map import Ground, SquareMap, square_label


class SquareHandler(MapHandler[SquareMap]):
    records_visits = False

    @staticmethod
    def blank(name: str) -> SquareMapDraft:
        """Solid rock, lit throughout."""
        return SquareMapDraft(name or "The dungeon", (), dark=False)

    def paint(self, table: Table, labels: Sequence[str], brushful: Brushful) -> None:
        ground = brushful.terrain
        if brushful != Brushful(terrain=ground) or ground not in get_args(Ground):
            raise Denied(f"A square takes fog, or one of these as its terrain: {', '.join(get_args(Ground))}.")
        repainted = {
            cell: replace(old, ground=ground, footprints=False)
            for cell in map(square_cell, labels)
            if (old := self.land.squares.get(cell)) and old.ground != ground
        }
        if repainted:
            table.record(SquaresSet(self.land.id, tuple(repainted.items())))
            table.announce(GroundChanged(self.land.id, tuple(map(square_label, repainted))))

    def reveal(self, table: Table, labels: Sequence[str], fog: Fog) -> None:
        reveal_squares(table, Floor(table.world, self.land.id), set(map(square_cell, labels)))

    def forget(self, table: Table, labels: Sequence[str]) -> None:
        forget_squares(table, self.land.id, set(map(square_cell, labels)))

    def news_from(self, teller: World, known: World, before: World) -> Iterator[Event]:
        """What a listener learns of squares from a teller.

        The teller's square also wins beside a door that the listener took for wall, or where the listener saw only
        part.
        """
        land = self.land
        mine, old = (each.map_as(SquareMap, land.id) or SquareMap("", "", "") for each in (known, before))
        floor = Floor(teller, land.id)
        new_doors = (door for door in floor.each("door") if door.id not in known.features)
        doorways = {cell for door in new_doors for cell in floor.squares_bounded_by(door)}
        news = []
        for key in sorted(land.squares.changed_since(mine.squares)):
            for cell, theirs in land.squares.in_chunk(key):
                held = mine.squares.get(cell)
                better = held is not None and held != theirs and (cell in doorways or (held.shape and not theirs.shape))
                if better or is_news(theirs, held, old.squares.get(cell)):
                    news.append((cell, theirs))
        if news:
            yield SquaresSet(land.id, tuple(news))

    def halts_for_secret(self, *, from_a_key: bool) -> bool:
        return False

    def features_at(self, world: World, place: Place) -> list[Feature]:
        floor, cells = Floor(world, self.land.id), [square_cell(place.label)]
        return [each for each in floor.index.near(cells) if stands_in(floor, each, cells)]

    def in_reach(self, world: World, feature: Feature, standing: Iterable[Place], steps: int) -> bool:
        squares = (square_cell(place.label) for place in standing)
        return Floor(world, self.land.id).steps_to(feature, squares, steps) is not None
