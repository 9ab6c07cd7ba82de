"""The hexes of a region before anyone has built on it."""

from wending.content.creature import RegionClimate
from wending.generation.land.cover import NATURES, cover_of
from wending.generation.land.districts import districts_of
from wending.generation.land.drainage import OFF_THE_MAP, drainage_of
from wending.generation.land.lattice import Lattice
from wending.generation.land.relief import relief_of
from wending.generation.names import Names
from wending.generation.roller import Roller
from wending.maps.hex.grid import SIDES, Cell
from wending.maps.hex.map import Hex, lay_way


def wilderness(lattice: Lattice, climate: RegionClimate, roller: Roller, names: Names) -> dict[Cell, Hex]:
    """Hexes with terrain, rivers and the names of their districts."""
    nature, size, chance = NATURES[climate], len(lattice.cells), roller.chance
    relief = relief_of(lattice, chance.split("relief"))
    rivers, lakes = max(1, round(size / nature.hexes_to_a_river)), round(size / nature.hexes_to_a_lake)
    drainage = drainage_of(lattice, relief, chance.split("rivers"), rivers, lakes)
    looks = cover_of(lattice, relief, drainage, nature, chance.split("cover"))

    hexes: dict[Cell, Hex] = {}
    for district in districts_of(lattice, looks):
        name = names.title(roller, f"District names, {district.subject}")
        hexes |= {lattice.cells[number]: Hex(looks[number], name) for number in district.hexes}
    for course in drainage.rivers:
        cells = [lattice.cells[number] for number in course if number != OFF_THE_MAP]
        if course[-1] == OFF_THE_MAP:
            outside = [near for side in SIDES if (near := lattice.grid.neighbour(cells[-1], side)) not in hexes]
            cells.append(max(outside, key=lambda cell: lattice.grid.distance(cell, cells[0])))
        lay_way(hexes, lattice.grid, "river", cells)
    return dict(sorted(hexes.items()))
