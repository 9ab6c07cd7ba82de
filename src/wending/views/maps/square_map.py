"""Showing a square map."""

from collections import defaultdict
from functools import lru_cache
from itertools import product
from math import floor
from typing import TYPE_CHECKING

from wending.engine.model.world import World
from wending.maps.hex.grid import Cell
from wending.maps.identity_cache import Same
from wending.maps.layer import CHUNK, Layer
from wending.maps.square.map import Run, Square, SquareMap, Wall, square_label, square_of
from wending.maps.square.walking import Passage, paths
from wending.views.drawing.squares import draw_squares
from wending.views.drawing.svg_painter import Drawing
from wending.views.maps.presenter import NOTHING_SEEN, PlaceFacts, Presenter
from wending.views.maps.shapes import Chunk, SquareChunk, SquareMapInfo, SquareView
from wending.views.viewpoint import VisibleWorld

if TYPE_CHECKING:
    from wending.views.maps.tiles import Mosaic, Tiles

LONGEST_WALK = 60
"""The most squares between two stops that a trail joins up."""


class SquarePresenter(Presenter[SquareMap]):
    def info(self) -> SquareMapInfo:
        land = self.land
        return SquareMapInfo(land.id, land.name, land.dark, land.pictured, land.edition)

    def chunks(self, now: VisibleWorld, before: VisibleWorld = NOTHING_SEEN) -> list[Chunk]:
        land = self.land
        known, old = _squares(land.id, now.known), before.world.map_as(SquareMap, land.id)
        keys = land.squares.changed_since(_squares(land.id, before.world))
        keys |= known.changed_since(_squares(land.id, before.known))
        if old is None or (old.walls is not land.walls and old.walls != land.walls):
            keys |= {*_by_chunk(Same(land.walls)), *_by_chunk(Same(old.walls if old else ()))}
        if not keys:
            return []
        whole = _by_chunk(Same(land.walls))
        return [_chunk(land, known, key, whole.get(key, [])) for key in sorted(keys)]

    def place_facts(self, now: VisibleWorld) -> PlaceFacts:
        squares, known = self.land.squares, _squares(self.land.id, now.known)
        return {
            square_label(cell): {"terrain": each.ground, "fog": "seen" if known.get(cell) else "unknown"}
            for cell, each in squares.items()
        }

    def drawing(self, world: World) -> Drawing:
        return draw_squares(self.land, world.features_on(self.land.id))

    def steps(self, start: str, end: str) -> list[str]:
        """The squares after `start` on the way to `end`.

        History holds only where each move ended, so the way between is the shortest over known floor.
        """
        here, there = square_of(start), square_of(end)
        if here is None or there is None:
            return []
        found = paths(Passage(self.land, ()), here, lambda *_: 1, goal=there, budget=LONGEST_WALK)
        return [square_label(cell) for cell in found.trail(there)[1:]] if there in found.costs else []

    def sight(self, known: World) -> tuple[Run, ...]:
        believed = known.map_as(SquareMap, self.land.id)
        return believed.sight if believed else ()

    def mosaic(self, tiles: "Tiles", truth: World) -> "Mosaic | None":
        """The map's picture, masked to the known squares unless this is the true map."""
        true = truth.map_as(SquareMap, self.land.id)
        if not (self.land.pictured and true and true.picture):
            return None
        return tiles.of_blocks(true.picture, true.earlier, None if self.land is true else self.land.squares)


def _squares(id: str, world: World) -> Layer[Square]:
    land = world.map_as(SquareMap, id)
    return land.squares if land else Layer()


def _chunk(land: SquareMap, known: Layer[Square], key: Cell, whole: list[Wall]) -> SquareChunk:
    squares = list(land.squares.in_chunk(key))
    views = [
        SquareView(
            square_label(cell),
            each.ground,
            each.bridge,
            each.footprints,
            known.get(cell) is not None,
            each.shape,
            each.edition,
        )
        for cell, each in squares
    ]
    return SquareChunk(
        f"{key[0]},{key[1]}", views, sorted({*whole, *(wall for _, each in squares for wall in each.walls)})
    )


@lru_cache(maxsize=4)
def _by_chunk(walls: Same[tuple[Wall, ...]]) -> dict[Cell, list[Wall]]:
    chunks = defaultdict(list)
    for wall in walls.value:
        spans = (
            range(floor(min(ends) / CHUNK), floor(max(ends) / CHUNK) + 1)
            for ends in ((wall.x1, wall.x2), (wall.y1, wall.y2))
        )
        for x, y in product(*spans):
            chunks[x, y].append(wall)
    return chunks
