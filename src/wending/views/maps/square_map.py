"""A square map, as chunks."""

from collections import defaultdict
from itertools import product
from math import floor

from wending.engine.model.world import World
from wending.maps.hex.grid import Cell
from wending.maps.layer import CHUNK, Layer
from wending.maps.square.map import Square, SquareMap, Wall, square_label
from wending.views.maps.shapes import SquareChunk, SquareView
from wending.views.viewpoint import Seeing


def _squares(id: str, world: World) -> Layer[Square]:
    land = world.map_as(SquareMap, id)
    return land.squares if land else Layer()


def square_chunks(land: SquareMap, now: Seeing, before: Seeing) -> list[SquareChunk]:
    known, old = _squares(land.id, now.known), before.world.map_as(SquareMap, land.id)
    keys = land.squares.changed_since(_squares(land.id, before.world)) | known.changed_since(
        _squares(land.id, before.known)
    )
    if old is None or old.walls != land.walls:
        keys |= {*_by_chunk(land.walls), *_by_chunk(old.walls if old else ())}
    whole = _by_chunk(land.walls) if keys else {}
    return [_chunk(land, known, key, whole.get(key, [])) for key in sorted(keys)]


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


def _by_chunk(walls: tuple[Wall, ...]) -> dict[Cell, list[Wall]]:
    chunks = defaultdict(list)
    for wall in walls:
        spans = (
            range(floor(min(ends) / CHUNK), floor(max(ends) / CHUNK) + 1)
            for ends in ((wall.x1, wall.x2), (wall.y1, wall.y2))
        )
        for x, y in product(*spans):
            chunks[x, y].append(wall)
    return chunks
