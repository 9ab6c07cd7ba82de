"""A demo kept as TOML beside its module: maps drawn as text, and the GM's prep as a list of actions."""

from collections.abc import Iterator, Mapping
from importlib.resources import files
from typing import Any, TypeVar

from msgspec import Struct, toml
from msgspec.structs import replace

from wending.content.maps.draft import FeatureDraft, HexMapDraft, SquareMapDraft
from wending.content.maps.square_text import read_plan
from wending.engine.rules.rulebook import Script
from wending.maps.hex.grid import Cell, HexGrid, cell_of
from wending.maps.hex.map import Crossing, Edge, Hex, Obstacle, WayKind, lay_edge, lay_way
from wending.maps.square.map import Wall

T = TypeVar("T")

NO_HEX = "_"


class Drawing(Struct, frozen=True, forbid_unknown_fields=True):
    """A line for each row and a sign for each hex, from 0101. Spaces are ignored, and `_` leaves a gap."""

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
    """A way lists its hexes, a river from its source: `0101 0102`. An edge lists the pairs that it parts: `0101|0102`.

    A crossing is named by its hex, or by its pair if it spans an edge.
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
        """Raises `ValueError` if a label is not on the map, or a way or an edge joins hexes that do not touch."""
        regions = self.regions.meanings()
        hexes = {cell: Hex(terrain, regions.get(cell, "")) for cell, terrain in self.terrain.meanings().items()}
        for way, line in _each(self.ways):
            lay_way(hexes, self.grid, way, [_cell(hexes, label) for label in line.split()])
        for obstacle, line in _each(self.edges):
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


class Level(Struct, frozen=True, forbid_unknown_fields=True):
    """A square map, whose `plan` is as for `read_plan`. `doors` names them by square.

    Each `[[drop.action]]` holds the arguments of an action that is done on this map.
    """

    name: str
    plan: str
    walls: tuple[Wall, ...] = ()
    doors: dict[str, str] = {}
    features: tuple[FeatureDraft, ...] = ()
    drop: dict[str, tuple[dict[str, Any], ...]] = {}

    def draft(self) -> SquareMapDraft:
        bare = read_plan(self.plan, self.walls, name=self.name)
        doors = (replace(door, name=self.doors.get(door.at, door.name)) for door in bare.features)
        return replace(bare, features=(*doors, *self.features))

    def script(self) -> Script:
        yield "add-map", {"draft": self.draft()}
        yield from ((action, args | {"map": self.name}) for action, args in _each(self.drop))


def _cell(hexes: Mapping[Cell, Hex], label: str) -> Cell:
    cell = cell_of(label)
    if cell is None or cell not in hexes:
        raise ValueError(f"{label} is not on the map")
    return cell


def _each(lists: Mapping[T, tuple[Any, ...]]) -> Iterator[tuple[T, Any]]:
    return ((name, item) for name, items in lists.items() for item in items)


def read_sketch(package: str, name: str) -> HexMapDraft:
    return toml.decode(files(package).joinpath(name).read_bytes(), type=Sketch).draft()


def read_level(package: str, name: str) -> Level:
    return toml.decode(files(package).joinpath(name).read_bytes(), type=Level)


def read_script(package: str, name: str) -> Script:
    """Each `[[action]]` holds that action's arguments. All of one action are done together, where the first stands."""
    return _each(toml.decode(files(package).joinpath(name).read_bytes(), type=dict[str, tuple[dict[str, Any], ...]]))
