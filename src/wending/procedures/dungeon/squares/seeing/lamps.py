"""The lights that stand on a map. Only those near a square that someone looks at are ever worked out."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from math import inf
from typing import NamedTuple

from wending.engine.model.feature import Glow
from wending.mapping.square.feature_index import FeatureIndex
from wending.mapping.square.floor import Floor, square_cell
from wending.maps.hex.grid import Cell
from wending.maps.square.barriers import Barriers
from wending.maps.square.boxes import Box


class Source(NamedTuple):
    """A light on a square, with how many steps it is bright for and how many it reaches."""

    cell: Cell
    bright: int
    reach: int

    @classmethod
    def of(cls, cell: Cell, glow: Glow, square_feet: int) -> "Source":
        return cls(cell, glow.bright // square_feet, (glow.bright + glow.dim) // square_feet)


class Lit(NamedTuple):
    """The squares that some light has `reached`, and those of them where it is `bright`."""

    reached: frozenset[Cell]
    bright: frozenset[Cell]


@lru_cache(maxsize=256)
def within(cells: frozenset[Cell], centre: Cell, steps: int) -> frozenset[Cell]:
    """Those of the cells that are no more than so many steps from the centre."""
    x, y = centre
    return frozenset(cell for cell in cells if abs(cell[0] - x) <= steps and abs(cell[1] - y) <= steps)


@lru_cache(maxsize=2048)
def lit_by(barriers: Barriers, source: Source) -> Lit:
    """The squares that one light falls on."""
    reached = barriers.in_sight(source.cell, source.reach)
    return Lit(reached, within(reached, source.cell, source.bright))


def lit_among(cells: frozenset[Cell], lights: Iterable[Lit]) -> Lit:
    """Those of the cells that any of the lights falls on."""
    dark, not_bright = set(cells), set(cells)
    for light in lights:
        dark -= light.reached
        not_bright -= light.bright
    return Lit(cells - dark, cells - not_bright)


def lamplight(floor: Floor, cells: frozenset[Cell], clock: int, square_feet: int) -> Lit:
    """Those of the cells that are lit at this moment by the floor's own lights."""
    going_out = floor.index.going_out
    # Nothing has changed since the last light went out, so every moment since then shares its answers.
    gone = bisect_right(going_out, clock)
    return _lamplight(floor.barriers, floor.index, cells, going_out[gone - 1] if gone else -inf, square_feet)


@lru_cache(maxsize=256)
def _lamplight(barriers: Barriers, index: FeatureIndex, cells: frozenset[Cell], clock: float, square_feet: int) -> Lit:
    box = Box.around(cells)
    burning = (
        Source.of(square_cell(each.place.label), each.glow, square_feet)
        for each in index.by_place.meeting(box.grown(index.longest_glow // square_feet))
        if each.glow and (each.glow.until is None or each.glow.until > clock)
    )
    near = (each for each in burning if box.meets(Box(*each.cell, *each.cell).grown(each.reach)))
    return lit_among(cells, (lit_by(barriers, each) for each in near))
