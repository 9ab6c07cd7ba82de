"""A map that is not yet in a campaign, as an importer or a demo hands it over."""

from msgspec import Struct

from wending.engine.feature import Visibility
from wending.engine.icons import PlaceIcon
from wending.maps.grid import Cell, HexGrid
from wending.maps.hexes import Hex


class FeatureDraft(Struct, frozen=True, omit_defaults=True):
    """A `Feature` at a label, with no id yet."""

    at: str
    name: str
    icon: PlaceIcon = "landmark"
    visibility: Visibility = "obvious"
    text: str = ""
    gm_name: str = ""
    gm_text: str = ""
    settlement: bool = False


class HexMapDraft(Struct, frozen=True):
    name: str
    grid: HexGrid
    hexes: tuple[tuple[Cell, Hex], ...]
    features: tuple[FeatureDraft, ...] = ()
