"""The shapes in which a map is sent to a screen."""

from typing import Literal

from msgspec import Struct

from wending.engine.model.feature import FeatureKind, FeatureState, Place, Visibility
from wending.engine.model.icons import PlaceIcon
from wending.maps.hex.grid import HexGrid
from wending.maps.hex.map import Crossing, Edge, Fog, Way
from wending.maps.square.map import Ground, Point, Wall
from wending.maps.terrain import Look
from wending.maps.zone.map import LinkKind, ZoneLight


class HexMapInfo(Struct, frozen=True, tag_field="kind", tag="hex"):
    """What a screen needs of a hex map before any chunk."""

    id: str
    name: str
    grid: HexGrid


class SquareMapInfo(Struct, frozen=True, tag_field="kind", tag="square"):
    """A square map. If it is `pictured` it has tiles, which change where a chunk does, and all with the `edition`."""

    id: str
    name: str
    dark: bool
    pictured: bool
    edition: int


class ZoneMapInfo(Struct, frozen=True, tag_field="kind", tag="zone"):
    """What a screen needs of a zone map before its chunk."""

    id: str
    name: str


MapInfo = HexMapInfo | SquareMapInfo | ZoneMapInfo


class HexView(Struct, frozen=True, gc=False):
    """One hex, as a screen draws it.

    `fog` is what the group knows, so only the GM is sent a hex that is `unknown`, or its region. A hex with a `patch`
    is drawn from tiles, which change where the patch does.
    """

    label: str
    terrain: str
    look: Look
    fog: Fog
    ways: tuple[Way, ...]
    edges: tuple[Edge, ...]
    crossing: Crossing | None
    region: str
    patch: str


class HexChunk(Struct, frozen=True, tag_field="kind", tag="hex"):
    """A block of hexes."""

    key: str
    hexes: list[HexView]


class SquareView(Struct, frozen=True):
    """One square, as a screen draws it.

    Only the GM is sent a square that the group does not know. `shape` is the known part, if a wall cuts it.

    The square's part of the picture changes with its `edition`.
    """

    label: str
    ground: Ground
    bridge: bool
    footprints: bool
    known: bool
    shape: tuple[Point, ...]
    edition: int


class SquareChunk(Struct, frozen=True, tag_field="kind", tag="square"):
    """A block of squares. A player gets `walls` square by square, and the GM whole, in each chunk that they touch."""

    key: str
    squares: list[SquareView]
    walls: list[Wall]


class ZoneView(Struct, frozen=True):
    """One zone, drawn about 1 from its neighbours. An `exit` stands for whatever lies beyond a link not yet taken."""

    label: str
    x: float
    y: float
    light: ZoneLight
    fog: Fog
    exit: bool


class LinkView(Struct, frozen=True):
    """A link between zones: from `a` to `b`, if it is `one_way`. Only the GM is sent one that is not `known`."""

    a: str
    b: str
    kind: LinkKind
    one_way: bool
    soundproof: bool
    known: bool


class ZoneChunk(Struct, frozen=True, tag_field="kind", tag="zone"):
    """All of a zone map's zones and links."""

    key: str
    zones: list[ZoneView]
    links: list[LinkView]


Chunk = HexChunk | SquareChunk | ZoneChunk
"""All that is shown of one block of the map. It replaces the chunk with the same key."""


class Marker(Struct, frozen=True):
    """A feature or a lead on the map, perhaps on a hex that is not shown. Only the GM is sent one not yet `found`.

    It covers `extent` squares from its label. A door is drawn on its `lines`. Only the GM is told what is `locked`.
    """

    id: str
    label: str
    name: str
    icon: PlaceIcon | Literal["lead"]
    visibility: Visibility
    found: bool
    kind: FeatureKind | Literal["lead"]
    state: FeatureState
    extent: tuple[int, int]
    lines: tuple[Wall, ...]
    locked: bool


class PlaceHit(Struct, frozen=True):
    """A place that a search found. `where` names its map in words."""

    place: Place
    title: str
    icon: PlaceIcon
    where: str
