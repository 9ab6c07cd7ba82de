"""A map that is not yet in a campaign, as an importer or a demo hands it over."""

from msgspec import Struct

from wending.content.maps.picture_marks import Horizon
from wending.engine.model.feature import FeatureKind, FeatureState, Glow, Numbers, Visibility
from wending.engine.model.icons import PlaceIcon
from wending.engine.model.roll_table import TableRow
from wending.maps.alignment import Alignment
from wending.maps.hex.grid import Cell, HexGrid
from wending.maps.hex.map import Hex
from wending.maps.square.map import Square, Wall
from wending.maps.zone.map import Link, Zone


class FeatureDraft(Struct, frozen=True, omit_defaults=True):
    """A `Feature` at a label, with no id yet. What it `holds` is written as loot is."""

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


class HexMapDraft(Struct, frozen=True, tag="hex"):
    name: str
    grid: HexGrid
    hexes: tuple[tuple[Cell, Hex], ...]
    features: tuple[FeatureDraft, ...] = ()
    alignment: Alignment | None = None
    horizon: Horizon | None = None


class SquareMapDraft(Struct, frozen=True, tag="square"):
    """`picture` is the hash under which its tiles are stored. `arrival` is where its source says that one comes in.

    `wandering` is its table of encounters, with a row for each face of one die.
    """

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


class ZoneMapDraft(Struct, frozen=True, tag="zone"):
    """Its zones are already laid out. Its links have no keys yet."""

    name: str
    zones: tuple[Zone, ...]
    links: tuple[Link, ...]
    features: tuple[FeatureDraft, ...] = ()
    arrival: str = ""


MapDraft = HexMapDraft | SquareMapDraft | ZoneMapDraft


class MapSource(Struct, frozen=True):
    """What a map's file called it, and the terrains that the GM chose for the file's words."""

    title: str = ""
    words: dict[str, str] = {}
