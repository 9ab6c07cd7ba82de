"""The terrain of each hex, from its height, its wetness and the climate."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from wending.content.creature import RegionClimate
from wending.generation.chance import Chance
from wending.generation.land.drainage import Drainage
from wending.generation.land.lattice import Field, Lattice, Mask, highest, standardised
from wending.generation.land.relief import Relief
from wending.maps.terrain import Look


class Nature(NamedTuple):
    """What a climate makes of the land.

    The shares are of the lowland. `thicket` is the terrain at the heart of a wood, and `heart` how much of it that is.
    """

    hexes_to_a_river: int
    hexes_to_a_lake: int
    swamp: float
    woods: float
    thicket: Look = "deep forest"
    heart: float = 0.3
    desert: float = 0
    snow: float = 0


NATURES: dict[RegionClimate, Nature] = {
    "temperate": Nature(60, 200, swamp=0.08, woods=0.42),
    "cold": Nature(75, 130, swamp=0.06, woods=0.45, heart=0.4, snow=0.34),
    "arid": Nature(170, 700, swamp=0.015, woods=0, desert=0.68),
    "tropical": Nature(50, 250, swamp=0.13, woods=0.68, thicket="jungle", heart=0.72),
}


def cover_of(lattice: Lattice, relief: Relief, drainage: Drainage, nature: Nature, chance: Chance) -> list[Look]:
    land = ~drainage.water
    mountains = highest(drainage.level, chance.uniform(0.08, 0.14), land)
    river = np.zeros_like(land)
    river[[number for course in drainage.rivers for number in course[:-1]]] = True
    hills = highest(drainage.level, 0.27, land) | (land & ~river & (lattice.touching(mountains) > 1))
    lowland = land & ~hills

    watered = standardised(lattice.blurred(river | drainage.water))
    rain = _rain(lattice, relief, hills, chance)

    sodden = 0.6 * watered - 1.2 * standardised(drainage.level) + 0.9 * lattice.noise(chance, 3.5)
    swamp = _without_specks(lattice, highest(sodden, nature.swamp, lowland & (lattice.touching(mountains) == 0)))
    firm = lowland & ~swamp
    woods = _without_specks(lattice, highest(rain, nature.woods, firm))
    thicket = highest(lattice.blurred(woods | hills | swamp, 2) + 0.15 * rain, nature.heart, woods)
    desert = _without_specks(lattice, highest(-rain - 0.9 * watered, nature.desert, firm) & ~river)
    chill = -standardised(lattice.y) + 0.5 * standardised(drainage.level) + 0.3 * lattice.noise(chance, 3)
    snow = _without_specks(lattice, highest(chill, nature.snow, lowland))

    layers: list[tuple[Look, Mask]] = [
        ("water", drainage.water),
        ("mountains", mountains),
        ("hills", hills),
        ("snow", snow),
        ("swamp", swamp),
        (nature.thicket, thicket),
        ("forest", woods),
        ("desert", desert),
    ]
    return [next((look for look, mask in layers if mask[number]), "plains") for number in range(len(land))]


def _rain(lattice: Lattice, relief: Relief, high: Mask, chance: Chance) -> Field:
    """How wet each hex is. The wind blows inland, and drops its rain on the near side of high ground."""
    upland = lattice.blurred(high, 4)
    ahead = lattice.blurred(high * relief.inland, 4) - upland * relief.inland
    patches = lattice.noise(chance, 3 + sqrt(len(high)) / 12) + 0.35 * lattice.noise(chance, 2)
    return standardised(patches + 0.55 * standardised(ahead))


def _without_specks(lattice: Lattice, mask: Mask) -> Mask:
    return mask & (lattice.touching(mask) > 0)
