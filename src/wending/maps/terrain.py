"""Terrain types: neutral facts that each rulebook prices in its own way."""

from typing import Literal

from msgspec import Struct

Difficulty = Literal["normal", "difficult", "very difficult", "water"]
Look = Literal[
    "plains", "farmland", "hills", "forest", "desert", "snow", "deep forest", "jungle", "swamp", "mountains", "water"
]


class Terrain(Struct, frozen=True):
    """A type of terrain: the `look` that it is drawn with, how hard the `going` is, its foliage and its height."""

    name: str
    look: Look
    going: Difficulty = "normal"
    dense: bool = False
    height: int = 0


TERRAINS = {
    terrain.name: terrain
    for terrain in (
        Terrain("plains", "plains"),
        Terrain("farmland", "farmland"),
        Terrain("hills", "hills", height=1),
        Terrain("forest", "forest", "difficult"),
        Terrain("desert", "desert", "difficult"),
        Terrain("snow", "snow", "difficult"),
        Terrain("deep forest", "deep forest", "very difficult", dense=True),
        Terrain("jungle", "jungle", "very difficult", dense=True),
        Terrain("swamp", "swamp", "very difficult"),
        Terrain("mountains", "mountains", "very difficult", height=2),
        Terrain("water", "water", "water"),
    )
}
