"""A hex map drawn as text."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from wending.content.maps.draft import FeatureDraft, HexMapDraft
from wending.maps.hex.grid import Cell, HexGrid, cell_of
from wending.maps.hex.map import Crossing, Edge, Hex, Obstacle, WayKind, lay_edge, lay_way

Kind = TypeVar("Kind")

NO_HEX = "_"


class Drawing(Struct, frozen=True, forbid_unknown_fields=True):
    """Hexes drawn as text.

    - `rows`: a line for each row and a sign for each hex, starting at 0101. Spaces are ignored, and `_` is a gap.
    - `legend`: the terrain or region that each sign stands for.
    """

    rows: str = ""
    legend: dict[str, str] = {}

    def meanings(self) -> dict[Cell, str]:
        return {
            (column, row): self.legend[sign]
            for row, line in enumerate(self.rows.strip().splitlines(), 1)
            for column, sign in enumerate(line.replace(" ", ""), 1)
            if sign != NO_HEX
        }


class Sketch(Struct, frozen=True, forbid_unknown_fields=True):
    """A whole hex map as text.

    - `ways`: for each kind of way, the hexes that each one runs through, such as "0101 0102". A river starts at its
      source.
    - `edges`: for each kind of obstacle, the pairs of hexes that it lies between, such as "0101|0102".
    - `crossings`: bridges and fords, each under its hex, or under a pair of hexes if it spans an edge.
    """

    name: str
    terrain: Drawing
    regions: Drawing = Drawing()
    grid: HexGrid = HexGrid()
    ways: dict[WayKind, tuple[str, ...]] = {}
    edges: dict[Obstacle, tuple[str, ...]] = {}
    crossings: dict[str, Crossing] = {}
    features: tuple[FeatureDraft, ...] = ()

    def draft(self) -> HexMapDraft:
        """The map's draft. Raises `ValueError` for a label that is off the map, or joined hexes that do not touch."""
        regions = self.regions.meanings()
        hexes = {cell: Hex(terrain, regions.get(cell, "")) for cell, terrain in self.terrain.meanings().items()}
        for way, line in _lines(self.ways):
            lay_way(hexes, self.grid, way, [_cell(hexes, label) for label in line.split()])
        for obstacle, line in _lines(self.edges):
            for pair in line.split():
                one, other = (_cell(hexes, label) for label in pair.split("|"))
                side = self.grid.side_towards(one, other)
                if side is None:
                    raise ValueError(f"{pair} are not neighbours")
                lay_edge(hexes, self.grid, one, Edge(obstacle, side, self.crossings.get(pair)))
        for label, crossing in self.crossings.items():
            if "|" not in label:
                cell = _cell(hexes, label)
                hexes[cell] = replace(hexes[cell], crossing=crossing)
        return HexMapDraft(self.name, self.grid, tuple(hexes.items()), self.features)


def _lines(lists: Mapping[Kind, tuple[str, ...]]) -> Iterator[tuple[Kind, str]]:
    return ((kind, line) for kind, lines in lists.items() for line in lines)


def _cell(hexes: Mapping[Cell, Hex], label: str) -> Cell:
    cell = cell_of(label)
    if cell is None or cell not in hexes:
        raise ValueError(f"{label} is not on the map")
    return cell
