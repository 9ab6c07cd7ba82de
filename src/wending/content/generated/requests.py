"""The arguments of the actions that ask for something to be generated."""

from typing import Annotated, Literal

from msgspec import Struct

from wending.content.creature import RegionClimate
from wending.content.stock import PlaceSort
from wending.engine.rules.arguments import about, line

SHORTEST_SIDE, LONGEST_SIDE = 8, 99
FEWEST_ROOMS, USUAL_ROOMS, MOST_ROOMS = 4, 12, 60
"""The fewest and the usual number of rooms on one level, and the most in a whole dungeon."""
MOST_LEVELS = 5

DungeonKind = Literal["square", "zone"]

Seed = Annotated[str, line("Seed", "the same seed gives the same result", minor=True)]
HexMapName = Annotated[str, line("Map", minor=True)]
Name = Annotated[str, line("Name", "leave it blank to have one rolled", minor=True)]


class GenerateRegion(Struct, frozen=True):
    """A new hex map with all that is on it. By default its `dungeons` are of a kind that the campaign's books run."""

    climate: Annotated[RegionClimate, about("Climate")] = "temperate"
    columns: Annotated[int, about("Columns", ge=SHORTEST_SIDE, le=LONGEST_SIDE)] = 20
    rows: Annotated[int, about("Rows", ge=SHORTEST_SIDE, le=LONGEST_SIDE)] = 15
    dungeons: Annotated[DungeonKind, about("Dungeons are made of", minor=True)] | None = None
    name: Name = ""
    seed: Seed = ""


class GenerateDungeon(Struct, frozen=True):
    """A new dungeon. `rooms` is for all its levels together."""

    rooms: Annotated[int, about("Rooms", ge=FEWEST_ROOMS, le=MOST_ROOMS)] | None = None
    levels: Annotated[int, about("Levels", ge=1, le=MOST_LEVELS)] = 1
    kind: Annotated[DungeonKind, about("Made of")] | None = None
    entrance: Annotated[str, line("Entrance", "the hex that it is entered from")] = ""
    purpose: Annotated[str, line("Built as", "such as a tomb, mine, temple or prison", minor=True)] = ""
    name: Name = ""
    seed: Seed = ""


class StockMap(Struct, frozen=True):
    """Places for the empty hexes of a map."""

    map: HexMapName = ""
    seed: Seed = ""


class StarterTables(Struct, frozen=True):
    """Tables of encounters and weather for a map."""

    map: HexMapName = ""
    seed: Seed = ""


class SomethingHere(Struct, frozen=True):
    """A place for one empty hex: by default a site or a lair, in the group's hex."""

    at: Annotated[str, line("Hex")] = ""
    sort: Annotated[PlaceSort, about("What")] | None = None
    map: HexMapName = ""
    seed: Seed = ""


class Reroll(Struct, frozen=True):
    """Another place in the stead of a generated one, which is given by its name, its id or its hex."""

    feature: Annotated[str, line("Which", blank=False)]
    seed: Seed = ""
