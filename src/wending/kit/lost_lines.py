"""Roads, rivers and cliffs on a lost group's map. Each stays where the group first drew it, and is not drawn again."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from wending.maps.grid import Cell
from wending.maps.hexes import Hex, HexMap, WayKind


@dataclass(frozen=True)
class Tracing:
    """For a hex of the true `land`: whether the group has `seen` it while lost, and has it `elsewhere` on its map."""

    land: HexMap
    seen: Callable[[Cell], bool]
    elsewhere: Callable[[Cell], bool]

    def drawn(self, source: Cell, true: Hex, over: Hex | None) -> Hex:
        """A hex in sight, as it is drawn `over` what their map has there."""
        over, across = over or Hex(""), self.land.grid.neighbour
        ways = {way for way in true.ways if not self._is_drawn_elsewhere(source, way.kind)}
        edges = [it for it in true.edges if not (self.elsewhere(source) or self.elsewhere(across(source, it.side)))]
        streams = any(way.kind in ("river", "canyon") for way in ways)
        return replace(
            true,
            ways=tuple(sorted({*over.ways, *ways})),
            edges=tuple({(edge.kind, edge.side): edge for edge in (*over.edges, *edges)}.values()),
            crossing=true.crossing if streams else over.crossing,
        )

    def _is_drawn_elsewhere(self, start: Cell, kind: WayKind) -> bool:
        """Whether any of this stretch is, as far as they have seen it run."""
        stretch = [start]
        for cell in stretch:
            if self.elsewhere(cell):
                return True
            if self.seen(cell) and (found := self.land.hexes.get(cell)):
                onward = (self.land.grid.neighbour(cell, way.side) for way in found.ways if way.kind == kind)
                stretch += [each for each in onward if each not in stretch]
        return False
