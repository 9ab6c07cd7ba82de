"""Keying a hex map, whether it was generated, imported or drawn: all of it, one empty hex, or one place anew.

Each function takes the map with the features that it has now, and the `Stock` that the last of them gave, if any.
"""

from collections.abc import Set

from msgspec.structs import replace

from wending.content.creature import RegionClimate
from wending.content.maps.draft import HexMapDraft
from wending.content.roll_tables.draft import TableDraft
from wending.content.stock import PlaceSort, Stock, StockedPlace
from wending.engine.rules.command import Denied
from wending.generation.almanac import weather_tables
from wending.generation.materials import Materials
from wending.generation.stocking.encounters import terrain_tables
from wending.generation.stocking.map_to_stock import MapToStock
from wending.generation.stocking.result import Stocking, creatures_met
from wending.generation.stocking.siting import settlement_sites, settlements_at, wild_places
from wending.generation.stocking.writer import cell_at
from wending.generation.stocking.writing import written
from wending.maps.hex.grid import Cell, cell_of, label_of

_ODDS: dict[PlaceSort, int] = {"site": 3, "lair": 1}


def stock_map(
    land: HexMapDraft,
    seed: int | str,
    materials: Materials,
    stock: Stock | None = None,
    *,
    climate: RegionClimate | None = None,
    settlements: list[Cell] | None = None,
    left_empty: Set[Cell] = frozenset(),
) -> Stocking:
    """Key empty hexes until about a fifth of the land is keyed. Raises `Denied` if there is nothing to add.

    A map's first stocking brings the `starter_tables` too. The `climate` and the sites of new `settlements` follow from
    the terrain unless they are given. Nothing is put in the hexes that are to be `left_empty`.
    """
    job = MapToStock(land, seed, materials, stock, climate)
    survey, chance = job.survey, job.roller.chance
    present = [place for place in job.stock.places if place.at in job.keyed]
    settled = [cell_at(place.at) for place in present if place.sort == "settlement"]
    if settlements is None:
        taken = {*map(cell_at, job.keyed), *left_empty}
        settlements = settlement_sites(survey, chance.split("settlements"), settled, taken)
    towns = settlements_at(settlements, len(settled))
    chief = job.stock.chief or next((place.at for place in (*present, *towns) if place.sort == "settlement"), "")
    keyed = {cell_at(place.at): place.sort for place in (*present, *towns)}
    sited = towns + wild_places(survey, chance.split("sites"), keyed, cell_of(chief), left_empty)
    if not sited:
        raise Denied(f"{land.name} has no room for more places: its land is keyed or explored already, or it has none.")

    stocking = written(job, sited, chief, with_rumours=not job.stock.rumours)
    if job.stock.chief:
        return stocking
    tables = _starter_tables(job)
    creatures = creatures_met(materials.creatures, tables, (each.name for each in stocking.creatures))
    return replace(stocking, tables=(*stocking.tables, *tables), creatures=creatures)


def something_here(
    land: HexMapDraft,
    at: str,
    seed: int | str,
    materials: Materials,
    stock: Stock | None = None,
    sort: PlaceSort | None = None,
) -> Stocking:
    """Key one empty hex, by default with a site or a lair. Raises `Denied` for any other hex."""
    job = MapToStock(land, seed, materials, stock)
    cell = cell_of(at)
    if cell is None or cell not in job.survey.hexes:
        raise Denied(f"There is no hex {at} on {land.name}.")
    at = label_of(cell)
    if at in job.keyed:
        raise Denied(f"There is something in hex {at} already.")
    sort = sort or job.roller.chance.split("sort", at).weighted(_ODDS)
    return written(job, [StockedPlace(at, sort, "village" if sort == "settlement" else None)], job.stock.chief)


def reroll(land: HexMapDraft, at: str, seed: int | str, materials: Materials, stock: Stock | None) -> Stocking:
    """Make a generated place anew, as another of its sort, and mend what mentions it. Raises `Denied` for any other.

    It keeps a name that the GM has given it.
    """
    job = MapToStock(land, seed, materials, stock)
    old = next((place for place in job.earlier.places if place.at == at and not place.drawn_by_gm), None)
    if old is None:
        raise Denied(f"Nothing in hex {at} was generated, so there is nothing to reroll.")
    name = next(place.name for place in job.stock.places if place.at == at)
    return written(job, [StockedPlace(at, old.sort, old.size, "" if name == old.name else name)], job.stock.chief)


def starter_tables(land: HexMapDraft, seed: int | str, materials: Materials, stock: Stock | None = None) -> Stocking:
    """Encounters for each of a map's terrains and weather for each season, and the creatures that they name."""
    job = MapToStock(land, seed, materials, stock)
    tables = _starter_tables(job)
    return Stocking(job.stock, tables=tables, creatures=creatures_met(materials.creatures, tables))


def _starter_tables(job: MapToStock) -> tuple[TableDraft, ...]:
    encounters = terrain_tables(job.survey, job.stock.climate, job.materials.creatures, job.roller)
    return *encounters, *weather_tables(job.roller.words)
