"""What may be asked of a dungeon, and the limits on that."""

from typing import Literal

from msgspec import Struct

from wending.content.creature import Creature, RegionClimate
from wending.content.generated.requests import FEWEST_ROOMS, MOST_LEVELS, MOST_ROOMS, USUAL_ROOMS, DungeonKind
from wending.engine.model.icons import PlaceIcon
from wending.engine.rules.command import Denied

ICONS: dict[str, PlaceIcon] = {
    "tomb": "tomb",
    "mine": "mine",
    "temple": "shrine",
    "prison": "tower",
    "baths": "ruin",
    "archive": "ruin",
    "fort": "castle",
    "brewery": "ruin",
}
"""The symbol on a hex map for each purpose."""

PURPOSES = tuple(ICONS)
"""What a dungeon can have been built as. Each has tables of its own, such as "Dungeon mine rooms"."""


class Prize(Struct, frozen=True):
    """Someone or something to be found at a dungeon's goal. A relic's `name` has its article: "the Tin Crown"."""

    kind: Literal["captive", "relic"]
    name: str
    gm_text: str = ""


class DungeonRequest(Struct, frozen=True, omit_defaults=True):
    """What is wanted of a dungeon. Whatever is left blank is rolled.

    - `rooms`: how many there are on all levels together, or 0 for the usual number on each.
    - `purpose`: one of `PURPOSES`.
    - `builder`: a plural with its article, such as "the Salt Kings".
    - `climate`: that of the land above, which limits the creatures.
    """

    kind: DungeonKind = "square"
    rooms: int = 0
    levels: int = 1
    purpose: str = ""
    name: str = ""
    builder: str = ""
    occupants: Creature | None = None
    prize: Prize | None = None
    climate: RegionClimate = "temperate"

    def rooms_by_level(self) -> list[int]:
        """How many rooms each level has, from the top down. Raises `Denied` if that is past a limit."""
        if not 1 <= self.levels <= MOST_LEVELS:
            raise Denied(f"A dungeon has 1 to {MOST_LEVELS} levels.", argument="levels")
        rooms, fewest = self.rooms or USUAL_ROOMS * self.levels, FEWEST_ROOMS * self.levels
        if not fewest <= rooms <= MOST_ROOMS:
            text = f"A dungeon has at least {FEWEST_ROOMS} rooms on each level, and at most {MOST_ROOMS} in all."
            raise Denied(text, argument="rooms")
        return [(rooms + level) // self.levels for level in range(self.levels)]
