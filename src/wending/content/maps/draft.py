"""A map that is not yet in a campaign, as an importer or a demo hands it over."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import Struct

from wending.content.maps.picture_marks import Horizon
from wending.engine.model.feature import FeatureKind, FeatureState, Glow, Numbers, Visibility
from wending.engine.model.icons import PlaceIcon
from wending.engine.model.roll_table import TableRow
from wending.maps.alignment import Alignment
from wending.maps.hex.grid import Cell, HexGrid
from wending.maps.hex.map import Hex
from wending.maps.kind import MapKind
from wending.maps.square.map import Square, Wall
from wending.maps.zone.map import Link, Zone


class FeatureDraft(Struct, frozen=True, omit_defaults=True):
    """A `Feature` that is not yet in a campaign, and so has no id. Most of its fields are a `Feature`'s.

    - `at`: the label of its place.
    - `holds`: its contents, written as loot is, such as "40 gp, brass key".
    - `numbers`: the numbers that its source gives for it, which books hear of through `Furnished`.
    """

    at: str
    name: str
    icon: PlaceIcon = "landmark"
    visibility: Visibility = "obvious"
    text: str = ""
    gm_name: str = ""
    gm_text: str = ""
    settlement: bool = False
    kind: FeatureKind = "keyed"
    state: FeatureState = ""
    extent: tuple[int, int] = (1, 1)
    lines: tuple[Wall, ...] = ()
    locked: bool = False
    glow: Glow | None = None
    holds: str = ""
    numbers: Numbers | None = None
    opened_by: str = ""
    sign: str = ""


class HexMapDraft(Struct, frozen=True, tag="hex"):
    """A hex map that is not yet in a campaign.

    - `alignment`: how its grid lies on the picture that it was cut from, if any.
    - `horizon`: how many hexes anyone can see, if that is limited.
    """

    kind: ClassVar[MapKind] = "hex"
    arrival: ClassVar[str] = ""

    name: str
    grid: HexGrid
    hexes: tuple[tuple[Cell, Hex], ...]
    features: tuple[FeatureDraft, ...] = ()
    alignment: Alignment | None = None
    horizon: Horizon | None = None

    def fingerprint(self) -> set[object]:
        return {(cell, each.terrain) for cell, each in self.hexes}

    def summary(self, counts: Mapping[str, int]) -> str:
        return _counted(counts["hexes"], "hex", "hexes")


class SquareMapDraft(Struct, frozen=True, tag="square"):
    """A square map that is not yet in a campaign.

    - `picture`: the hash under which its picture's tiles are stored, if it has a picture.
    - `alignment`, `horizon`: as for a `HexMapDraft`.
    - `wandering`: its table of encounters, with a row for each face of one die.
    """

    kind: ClassVar[MapKind] = "square"
    grid: ClassVar[None] = None

    name: str
    squares: tuple[tuple[Cell, Square], ...]
    walls: tuple[Wall, ...] = ()
    features: tuple[FeatureDraft, ...] = ()
    dark: bool = True
    picture: str = ""
    arrival: str = ""
    alignment: Alignment | None = None
    horizon: Horizon | None = None
    wandering: tuple[TableRow, ...] = ()

    def fingerprint(self) -> set[object]:
        return {*self.walls} or {*self.squares}

    def summary(self, counts: Mapping[str, int]) -> str:
        parts = [f"{counts['width']} × {counts['height']} squares"]
        for one, many in (("door", "doors"), ("light", "lights")):
            if counts[many]:
                parts.append(_counted(counts[many], one, many))
        return ", ".join([*parts, "dark" if self.dark else "lit"])


class ZoneMapDraft(Struct, frozen=True, tag="zone"):
    """A zone map, whose zones are already laid out and whose links have no keys yet.

    `wandering` is as for a `SquareMapDraft`.
    """

    kind: ClassVar[MapKind] = "zone"
    grid: ClassVar[None] = None

    name: str
    zones: tuple[Zone, ...]
    links: tuple[Link, ...]
    features: tuple[FeatureDraft, ...] = ()
    arrival: str = ""
    wandering: tuple[TableRow, ...] = ()

    def fingerprint(self) -> set[object]:
        return {zone.name.casefold() for zone in self.zones}

    def summary(self, counts: Mapping[str, int]) -> str:
        return f"{_counted(counts['zones'], 'zone', 'zones')}, {_counted(counts['links'], 'link', 'links')}"


LevelDraft = SquareMapDraft | ZoneMapDraft
"""A draft of a kind that can be a level of a dungeon."""

MapDraft = HexMapDraft | SquareMapDraft | ZoneMapDraft
"""A draft of any kind. Each has:

- `kind`, and `grid`, which says how its hexes lie if it has any;
- `arrival`, the label of the place where its source says that one comes in, or "";
- `fingerprint()`, a set of which two copies of one map share most;
- `summary(counts)`, such as "10 × 12 squares, 4 doors, dark", from what its format counted.
"""


class MapSource(Struct, frozen=True):
    """What a map's file called it, and the terrains that the GM chose for the file's words."""

    title: str = ""
    words: dict[str, str] = {}


def _counted(count: int, one: str, many: str) -> str:
    return f"{count:,} {one if count == 1 else many}"
