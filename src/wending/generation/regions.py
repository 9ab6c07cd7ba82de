"""Making a whole region: its land, and then all that is on it."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from wending.content.creature import RegionClimate
from wending.content.generated.requests import LONGEST_SIDE, SHORTEST_SIDE
from wending.content.maps.draft import HexMapDraft
from wending.engine.model.calendar import Calendar
from wending.engine.rules.command import Denied
from wending.generation.almanac import calendar_of
from wending.generation.chance import Chance
from wending.generation.land.lattice import Lattice
from wending.generation.land.roads import with_roads
from wending.generation.land.wilderness import wilderness
from wending.generation.materials import Materials
from wending.generation.names import Names
from wending.generation.roller import Roller
from wending.generation.stocking import stock_map
from wending.generation.stocking.result import Stocking
from wending.generation.stocking.siting import settlement_sites, settlements_at
from wending.generation.survey import Survey
from wending.maps.hex.grid import Cell, HexGrid
from wending.maps.hex.map import Hex

_TRIES = 30
_FEWEST_TERRAINS, _LARGEST_SHARE, _FEWEST_ALIKE = 4, 0.6, 0.5


class RegionRequest(Struct, frozen=True):
    """The region that a GM asks for. A blank `name` is rolled."""

    columns: int = 20
    rows: int = 15
    climate: RegionClimate = "temperate"
    name: str = ""


class Region(Struct, frozen=True):
    """A region that is not yet in a campaign. The `map` already has the features of the `stocking`."""

    map: HexMapDraft
    calendar: Calendar
    stocking: Stocking

    @property
    def start(self) -> str:
        """The hex of the chief settlement."""
        return self.stocking.stock.chief


def make_region(seed: int | str, request: RegionRequest, materials: Materials) -> Region:
    """The region for a seed. Raises `Denied` for a size that is out of range."""
    if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (request.columns, request.rows)):
        raise Denied(f"A region has {SHORTEST_SIDE} to {LONGEST_SIDE} columns, and as many rows.")
    roller = Roller(materials.words.in_climate(request.climate), Chance(seed))
    lattice = Lattice(HexGrid(), request.columns, request.rows)
    for attempt in range(_TRIES):
        hexes, settlements = _settled_land(lattice, request.climate, roller.split("land", attempt))
        if _is_varied(lattice, hexes):
            break
    name = request.name or Names(each.region for each in hexes.values()).title(roller.split("name"), "Realm names")
    land = HexMapDraft(name, lattice.grid, tuple(hexes.items()))
    stocking = stock_map(land, seed, materials, climate=request.climate, settlements=settlements)
    calendar = calendar_of(request.climate, roller.split("calendar"))
    return Region(replace(land, features=stocking.features), calendar, stocking)


def _settled_land(lattice: Lattice, climate: RegionClimate, roller: Roller) -> tuple[dict[Cell, Hex], list[Cell]]:
    """Hexes with their fields and roads, and the sites of the settlements, the chief one first."""
    wild = Survey(lattice.grid, wilderness(lattice, climate, roller, Names()))
    sites = settlement_sites(wild, roller.chance.split("settlements"), (), ())
    hexes = dict(wild.hexes)
    for site, settlement in zip(sites, settlements_at(sites, 0), strict=True):
        if settlement.size != "village":
            fields = [cell for cell in (site, *wild.neighbours(site)) if _can_be_farmed(wild, cell, climate)]
            hexes |= {cell: replace(hexes[cell], terrain="farmland") for cell in fields}
    return with_roads(Survey(lattice.grid, hexes), sites, roller.chance.split("roads")), sites


def _can_be_farmed(survey: Survey, cell: Cell, climate: RegionClimate) -> bool:
    if climate == "arid":
        return survey.looks[cell] == "plains"
    return survey.looks[cell] in ("plains", "forest")


def _is_varied(lattice: Lattice, hexes: dict[Cell, Hex]) -> bool:
    """Whether the land has several terrains, none of which swamps the others, in patches and not in specks."""
    terrains = [hexes[cell].terrain for cell in lattice.cells]
    counts = Counter(terrain for terrain in terrains if terrain != "water")
    alike = [terrains[number] == terrains[near] for number, around in enumerate(lattice.around) for near in around]
    return (
        len(counts) >= _FEWEST_TERRAINS
        and max(counts.values()) <= _LARGEST_SHARE * counts.total()
        and sum(alike) >= _FEWEST_ALIKE * len(alike)
    )
