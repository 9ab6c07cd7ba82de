"""A hex map: what lies in each hex, and what a step between two of them meets."""

from collections.abc import Iterable
from itertools import pairwise
from sys import intern
from typing import ClassVar, Literal, get_args

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from wending.maps.hex.grid import Cell, HexGrid, cell_of, label_of, opposite
from wending.maps.layer import Layer

WayKind = Literal["road", "path", "river", "canyon"]
Obstacle = Literal["river", "canyon", "cliff"]
Crossing = Literal["bridge", "ford"]
Fog = Literal["unknown", "seen", "visited", "mapped"]


def clearer(fog: Fog, other: Fog | None) -> Fog:
    """Whichever of two degrees of fog hides less."""
    return max(fog, other or fog, key=get_args(Fog).index)


class Way(Struct, frozen=True, order=True):
    """Something that runs from a hex's centre to one of its sides. `outflow` marks where a river leaves."""

    kind: WayKind
    side: int
    outflow: bool = False


class Edge(Struct, frozen=True):
    """An obstacle along one side of a hex. Both hexes hold it."""

    kind: Obstacle
    side: int
    crossing: Crossing | None = None


class Hex(Struct, frozen=True, omit_defaults=True, gc=False):
    """What lies in one hex.

    `crossing` spans the rivers and canyons that run through the hex; an edge has its own. `patch` names its piece of a
    picture. It is the hash of that piece alone, so it tells nothing of the rest.
    """

    terrain: str
    region: str = ""
    ways: tuple[Way, ...] = ()
    edges: tuple[Edge, ...] = ()
    crossing: Crossing | None = None
    patch: str = ""

    def __post_init__(self) -> None:
        # Each hex that is read from a file would otherwise have its own copy of these names.
        force_setattr(self, "terrain", intern(self.terrain))
        force_setattr(self, "region", intern(self.region))


class Step(Struct, frozen=True):
    """A kind of move between neighbours, which a book need price only once. An unknown terrain is None."""

    leaving: str | None
    entering: str | None
    way: Literal["road", "path"] | None = None
    obstacle: Obstacle | None = None
    stream: Literal["up", "down"] | None = None


_UNKNOWN = Hex("")


class HexMap(Struct, frozen=True, tag=True):
    """Open country in hexes. See `MapFacts` for what it shares with other kinds.

    `fog` is filled only in what someone knows of a map. `regions` are all that its hexes have ever been given.
    """

    kind: ClassVar[Literal["hex"]] = "hex"
    plural: ClassVar[str] = "hexes"
    naming: ClassVar[str] = "by column and row, such as 0302"
    overland: ClassVar[bool] = True
    tactical: ClassVar[bool] = False
    gridded: ClassVar[bool] = True

    id: str
    name: str
    book: str
    grid: HexGrid
    hexes: Layer[Hex] = Layer()
    fog: Layer[Fog] = Layer()
    regions: frozenset[str] = frozenset()

    def label(self, text: str) -> str | None:
        cell = cell_of(text)
        return None if cell is None else label_of(cell)

    def labels(self) -> set[str]:
        return {label_of(cell) for cell, _ in self.hexes.items()}

    def ground(self, label: str) -> str | None:
        cell = cell_of(label)
        found = None if cell is None else self.hexes.get(cell)
        return found.terrain if found else None

    def shows(self, label: str) -> bool:
        return True

    def fog_at(self, label: str) -> Fog:
        cell = cell_of(label)
        return (cell and self.fog.get(cell)) or "unknown"

    def step(self, cell: Cell, side: int) -> Step:
        """What a move out of `cell` by `side` meets."""
        here = self.hexes.get(cell) or _UNKNOWN
        there = self.hexes.get(self.grid.neighbour(cell, side)) or _UNKNOWN
        along = {way.kind: way for way in here.ways if way.side == side}
        way: Literal["road", "path"] | None = None
        if "road" in along:
            way = "road"
        elif "path" in along:
            way = "path"
        stream: Literal["up", "down"] | None = None
        if river := along.get("river"):
            stream = "down" if river.outflow else "up"
        obstacle = None if way == "road" else _obstacle(here, side, there)
        return Step(here.terrain or None, there.terrain or None, way, obstacle, stream)


def _obstacle(here: Hex, side: int, there: Hex) -> Obstacle | None:
    """What a step must cross with no bridge or ford: an edge, or a river or canyon that it does not follow."""
    for edge in here.edges:
        if edge.side == side and not edge.crossing:
            return edge.kind
    followed = {way.kind for way in there.ways if way.side == opposite(side)}
    for way in there.ways:
        if (way.kind == "river" or way.kind == "canyon") and way.kind not in followed and not there.crossing:
            return way.kind
    return None


def lay_way(hexes: dict[Cell, Hex], grid: HexGrid, kind: WayKind, cells: Iterable[Cell]) -> None:
    """Run a way along neighbouring `cells`, a river from its source down. Cells off the map are passed over."""
    for start, end in pairwise(cells):
        side = grid.side_towards(start, end)
        if side is None:
            raise ValueError(f"{start} and {end} are not neighbours")
        for cell, way in ((start, Way(kind, side, outflow=kind == "river")), (end, Way(kind, opposite(side)))):
            if cell in hexes:
                others = (old for old in hexes[cell].ways if (old.kind, old.side) != (kind, way.side))
                hexes[cell] = replace(hexes[cell], ways=tuple(sorted((*others, way))))


def lay_edge(hexes: dict[Cell, Hex], grid: HexGrid, cell: Cell, edge: Edge) -> None:
    """Put an obstacle on one side of `cell`, and on the facing side of its neighbour."""
    for holder, side in ((cell, edge.side), (grid.neighbour(cell, edge.side), opposite(edge.side))):
        if holder in hexes:
            others = (old for old in hexes[holder].edges if (old.kind, old.side) != (edge.kind, side))
            hexes[holder] = replace(hexes[holder], edges=(*others, replace(edge, side=side)))
