"""Dividing the land into the stretches that have names: a wood, a range, a marsh, a sea."""

from collections import Counter
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from wending.generation.land.lattice import Lattice
from wending.maps.terrain import Look

_KIN: dict[Look, Look] = {"deep forest": "forest", "jungle": "forest", "farmland": "plains", "hills": "mountains"}
"""Terrains that share a district with another."""

_SMALLEST, _USUAL = 6, 55
_STRAYING = 8
"""How many times harder it is for a district to spread into a terrain that is not its own."""


class District(NamedTuple):
    """Hexes that share a name, and what that is to be the name of: a look of terrain, "sea" or "lake"."""

    subject: str
    hexes: list[int]


def districts_of(lattice: Lattice, looks: list[Look]) -> list[District]:
    """Districts that cover the map, each in one piece. A small patch of land joins the district round it."""
    kin = [_KIN.get(look, look) for look in looks]
    clumps = sorted(lattice.clumps(kin.__getitem__), key=len, reverse=True)
    waters = [clump for clump in clumps if looks[clump[0]] == "water"]
    lands = [clump for clump in clumps if looks[clump[0]] != "water"]
    large = [clump for clump in lands if len(clump) >= _SMALLEST] or lands[:1]
    hearts = [heart for clump in large for heart in _hearts(lattice, clump)]
    return [
        *(District(_subject([looks[number] for number in hexes]), hexes) for hexes in _spread(lattice, kin, hearts)),
        *(District("sea" if lattice.border[clump].any() else "lake", clump) for clump in waters),
    ]


def _hearts(lattice: Lattice, clump: list[int]) -> list[int]:
    """The middle hex of each part of a clump, which is halved the long way until the parts are of the usual size."""
    x, y = lattice.x[clump], lattice.y[clump]
    if len(clump) < 1.5 * _USUAL:
        return [clump[int(np.argmin(np.hypot(x - x.mean(), y - y.mean())))]]
    ordered = [clump[index] for index in np.argsort(x if x.std() > y.std() else y, kind="stable")]
    return _hearts(lattice, ordered[: len(clump) // 2]) + _hearts(lattice, ordered[len(clump) // 2 :])


def _spread(lattice: Lattice, kin: list[Look], hearts: list[int]) -> list[list[int]]:
    """The land that is nearest to each heart."""
    shares: list[list[int]] = [[] for _ in hearts]
    taken = [each == "water" for each in kin]
    frontier = [(0, owner, heart) for owner, heart in enumerate(hearts)]
    while frontier:
        cost, owner, number = heappop(frontier)
        if taken[number]:
            continue
        taken[number] = True
        shares[owner].append(number)
        for near in lattice.around[number]:
            if not taken[near]:
                heappush(frontier, (cost + (1 if kin[near] == kin[hearts[owner]] else _STRAYING), owner, near))
    return shares


def _subject(looks: list[Look]) -> Look:
    """The terrain that a district is named for. The first of `looks` is its heart's, and a few peaks name a range."""
    counts = Counter(look for look in looks if _KIN.get(look, look) == _KIN.get(looks[0], looks[0]))
    if 4 * counts["mountains"] >= counts.total():
        return "mountains"
    commonest = counts.most_common(1)[0][0]
    return "forest" if commonest == "deep forest" else commonest
