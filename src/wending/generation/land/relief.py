"""The height of the land, and where the sea is."""

from math import cos, sin, sqrt, tau
from typing import Literal, NamedTuple

import numpy as np

from wending.generation.chance import Chance
from wending.generation.land.lattice import Field, Lattice, Mask, highest, standardised

Outline = Literal["coast", "bay", "peninsula", "inland"]

_OUTLINES: dict[Outline, int] = {"coast": 3, "bay": 3, "peninsula": 2, "inland": 2}
_SEA_SHARE: dict[Outline, float] = {"coast": 0.15, "bay": 0.15, "peninsula": 0.24, "inland": 0}
_BEND: dict[Outline, float] = {"coast": 0, "bay": 0.7, "peninsula": -0.8, "inland": 0.35}
"""How much higher the land stands at the sides of the slope than along its middle."""


class Relief(NamedTuple):
    """Heights, the sea, and how far `inland` each hex is, which is also the way that the wind blows."""

    height: Field
    sea: Mask
    inland: Field


def relief_of(lattice: Lattice, chance: Chance) -> Relief:
    """Land that slopes one way, down to any sea, with ranges of mountains on its higher side."""
    outline = chance.weighted(_OUTLINES)
    angle = chance.uniform(0, tau)
    inland = standardised(lattice.x * cos(angle) + lattice.y * sin(angle))
    sideways = standardised(lattice.y * cos(angle) - lattice.x * sin(angle)) + chance.uniform(-0.4, 0.4)
    span = sqrt(len(lattice.cells))
    slope = standardised(inland + _BEND[outline] * sideways**2)
    slope += 0.28 * lattice.noise(chance, span / 4) + 0.12 * lattice.noise(chance, 1.5 + span / 25)
    sea = _open_sea(lattice, highest(-slope, _SEA_SHARE[outline], np.ones_like(lattice.border)))

    # A range follows a line along which smooth noise crosses zero, so it is long and winding.
    crest = np.abs(lattice.noise(chance, 6 + span / 6) + 0.15 * lattice.noise(chance, 3))
    ranges = np.exp(-((crest / 0.42) ** 2)) * np.clip(
        0.75 + 0.4 * slope + 0.2 * lattice.noise(chance, span / 3), 0, 1.2
    )
    height = 0.42 * slope + 1.5 * ranges + 0.13 * lattice.noise(chance, 2)
    return Relief(height - 1.2 * lattice.blurred(sea, 2), sea, inland)


def _open_sea(lattice: Lattice, low: Mask) -> Mask:
    """The low hexes, without pools that do not reach the map's edge, and with any islands sunk."""
    sea = np.zeros_like(low)
    for clump in lattice.clumps(low.item):
        sea[clump] = low[clump[0]] and lattice.border[clump].any() and len(clump) > 2
    return all_but_the_mainland(lattice, sea)


def all_but_the_mainland(lattice: Lattice, water: Mask) -> Mask:
    """The water, and any land that it cuts off, so that every hex that is left can be reached on foot."""
    mainland = max((clump for clump in lattice.clumps(water.item) if not water[clump[0]]), key=len)
    others = np.ones_like(water)
    others[mainland] = False
    return others
